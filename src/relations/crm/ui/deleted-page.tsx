import { Button } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { api, client } from '#kit/api/api.ts';
import { List } from '#kit/list/list.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useAction } from '#kit/page/use-action.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { crmKinds, type DeletedItem } from '../schemas/shared.ts';
import { routerOf } from './delete-item.tsx';
import { ChoiceFilter, optional, useCrmFilters } from './filters.tsx';
import { Facts, Named } from './parts.tsx';

const filterSchema = z.object({ kind: optional(z.enum(crmKinds)) });

export function DeletedPage(): ReactNode {
  const { t } = useTranslation(['crm', 'kit']);
  const localTime = useLocalTime();
  const state = useListState(['newest']);
  const filters = useCrmFilters(filterSchema);
  const query = useQuery(
    api.crm.deleted.queryOptions({
      input: { ...state.query, ...filters.values },
      placeholderData: keepPreviousData,
    }),
  );
  const opened = query.data?.data.find(({ id }) => id === state.openId);
  return (
    <Page title={t('deleted.title')}>
      <List
        state={state}
        query={query}
        empty={{
          icon: IconTrash,
          title: t(filters.isSet ? 'kit:list.noMatch' : 'deleted.emptyTitle'),
          text: t('deleted.emptyText'),
        }}
        filters={
          <ChoiceFilter
            filters={filters}
            name="kind"
            w={170}
            aria-label={t('fields.type')}
            placeholder={t('filters.all')}
            data={crmKinds.map((value) => ({ value, label: t(`kinds.${value}`) }))}
          />
        }
        columns={[
          {
            key: 'name',
            title: t('deleted.item'),
            render: ({ name, kind }) => <Named name={name} under={t(`kinds.${kind}`)} />,
          },
          { key: 'reason', title: t('deletion.reason'), render: (item) => item.deletionReason },
          { key: 'by', title: t('deleted.by'), render: (item) => item.deletedByName },
          {
            key: 'at',
            title: t('deleted.at'),
            render: (item) => localTime(item.deletedAt, 'dateTime'),
          },
          {
            key: 'restore',
            title: t('deleted.restore'),
            align: 'right',
            wideOnly: true,
            render: (item) => <RestoreButton item={item} isSmall />,
          },
        ]}
      />
      {opened && (
        <Sheet kind="dialog" title={opened.name} onClose={() => state.open(undefined)}>
          <SheetBody isText>
            <Facts
              rows={[
                [t('fields.type'), t(`kinds.${opened.kind}`)],
                [t('deletion.reason'), opened.deletionReason],
                [t('fields.notes'), opened.deletionNotes],
                [t('deleted.by'), opened.deletedByName],
                [t('deleted.at'), localTime(opened.deletedAt, 'dateTime')],
              ]}
            />
          </SheetBody>
          <SheetFooter>
            <RestoreButton item={opened} onRestored={() => state.open(undefined)} />
          </SheetFooter>
        </Sheet>
      )}
    </Page>
  );
}

function RestoreButton({
  item: { id, kind },
  isSmall,
  onRestored,
}: {
  item: DeletedItem;
  isSmall?: boolean;
  onRestored?: () => void;
}): ReactNode {
  const { t } = useTranslation('crm');
  const { run, isBusy } = useAction();
  async function restore(): Promise<void> {
    await client[routerOf[kind]].restore({ id });
    toastSaved(t('deleted.restored'));
    onRestored?.();
  }
  return (
    <Button
      {...(isSmall && { size: 'xs', variant: 'default' })}
      loading={isBusy}
      onClick={(event) => {
        event.stopPropagation();
        run(restore);
      }}
    >
      {t('deleted.restore')}
    </Button>
  );
}
