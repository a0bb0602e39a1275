import { IconArmchair } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MarkedName } from '#catalogue/pricing/ui/marked-name.tsx';
import { api } from '#kit/api/api.ts';
import { AddButton, List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useLocations } from '#organisation/locations/ui/current-location.tsx';
import { ResourceForm } from './resource-form.tsx';

export function ResourcesPage(): ReactNode {
  const { t } = useTranslation(['resources', 'kit', 'products']);
  const { can } = useSession();
  const locations = useLocations();
  const state = useListState(['name', 'totalQuantity', 'inRepair']);
  const query = useQuery(
    api.resources.list.queryOptions({ input: state.query, placeholderData: keepPreviousData }),
  );
  const opened = useQuery(api.resources.get.queryOptions(openedOptions(state)));
  const add = can('resources.create') && (
    <AddButton label={t('add')} onClick={() => state.open('new')} />
  );

  return (
    <Page title={t('title')} actions={add}>
      <List
        state={state}
        query={query}
        empty={{ icon: IconArmchair, title: t('emptyTitle'), text: t('emptyText'), action: add }}
        columns={[
          {
            key: 'name',
            title: t('kit:fields.name'),
            render: ({ name, active }) => (
              <MarkedName name={name} marks={[!active && t('kit:inactive')]} />
            ),
          },
          {
            key: 'inUse',
            title: t('fields.inUse'),
            render: ({ inUse }) =>
              locations
                .flatMap(({ id, name }) =>
                  inUse
                    .filter(({ locationId }) => locationId === id)
                    .map(({ quantity }) => `${name}: ${quantity}`),
                )
                .join(', ') || t('nowhere'),
          },
          {
            key: 'inRepair',
            title: t('fields.inRepair'),
            align: 'right',
            wideOnly: true,
            render: ({ inRepair }) => inRepair,
          },
          {
            key: 'inStock',
            title: t('fields.inStock'),
            align: 'right',
            wideOnly: true,
            render: ({ inStock }) => inStock,
          },
          {
            key: 'totalQuantity',
            title: t('fields.total'),
            align: 'right',
            render: ({ totalQuantity, unit }) => `${totalQuantity} ${t(`products:units.${unit}`)}`,
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(resource) => (
          <ResourceForm
            key={state.openId}
            resource={resource}
            onClose={() => state.open(undefined)}
          />
        )}
      </OpenedRecord>
    </Page>
  );
}
