import { Text } from '@mantine/core';
import { IconSend } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { api } from '#kit/api/api.ts';
import { FilterSelect } from '#kit/list/filter-select.tsx';
import { List } from '#kit/list/list.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { channels, messageStatuses } from '../schemas.ts';
import { MessageKind, MessageStatus } from './message-parts.tsx';
import { MessageSheet } from './message-sheet.tsx';

const periods = [7, 30, 90] as const;
const filterSchema = z.object({
  status: z.enum(messageStatuses).optional().catch(undefined),
  channel: z.enum(channels).optional().catch(undefined),
  lastDays: z.literal(periods).optional().catch(undefined),
  page: z.unknown().optional(),
});

export function MessagesPage(): ReactNode {
  const { t } = useTranslation(['outbox', 'kit']);
  const localTime = useLocalTime();
  const state = useListState(['newest']);
  const [{ status, channel, lastDays }, setFilter] = useUrlState(filterSchema);
  const query = useQuery(
    api.messages.list.queryOptions({
      input: { ...state.query, status, channel, lastDays },
      placeholderData: keepPreviousData,
    }),
  );
  return (
    <Page title={t('title')} description={t('description')}>
      <List
        state={state}
        query={query}
        empty={{
          icon: IconSend,
          title: t((status ?? channel ?? lastDays) ? 'kit:list.noMatch' : 'emptyTitle'),
          text: t('emptyText'),
        }}
        foldsFilters
        filters={
          <>
            <FilterSelect
              label={t('status')}
              any={t('anyStatus')}
              options={messageStatuses.map((value) => ({ value, label: t(`statuses.${value}`) }))}
              value={status}
              onChange={(value) => setFilter({ status: value, page: undefined })}
            />
            <FilterSelect
              label={t('channel')}
              any={t('anyChannel')}
              options={channels.map((value) => ({ value, label: t(`channels.${value}`) }))}
              value={channel}
              onChange={(value) => setFilter({ channel: value, page: undefined })}
            />
            <FilterSelect
              label={t('period')}
              any={t('anyTime')}
              options={periods.map((count) => ({ value: count, label: t('lastDays', { count }) }))}
              value={lastDays}
              onChange={(value) => setFilter({ lastDays: value, page: undefined })}
            />
          </>
        }
        columns={[
          {
            key: 'to',
            title: t('recipient'),
            render: ({ recipientName }) => (
              <Text span inherit fw={600}>
                {recipientName}
              </Text>
            ),
          },
          { key: 'kind', title: t('kind'), render: (message) => <MessageKind message={message} /> },
          {
            key: 'time',
            title: t('time'),
            render: ({ createdAt }) => localTime(createdAt, 'dateTime'),
          },
          {
            key: 'status',
            title: t('status'),
            render: (message) => <MessageStatus message={message} />,
          },
          {
            key: 'reason',
            title: t('reason'),
            wideOnly: true,
            render: ({ failure }) => failure && t(`failures.${failure}`),
          },
        ]}
      />
      {state.openId && (
        <MessageSheet key={state.openId} id={state.openId} onClose={() => state.open(undefined)} />
      )}
    </Page>
  );
}
