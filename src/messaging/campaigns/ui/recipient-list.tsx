import { Badge, Group, Select, Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { FormSection } from '#kit/form/layout.tsx';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { type RecipientQuery, recipientStatuses } from '../schemas.ts';
import { useFailureWords } from './campaign-parts.tsx';

const rowsPerPage = 10;
const filters = [...recipientStatuses, 'unsubscribed'] as const;
const colors = { pending: 'gray', sent: 'green', failed: 'red', skipped: 'gray' };

export function RecipientList({ id }: { id: string }): ReactNode {
  const { t } = useTranslation(['campaigns', 'kit']);
  const failureWords = useFailureWords();
  const [{ page, status }, setShown] = useState<Pick<RecipientQuery, 'page' | 'status'>>({
    page: 1,
  });
  const query = useQuery(
    api.campaigns.recipients.queryOptions({
      input: { id, page, status, rowsPerPage },
      placeholderData: keepPreviousData,
    }),
  );
  return (
    <FormSection title={t('recipients')}>
      <Select
        aria-label={t('fields.status')}
        allowDeselect={false}
        data={[
          { value: 'all', label: t('everyone') },
          ...filters.map((value) => ({ value, label: t(`statistics.${value}`) })),
        ]}
        value={status ?? 'all'}
        onChange={(chosen) =>
          setShown({ page: 1, status: filters.find((name) => name === chosen) })
        }
      />
      <Loaded query={query}>
        {({ data, totalCount }) => (
          <>
            {totalCount === 0 && (
              <Text size="sm" c="dimmed">
                {t('kit:list.noMatch')}
              </Text>
            )}
            {data.map((recipient) => (
              <Group key={recipient.id} wrap="nowrap">
                <Stack gap={0} flex={1} miw={0}>
                  <Text size="sm" fw={500}>
                    {recipient.name}
                  </Text>
                  <Text size="xs" c="dimmed">
                    {[recipient.address, recipient.failure && failureWords(recipient.failure)]
                      .filter(Boolean)
                      .join(' · ')}
                  </Text>
                </Stack>
                <Badge
                  variant="light"
                  flex="none"
                  color={recipient.unsubscribedAt ? 'violet' : colors[recipient.status]}
                >
                  {t(`statistics.${recipient.unsubscribedAt ? 'unsubscribed' : recipient.status}`)}
                </Badge>
              </Group>
            ))}
            <PageSteps
              page={page}
              pages={Math.ceil(totalCount / rowsPerPage)}
              onChange={(next) => setShown({ status, page: next })}
            />
          </>
        )}
      </Loaded>
    </FormSection>
  );
}
