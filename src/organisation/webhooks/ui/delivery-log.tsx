import { Badge, Button, Code, Group, Stack, Switch, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import type { Delivery, Webhook } from '../schemas.ts';

const rowsPerPage = 20;
const colors = { pending: 'yellow', delivered: 'green', failed: 'red' } as const;

export function DeliveryLog({ webhook: { id, active } }: { webhook: Webhook }): ReactNode {
  const { t } = useTranslation('webhooks');
  const { isExpired } = useSession();
  const [filter, setFilter] = useState<{ page: number; status?: 'failed' }>({ page: 1 });
  const query = useQuery(
    api.webhooks.deliveries.queryOptions({
      input: { id, rowsPerPage, ...filter },
      placeholderData: keepPreviousData,
    }),
  );
  const { run, isBusy } = useAction();
  return (
    <Stack>
      <Group justify="space-between">
        <Switch
          label={t('onlyFailed')}
          checked={filter.status === 'failed'}
          onChange={(event) =>
            setFilter({ page: 1, status: event.currentTarget.checked ? 'failed' : undefined })
          }
        />
        <Button
          variant="default"
          disabled={isExpired}
          loading={isBusy}
          onClick={() => run(() => client.webhooks.test({ id }))}
        >
          {t('sendTest')}
        </Button>
      </Group>
      <Loaded query={query}>
        {({ data, totalCount }) => (
          <>
            {totalCount === 0 && (
              <Text size="sm" c="dimmed">
                {t('noDeliveries')}
              </Text>
            )}
            {data.map((delivery) => (
              <DeliveryRow
                key={delivery.id}
                delivery={delivery}
                onRetry={
                  active && !isExpired
                    ? () => run(() => client.webhooks.redeliver({ id, deliveryId: delivery.id }))
                    : undefined
                }
              />
            ))}
            <PageSteps
              page={filter.page}
              pages={Math.ceil(totalCount / rowsPerPage)}
              onChange={(page) => setFilter({ ...filter, page })}
            />
          </>
        )}
      </Loaded>
    </Stack>
  );
}

function DeliveryRow({
  delivery,
  onRetry,
}: {
  delivery: Delivery;
  onRetry?: () => void;
}): ReactNode {
  const { t } = useTranslation('webhooks');
  const localTime = useLocalTime();
  const { status, problem, attempts, dueAt } = delivery;
  const facts = [
    localTime(delivery.createdAt, 'dateTime'),
    problem && t(`problems.${problem}`, { status: String(delivery.responseStatus) }),
    attempts > 1 && t('attempts', { count: attempts }),
    problem && dueAt && t('nextAttempt', { time: localTime(dueAt, 'dateTime') }),
  ];
  return (
    <Group justify="space-between" wrap="nowrap">
      <Stack gap={2} miw={0}>
        <Group gap="xs">
          <Code>{delivery.type}</Code>
          <Badge color={colors[status]}>{t(`statuses.${status}`)}</Badge>
        </Group>
        <Text size="sm" c="dimmed">
          {facts.filter(Boolean).join(' · ')}
        </Text>
      </Stack>
      {onRetry && (problem || status === 'delivered') && (
        <Button variant="subtle" size="compact-sm" flex="none" onClick={onRetry}>
          {t('sendAgain')}
        </Button>
      )}
    </Group>
  );
}
