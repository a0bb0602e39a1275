import { Chip, Group, NavLink, Switch, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { appointmentStatuses } from '../schemas.ts';
import { StatusBadge } from './status-badge.tsx';

const rowsPerPage = 50;

/** The Appointments tab of a customer. */
export function CustomerAppointments({ customerId }: { customerId: string }): ReactNode {
  const { t } = useTranslation('appointments');
  const format = useFormat();
  const [{ page, chosen, showsAll }, set] = useState({
    page: 1,
    chosen: [...appointmentStatuses].map(String),
    showsAll: false,
  });
  const statuses = appointmentStatuses.filter((status) => chosen.includes(status));
  const query = useQuery(
    api.appointments.ofCustomer.queryOptions({
      input: { id: customerId, page, rowsPerPage, statuses, period: showsAll ? 'all' : 'recent' },
      placeholderData: keepPreviousData,
    }),
  );
  return (
    <>
      <Chip.Group
        multiple
        value={chosen}
        onChange={(next) => next.length > 0 && set({ page: 1, chosen: next, showsAll })}
      >
        <Group gap={6}>
          {appointmentStatuses.map((status) => (
            <Chip key={status} value={status} variant="light">
              {t(`status.${status}`)}
            </Chip>
          ))}
        </Group>
      </Chip.Group>
      <Switch
        label={t('history.all')}
        description={!showsAll && t('history.recent')}
        checked={showsAll}
        onChange={(event) => set({ page: 1, chosen, showsAll: event.currentTarget.checked })}
      />
      <Loaded query={query}>
        {({ data, totalCount }) => (
          <div>
            {totalCount === 0 && (
              <Text size="sm" c="dimmed">
                {t('history.empty')}
              </Text>
            )}
            {data.map(({ id, start, status, items, ...visit }) => (
              <NavLink
                key={id}
                bdrs="md"
                label={[
                  format.wall(start, 'dateTime'),
                  visit.customerId !== customerId &&
                    t('details.companions', { names: visit.customerName }),
                ]
                  .filter(Boolean)
                  .join(' · ')}
                description={items
                  .map((item) => `${item.serviceName} · ${item.employeeName}`)
                  .join(', ')}
                rightSection={<StatusBadge status={status} />}
                renderRoot={(props) => (
                  <Link to="/calendar" search={{ date: start.slice(0, 10), open: id }} {...props} />
                )}
              />
            ))}
            <PageSteps
              page={page}
              pages={Math.ceil(totalCount / rowsPerPage)}
              onChange={(next) => set({ page: next, chosen, showsAll })}
            />
          </div>
        )}
      </Loaded>
    </>
  );
}
