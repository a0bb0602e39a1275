import { Badge, Button, Group, Tooltip } from '@mantine/core';
import { IconAlertTriangle, IconUsers } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { formatPhone } from '#core/phone.ts';
import { api, client } from '#kit/api/api.ts';
import { FilterSelect } from '#kit/list/filter-select.tsx';
import { AddButton, List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { Person } from '#kit/page/person.tsx';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { consentChannels, type Customer, customerStatuses } from '../schemas.ts';
import { CommentsTab } from './comments-tab.tsx';
import { CustomerForm, type CustomerTab } from './customer-form.tsx';
import { MergeDialog } from './merge-dialog.tsx';
import { RatingsTab } from './ratings-tab.tsx';

const filterSchema = z.object({
  status: z.enum(customerStatuses).optional().catch(undefined),
  consent: z.enum(consentChannels).optional().catch(undefined),
  page: z.unknown().optional(),
});

export function CustomersPage({
  Appointments,
  Messages,
  Privacy,
  joinedTabs,
}: {
  Appointments: ComponentType<{ customerId: string }>;
  joinedTabs: (customerId: string) => CustomerTab[];
  Messages: ComponentType<{ customerId: string }>;
  Privacy: ComponentType<{ customer: Customer; onErased: () => void }>;
}): ReactNode {
  const { t } = useTranslation(['customers', 'kit']);
  const { can } = useSession();
  const localTime = useLocalTime();
  const state = useListState(['name', 'email', 'createdAt']);
  const [{ status, consent }, setFilter] = useUrlState(filterSchema);
  const [mergingInto, setMergingInto] = useState<Customer | null>(null);
  const query = useQuery(
    api.customers.list.queryOptions({
      input: { ...state.query, status, consent },
      placeholderData: keepPreviousData,
    }),
  );
  const opened = useQuery(api.customers.get.queryOptions(openedOptions(state)));
  const add = can('customers.create') && (
    <AddButton label={t('add')} onClick={() => state.open('new')} />
  );
  const close = (): void => state.open(undefined);

  const contactColumns = [
    {
      key: 'phone',
      title: t('kit:fields.phone'),
      render: ({ phone }: Customer) =>
        phone && <span className="numeric">{formatPhone(phone)}</span>,
    },
    { key: 'email', title: t('kit:fields.email'), render: ({ email }: Customer) => email },
  ];

  function tabsOf({ id }: Customer): CustomerTab[] {
    return [
      ...(can('calendar.view')
        ? [
            {
              name: 'appointments',
              label: t('tabs.appointments'),
              content: <Appointments customerId={id} />,
            },
          ]
        : []),
      ...joinedTabs(id),
      { name: 'comments', label: t('tabs.comments'), content: <CommentsTab customerId={id} /> },
      { name: 'ratings', label: t('tabs.ratings'), content: <RatingsTab customerId={id} /> },
      ...(can('customers.messages')
        ? [{ name: 'messages', label: t('tabs.messages'), content: <Messages customerId={id} /> }]
        : []),
    ];
  }

  return (
    <Page title={t('title')} actions={add}>
      <List
        state={state}
        query={query}
        onExport={
          can('customers.export') &&
          ((format) => client.exports.customers({ ...state.query, status, consent, format }))
        }
        importKind={can('customers.create') && 'customers'}
        empty={
          status || consent
            ? { icon: IconUsers, title: t('kit:list.noMatch'), text: '' }
            : { icon: IconUsers, title: t('emptyTitle'), text: t('emptyText'), action: add }
        }
        foldsFilters
        filters={
          <>
            <FilterSelect
              label={t('fields.status')}
              any={t('status.any')}
              options={customerStatuses.map((value) => ({ value, label: t(`status.${value}`) }))}
              value={status}
              onChange={(value) => setFilter({ status: value, page: undefined })}
            />
            <FilterSelect
              label={t('consent.title')}
              any={t('consent.any')}
              options={consentChannels.map((value) => ({ value, label: t(`consent.${value}`) }))}
              value={consent}
              onChange={(value) => setFilter({ consent: value, page: undefined })}
            />
          </>
        }
        columns={[
          {
            key: 'name',
            title: t('kit:fields.personName'),
            render: (customer) => <CustomerName customer={customer} />,
          },
          ...(can('customers.contactDetails') ? contactColumns : []),
          {
            key: 'createdAt',
            title: t('fields.createdAt'),
            wideOnly: true,
            render: ({ createdAt }) => localTime(createdAt, 'date'),
          },
        ]}
      />
      <OpenedRecord state={state} query={opened} failed={t('failed.read')}>
        {(customer) => (
          <CustomerForm
            key={state.openId}
            customer={customer}
            moreTabs={customer && tabsOf(customer)}
            onClose={close}
            onSaved={close}
            onSwitch={({ id }) => state.open(id)}
            actions={
              customer &&
              can('customers.create') &&
              can('customers.contactDetails') && (
                <Group gap="xs">
                  <Button variant="default" size="xs" onClick={() => setMergingInto(customer)}>
                    {t('merge.action')}
                  </Button>
                  {can('admin') && <Privacy customer={customer} onErased={close} />}
                </Group>
              )
            }
          />
        )}
      </OpenedRecord>
      {mergingInto && (
        <MergeDialog
          customer={mergingInto}
          onClose={() => setMergingInto(null)}
          onMerged={() => {
            setMergingInto(null);
            close();
          }}
        />
      )}
    </Page>
  );
}

function CustomerName({ customer: { name, status, alert } }: { customer: Customer }): ReactNode {
  const { t } = useTranslation('customers');
  return (
    <Person name={name}>
      {alert && (
        <Tooltip label={alert}>
          <IconAlertTriangle
            role="img"
            aria-label={alert}
            size={16}
            color="var(--mantine-color-yellow-text)"
          />
        </Tooltip>
      )}
      {status !== 'active' && (
        <Badge component="span" color={status === 'blocked' ? 'red' : 'gray'}>
          {t(`status.${status}`)}
        </Badge>
      )}
    </Person>
  );
}
