import { Badge } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPhone } from '#core/phone.ts';
import { dateInZone } from '#core/time/zones.ts';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { AddButton, List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { Person } from '#kit/page/person.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import { CustomerForm } from './customer-form.tsx';

export function CustomersPage(): ReactNode {
  const { t } = useTranslation(['customers', 'kit']);
  const { can } = useSession();
  const format = useFormat();
  const [{ timeZone }] = useCurrentLocation();
  const state = useListState(['name', 'email', 'createdAt']);
  const query = useQuery(
    api.customers.list.queryOptions({ input: state.query, placeholderData: keepPreviousData }),
  );
  const opened = useQuery(api.customers.get.queryOptions(openedOptions(state)));
  const add = can('customers.create') && (
    <AddButton label={t('add')} onClick={() => state.open('new')} />
  );

  return (
    <Page title={t('title')} actions={add}>
      <List
        state={state}
        query={query}
        empty={{ icon: IconUsers, title: t('emptyTitle'), text: t('emptyText'), action: add }}
        columns={[
          {
            key: 'name',
            title: t('kit:fields.name'),
            render: ({ name, status }) => (
              <Person name={name}>
                {status !== 'active' && (
                  <Badge component="span" color={status === 'blocked' ? 'red' : 'gray'}>
                    {t(`status.${status}`)}
                  </Badge>
                )}
              </Person>
            ),
          },
          {
            key: 'phone',
            title: t('kit:fields.phone'),
            render: ({ phone }) => phone && <span className="numeric">{formatPhone(phone)}</span>,
          },
          { key: 'email', title: t('kit:fields.email'), render: ({ email }) => email },
          {
            key: 'createdAt',
            title: t('fields.createdAt'),
            wideOnly: true,
            render: ({ createdAt }) => format.wall(dateInZone(timeZone, createdAt), 'date'),
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(customer) => (
          <CustomerForm
            key={state.openId}
            customer={customer}
            onClose={() => state.open(undefined)}
            onSaved={() => state.open(undefined)}
            onSwitch={({ id }) => state.open(id)}
          />
        )}
      </OpenedRecord>
    </Page>
  );
}
