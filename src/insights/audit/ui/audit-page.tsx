import { Badge, Stack, Text } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { List } from '#kit/list/list.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { Sheet, SheetBody } from '#kit/page/sheet.tsx';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import type { AuditEntry } from '../schemas.ts';
import { AuditFilters, useAuditFilters } from './audit-filters.tsx';
import { useWording } from './use-wording.ts';

type Opened = { entry: AuditEntry; names: Record<string, string> };

const colors: Record<string, string> = { created: 'green', deleted: 'red', erased: 'red' };

export function AuditPage(): ReactNode {
  const { t } = useTranslation('audit');
  const list = useListState(['occurredAt'], 'desc');
  const input = { ...list.query, ...useAuditFilters() };
  const query = useQuery(api.audit.list.queryOptions({ input, placeholderData: keepPreviousData }));
  const names = query.data?.names ?? {};
  const wording = useWording(names);
  const localTime = useLocalTime();
  // Kept apart from the list, because new changes push its row to the next page.
  const [opened, setOpened] = useState<Opened>();

  function open(id: string | undefined): void {
    const entry = query.data?.data.find((row) => row.id === id);
    setOpened(entry && { entry, names });
  }

  return (
    <Page title={t('title')} description={t('text')}>
      <List
        state={{ ...list, open }}
        query={query}
        foldsFilters
        filters={<AuditFilters />}
        empty={{ icon: IconHistory, title: t('emptyTitle'), text: t('emptyText') }}
        columns={[
          {
            key: 'record',
            title: t('columns.record'),
            render: (entry) => (
              <>
                <Text component="span" display="block" size="sm" fw={550}>
                  {entry.recordName ?? wording.record(entry)}
                </Text>
                {entry.recordName && (
                  <Text component="span" display="block" size="xs" c="dimmed">
                    {wording.record(entry)}
                  </Text>
                )}
              </>
            ),
          },
          {
            key: 'verb',
            title: t('columns.change'),
            render: (entry) => (
              <Badge color={colors[entry.verb] ?? 'gray'}>{wording.verb(entry)}</Badge>
            ),
          },
          {
            key: 'fields',
            title: t('columns.fields'),
            wideOnly: true,
            render: (entry) =>
              !(entry.verb in colors) && (
                <Text size="sm" c="dimmed" lineClamp={1}>
                  {wording
                    .fields(entry)
                    .map(({ label }) => label)
                    .join(', ')}
                </Text>
              ),
          },
          { key: 'actor', title: t('columns.who'), render: wording.actor },
          {
            key: 'occurredAt',
            title: t('columns.when'),
            render: ({ occurredAt }) => localTime(occurredAt, 'dateTime'),
          },
        ]}
      />
      {opened && <EntrySheet {...opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}

function EntrySheet({ entry, names, onClose }: Opened & { onClose: () => void }): ReactNode {
  const { t } = useTranslation('audit');
  const wording = useWording(names);
  const localTime = useLocalTime();
  const fields = wording.fields(entry);
  return (
    <Sheet
      title={[wording.record(entry), entry.recordName].filter(Boolean).join(': ')}
      onClose={onClose}
    >
      <SheetBody isText>
        <Stack gap="sm">
          <Text size="sm" c="dimmed">
            {wording.verb(entry)} · {wording.actor(entry)} ·{' '}
            {localTime(entry.occurredAt, 'dateTime')}
          </Text>
          {fields.length === 0 && <Text size="sm">{t('noDetails')}</Text>}
          {fields.map(({ label, before, after }, index) => (
            <div key={index}>
              <Text size="xs" c="dimmed">
                {label}
              </Text>
              <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
                {before && (
                  <Text component="del" inherit td="line-through" c="dimmed" display="block">
                    {before}
                  </Text>
                )}
                {after}
              </Text>
            </div>
          ))}
        </Stack>
      </SheetBody>
    </Sheet>
  );
}
