import { Badge, Button, Group, Menu, SegmentedControl, Stack, Text } from '@mantine/core';
import { IconBellCheck } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { useQuantity } from '#catalogue/products/ui/use-quantity.ts';
import type { TabProps } from '#commerce/stock/ui/parts.tsx';
import { useBatchName } from '#commerce/stock/ui/use-batch-name.ts';
import { api, client } from '#kit/api/api.ts';
import { FilterSelect } from '#kit/list/filter-select.tsx';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { confirm } from '#kit/page/confirm.tsx';
import { EmptyState } from '#kit/page/empty-state.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { alertTypes } from '../rules/find-causes.ts';
import { type Alert, alertStatuses } from '../schemas.ts';

const colors = { critical: 'red', high: 'yellow', medium: 'gray', low: 'gray' };
const rowsPerPage = 25;
const filterSchema = z.object({
  status: z.enum(alertStatuses).catch('active'),
  type: z.enum(alertTypes).optional().catch(undefined),
  page: z.int().min(1).catch(1),
});

/** The number on the tab, red while any is critical. */
export function AlertsMark({ locationId }: TabProps): ReactNode {
  const { t } = useTranslation('stock-alerts');
  const { data } = useQuery(api.stockAlerts.count.queryOptions({ input: { locationId } }));
  if (!data?.active) return null;
  return (
    <Badge
      component="span"
      size="sm"
      color={data.critical > 0 ? 'red' : 'gray'}
      title={t('counts', data)}
    >
      {data.active}
    </Badge>
  );
}

export function AlertsTab({ locationId }: TabProps): ReactNode {
  const { t } = useTranslation(['stock-alerts', 'stock']);
  const [filter, set] = useUrlState(filterSchema);
  const query = useQuery(
    api.stockAlerts.list.queryOptions({
      input: { ...filter, locationId, rowsPerPage },
      placeholderData: keepPreviousData,
    }),
  );
  return (
    <Stack gap="sm">
      <Group gap="sm">
        <SegmentedControl
          aria-label={t('stock:fields.label')}
          data={alertStatuses.map((value) => ({ value, label: t(`statuses.${value}`) }))}
          value={filter.status}
          onChange={(status) => set({ status, page: undefined })}
        />
        <FilterSelect
          label={t('stock:fields.type')}
          any={t('stock:allTypes')}
          options={alertTypes.map((value) => ({ value, label: t(`types.${value}`) }))}
          value={filter.type}
          onChange={(value) => set({ type: value, page: undefined })}
        />
      </Group>
      <Loaded query={query}>
        {({ data, totalCount }) => (
          <>
            {totalCount === 0 && (
              <div className="surface">
                <EmptyState icon={IconBellCheck} title={t('emptyTitle')} text={t('emptyText')} />
              </div>
            )}
            {data.map((alert) => (
              <AlertRow key={alert.id} alert={alert} />
            ))}
            <PageSteps
              page={filter.page}
              pages={Math.ceil(totalCount / rowsPerPage)}
              onChange={(page) => set({ page })}
            />
          </>
        )}
      </Loaded>
    </Stack>
  );
}

function AlertRow({ alert }: { alert: Alert }): ReactNode {
  const { t } = useTranslation(['stock-alerts', 'stock']);
  const { can } = useSession();
  const amount = useQuantity();
  const batchName = useBatchName();
  const localTime = useLocalTime();
  const { run, isBusy } = useAction();
  const { id, type, status, unit, minQuantity, maxQuantity, snoozedUntil } = alert;
  const details = [
    alert.locationName,
    batchName(alert),
    t('held', { quantity: amount(alert.currentStock, unit) }),
    type === 'low_stock' && t('stock:minimum', { quantity: amount(minQuantity ?? 0, unit) }),
    type === 'overstock' && t('maximum', { quantity: amount(maxQuantity ?? 0, unit) }),
    status === 'snoozed' &&
      snoozedUntil &&
      t('snoozedUntil', { time: localTime(snoozedUntil, 'dateTime') }),
  ];

  async function acknowledge(): Promise<void> {
    const question = { title: t('acknowledgeQuestion'), text: t('acknowledgeConsequence') };
    if (await confirm({ ...question, confirm: t('acknowledge'), isHarmless: true }))
      run(() => client.stockAlerts.acknowledge({ id }));
  }

  const title = `${t(`types.${type}`)}: ${alert.productName}`;
  return (
    <Group component="article" aria-label={title} className="surface" px="md" py="sm" gap="sm">
      <Stack gap={2} flex="1 1 16rem">
        <Group gap="xs">
          <Text fw={550} size="sm">
            {title}
          </Text>
          <Badge color={colors[alert.priority]}>{t(`priorities.${alert.priority}`)}</Badge>
        </Group>
        <Text size="sm" c="dimmed">
          {details.filter(Boolean).join(' · ')}
        </Text>
      </Stack>
      {can('stock.edit') && status !== 'acknowledged' && (
        <Group gap="xs">
          <Menu position="bottom-end">
            <Menu.Target>
              <Button variant="default" size="xs" disabled={isBusy}>
                {t('snooze')}
              </Button>
            </Menu.Target>
            <Menu.Dropdown>
              {[1, 3, 7, 30].map((days) => (
                <Menu.Item
                  key={days}
                  onClick={() => run(() => client.stockAlerts.snooze({ id, days }))}
                >
                  {t('snoozeFor', { count: days })}
                </Menu.Item>
              ))}
            </Menu.Dropdown>
          </Menu>
          <Button variant="default" size="xs" disabled={isBusy} onClick={() => void acknowledge()}>
            {t('acknowledge')}
          </Button>
        </Group>
      )}
    </Group>
  );
}
