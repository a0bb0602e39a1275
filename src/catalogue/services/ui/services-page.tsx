import { Badge, Group, Text } from '@mantine/core';
import { IconScissors } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { AddButton, List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useEmployees } from '#organisation/employees/ui/use-employees.ts';
import { ServiceForm } from './service-form.tsx';

export function ServicesPage(): ReactNode {
  const { t } = useTranslation(['services', 'kit']);
  const { can, company } = useSession();
  const format = useFormat();
  const employees = useEmployees();
  const state = useListState(['name', 'durationMinutes', 'price']);
  const query = useQuery(
    api.services.list.queryOptions({ input: state.query, placeholderData: keepPreviousData }),
  );
  const opened = useQuery(api.services.get.queryOptions(openedOptions(state)));
  const add = can('services.create') && (
    <AddButton label={t('add')} onClick={() => state.open('new')} />
  );

  return (
    <Page title={t('title')} actions={add}>
      <List
        state={state}
        query={query}
        empty={{ icon: IconScissors, title: t('emptyTitle'), text: t('emptyText'), action: add }}
        columns={[
          {
            key: 'name',
            title: t('kit:fields.name'),
            render: ({ name, active, bookable }) => (
              <Group component="span" gap="xs" mih={32}>
                <Text span inherit fw={550}>
                  {name}
                </Text>
                {!(active && bookable) && (
                  <Badge component="span" color="gray">
                    {t(active ? 'notOnline' : 'kit:inactive')}
                  </Badge>
                )}
              </Group>
            ),
          },
          {
            key: 'employees',
            title: t('fields.employees'),
            wideOnly: true,
            render: ({ employeeIds }) =>
              employees
                .filter(({ id }) => employeeIds.includes(id))
                .map(({ name }) => name)
                .join(', ') || t('nobody'),
          },
          {
            key: 'durationMinutes',
            title: t('fields.duration'),
            render: ({ durationMinutes }) => (
              <span className="numeric">{format.duration(durationMinutes)}</span>
            ),
          },
          {
            key: 'price',
            title: t('fields.price'),
            align: 'right',
            render: ({ prices }) => (
              <span className="numeric">
                {format.money(prices.basic ?? 0, company.defaultCurrency)}
              </span>
            ),
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(service) => (
          <ServiceForm key={state.openId} service={service} onClose={() => state.open(undefined)} />
        )}
      </OpenedRecord>
    </Page>
  );
}
