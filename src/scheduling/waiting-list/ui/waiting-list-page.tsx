import { Group, Stack } from '@mantine/core';
import { IconHourglass, IconSearchOff } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { AddButton } from '#kit/list/list.tsx';
import { OpenedRecord, openedOptions } from '#kit/list/opened-record.tsx';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { SearchField } from '#kit/list/search-field.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { EmptyState } from '#kit/page/empty-state.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Page } from '#kit/page/page.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import { EntryCard } from './entry-card.tsx';
import { EntryForm } from './entry-form.tsx';

// Times also stop fitting by passing, which nothing announces.
const refreshMilliseconds = 60_000;

export function WaitingListPage(): ReactNode {
  const { t } = useTranslation(['waiting-list', 'kit']);
  const { can } = useSession();
  const [{ id: locationId }] = useCurrentLocation();
  const state = useListState(['position']);
  const { page, rowsPerPage, searchText } = state.query;
  const query = useQuery(
    api.waitingList.list.queryOptions({
      input: { locationId, page, rowsPerPage, searchText },
      placeholderData: keepPreviousData,
      refetchInterval: refreshMilliseconds,
    }),
  );
  const opened = useQuery(api.waitingList.get.queryOptions(openedOptions(state)));

  return (
    <Page
      title={t('title')}
      description={t('description')}
      actions={
        can('calendar.create') && (
          <AddButton label={t('addShort')} onClick={() => state.open('new')} />
        )
      }
    >
      <Stack gap="sm">
        <Group>
          <SearchField
            value={searchText}
            onChange={(text) =>
              state.set({ searchText: text || undefined, page: undefined }, { replace: true })
            }
          />
        </Group>
        <Loaded query={query}>
          {({ data, totalCount }) => (
            <>
              {totalCount === 0 && (
                <div className="surface">
                  {searchText ? (
                    <EmptyState icon={IconSearchOff} title={t('kit:list.noMatch')} />
                  ) : (
                    <EmptyState
                      icon={IconHourglass}
                      title={t('emptyTitle')}
                      text={t('emptyText')}
                    />
                  )}
                </div>
              )}
              {data.map((match) => (
                <EntryCard key={match.id} match={match} onOpen={() => state.open(match.id)} />
              ))}
              <PageSteps
                page={page}
                pages={Math.ceil(totalCount / rowsPerPage)}
                onChange={(next) => state.set({ page: next })}
              />
            </>
          )}
        </Loaded>
      </Stack>
      <OpenedRecord state={state} query={opened}>
        {(entry) => (
          <EntryForm
            key={state.openId}
            entry={entry}
            locationId={entry?.locationId ?? locationId}
            onClose={() => state.open(undefined)}
          />
        )}
      </OpenedRecord>
    </Page>
  );
}
