import { IconTruck } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MarkedName } from '#catalogue/pricing/ui/marked-name.tsx';
import { formatPhone } from '#core/phone.ts';
import { api, client } from '#kit/api/api.ts';
import { AddButton, List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { SupplierForm } from './supplier-form.tsx';

export function SuppliersTab(): ReactNode {
  const { t } = useTranslation(['suppliers', 'kit']);
  const { can } = useSession();
  const state = useListState(['name', 'rating']);
  const query = useQuery(
    api.suppliers.list.queryOptions({ input: state.query, placeholderData: keepPreviousData }),
  );
  const opened = useQuery(api.suppliers.get.queryOptions(openedOptions(state)));

  return (
    <>
      <List
        state={state}
        query={query}
        onExport={
          can('stock.export') && ((format) => client.exports.suppliers({ ...state.query, format }))
        }
        filters={
          can('stock.create') && <AddButton label={t('add')} onClick={() => state.open('new')} />
        }
        empty={{ icon: IconTruck, title: t('emptyTitle'), text: t('emptyText') }}
        columns={[
          {
            key: 'name',
            title: t('kit:fields.name'),
            render: ({ name, active }) => (
              <MarkedName name={name} marks={[!active && t('kit:inactive')]} />
            ),
          },
          { key: 'contact', title: t('fields.contactPerson'), render: (row) => row.contactPerson },
          { key: 'email', title: t('kit:fields.email'), render: (row) => row.email },
          {
            key: 'phone',
            title: t('kit:fields.phone'),
            render: ({ phone }) => phone && <span className="numeric">{formatPhone(phone)}</span>,
          },
          {
            key: 'currency',
            title: t('fields.currency'),
            wideOnly: true,
            render: (row) => row.currency.toUpperCase(),
          },
          {
            key: 'rating',
            title: t('fields.rating'),
            render: ({ rating }) =>
              rating && (
                <span role="img" aria-label={t('stars', { rating })}>
                  {'★'.repeat(rating).padEnd(5, '☆')}
                </span>
              ),
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(supplier) => (
          <SupplierForm
            key={state.openId}
            supplier={supplier}
            onClose={() => state.open(undefined)}
          />
        )}
      </OpenedRecord>
    </>
  );
}
