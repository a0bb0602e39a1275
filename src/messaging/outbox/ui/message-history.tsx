import { Group, Stack, Text, UnstyledButton } from '@mantine/core';
import { IconSend } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { EmptyState } from '#kit/page/empty-state.tsx';
import { Loaded, Skeletons } from '#kit/page/loaded.tsx';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { MessageKind, MessageStatus } from './message-parts.tsx';
import { MessageSheet } from './message-sheet.tsx';

type Props = { customerId?: string; appointmentId?: string };

const rowsPerPage = 20;

/** For a tab of a customer or an appointment. Its words load without hiding the sheet around it. */
export function MessageHistory(props: Props): ReactNode {
  return (
    <Suspense fallback={<Skeletons />}>
      <History {...props} />
    </Suspense>
  );
}

function History(filter: Props): ReactNode {
  const { t } = useTranslation('outbox');
  const localTime = useLocalTime();
  const [page, setPage] = useState(1);
  const [openId, setOpenId] = useState<string>();
  const query = useQuery(
    api.messages.list.queryOptions({
      input: { ...filter, page, rowsPerPage },
      placeholderData: keepPreviousData,
    }),
  );
  return (
    <Loaded query={query}>
      {({ data, totalCount }) => (
        <Stack gap="xs">
          {totalCount === 0 && (
            <EmptyState icon={IconSend} title={t('emptyTitle')} text={t('emptyText')} />
          )}
          {data.map((message) => (
            <UnstyledButton
              key={message.id}
              p="sm"
              fz="sm"
              bd="1px solid var(--daybook-line)"
              bdrs="md"
              onClick={() => setOpenId(message.id)}
            >
              <Group component="span" justify="space-between" wrap="nowrap" fw={600}>
                <MessageKind message={message} />
                <MessageStatus message={message} />
              </Group>
              <Text span display="block" size="sm" c="dimmed">
                {[
                  localTime(message.createdAt, 'dateTime'),
                  message.recipientName,
                  message.failure && t(`failures.${message.failure}`),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </Text>
            </UnstyledButton>
          ))}
          <PageSteps page={page} pages={Math.ceil(totalCount / rowsPerPage)} onChange={setPage} />
          {openId && <MessageSheet id={openId} onClose={() => setOpenId(undefined)} />}
        </Stack>
      )}
    </Loaded>
  );
}
