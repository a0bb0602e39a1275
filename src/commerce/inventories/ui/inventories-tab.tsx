import { Switch, Text, Textarea, TextInput } from '@mantine/core';
import { IconClipboardCheck } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isUnstocked } from '#commerce/stock/rules/quantities.ts';
import { LocationSelect, type TabProps } from '#commerce/stock/ui/parts.tsx';
import { api, client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { AddButton, List } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { type ListState, useListState } from '#kit/list/use-list-state.ts';
import { useToday } from '#kit/page/use-now.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation, useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { type Inventory, type NewInventory, newInventorySchema } from '../schemas.ts';
import { InventoryBadge, InventorySheet } from './inventory-sheet.tsx';

export function InventoriesTab({ locationId }: TabProps): ReactNode {
  const { t } = useTranslation(['inventories', 'stock', 'kit']);
  const { can } = useSession();
  const localTime = useLocalTime();
  const state = useListState(['newest']);
  const input = { ...state.query, locationId, sortOrder: 'desc' as const };
  const query = useQuery(
    api.inventories.list.queryOptions({ input, placeholderData: keepPreviousData }),
  );
  const opened = useQuery(api.inventories.get.queryOptions(openedOptions(state)));

  return (
    <>
      <List
        state={state}
        query={query}
        filters={
          can('stock.create') && <AddButton label={t('new')} onClick={() => state.open('new')} />
        }
        empty={{ icon: IconClipboardCheck, title: t('emptyTitle'), text: t('emptyText') }}
        columns={[
          {
            key: 'name',
            title: t('kit:fields.name'),
            render: ({ name }) => (
              <Text span inherit fw={550}>
                {name}
              </Text>
            ),
          },
          {
            key: 'status',
            title: t('stock:fields.label'),
            render: ({ status }) => <InventoryBadge status={status} />,
          },
          { key: 'location', title: t('stock:fields.location'), render: (row) => row.locationName },
          {
            key: 'progress',
            title: t('progress'),
            render: (row) =>
              row.startedAt && (
                <span className="numeric">
                  {row.countedCount} / {row.lineCount}
                </span>
              ),
          },
          {
            key: 'date',
            title: t('stock:fields.createdAt'),
            render: (row) => localTime(row.closedAt ?? row.createdAt, 'date'),
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(inventory) =>
          inventory ? (
            <InventorySheet
              key={inventory.id}
              inventory={inventory}
              onClose={() => state.open(undefined)}
            />
          ) : (
            <InventoryForm open={state.open} />
          )
        }
      </OpenedRecord>
    </>
  );
}

function InventoryForm({ open }: Pick<ListState, 'open'>): ReactNode {
  const { t } = useTranslation(['inventories', 'stock', 'kit']);
  const [location] = useCurrentLocation();
  const date = useFormat().wall(useToday(location.timeZone), 'date');
  const { data: overview } = useQuery(
    api.stock.overview.queryOptions({ input: { locationId: location.id } }),
  );
  const form = useSchemaForm<NewInventory, Inventory>({
    schema: newInventorySchema,
    values: {
      name: t('defaultName', { date }),
      locationId: location.id,
      notes: '',
      includeZeroStock: overview !== undefined && isUnstocked(overview.counts),
    },
    save: (values) => client.inventories.create(values),
    onSaved: ({ id }) => open(id),
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('new')}
      submitLabel={t('create')}
      onClose={() => open(undefined)}
    >
      <TextInput data-autofocus required label={t('kit:fields.name')} {...form.field('name')} />
      <LocationSelect label={t('stock:fields.location')} {...form.field('locationId')} />
      <Textarea autosize minRows={2} label={t('kit:fields.notes')} {...form.field('notes')} />
      <Switch label={t('includeZeroStock')} {...form.toggle('includeZeroStock')} />
    </FormSheet>
  );
}
