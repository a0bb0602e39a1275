import { Button, Stack, Text } from '@mantine/core';
import { IconSpeakerphone } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { api } from '#kit/api/api.ts';
import { FilterSelect } from '#kit/list/filter-select.tsx';
import { AddButton, List } from '#kit/list/list.tsx';
import { openedOptions, OpenedRecord } from '#kit/list/opened-record.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { campaignStatuses } from '../schemas.ts';
import { CampaignForm } from './campaign-form.tsx';
import { CampaignProgress, StatusBadge } from './campaign-parts.tsx';
import { CampaignSheet } from './campaign-sheet.tsx';

const filterSchema = z.object({
  status: z.enum(campaignStatuses).optional().catch(undefined),
  page: z.int().optional().catch(undefined),
});

export function CampaignsPage(): ReactNode {
  const { t } = useTranslation([
    'campaigns',
    'kit',
    'mail-templates',
    'templates',
    'outbox',
    'crm',
  ]);
  const localTime = useLocalTime();
  const state = useListState(['createdAt', 'name'], 'desc');
  const [{ status }, setFilter] = useUrlState(filterSchema);
  const query = useQuery(
    api.campaigns.list.queryOptions({
      input: { ...state.query, status },
      placeholderData: keepPreviousData,
    }),
  );
  const opened = useQuery(api.campaigns.get.queryOptions(openedOptions(state)));
  const add = useSession().can('campaigns.create') && (
    <AddButton label={t('add')} onClick={() => state.open('new')} />
  );
  const close = (): void => state.open(undefined);

  return (
    <Page title={t('title')} description={t('description')} actions={add}>
      <List
        state={state}
        query={query}
        empty={
          status
            ? { icon: IconSpeakerphone, title: t('kit:list.noMatch'), text: '' }
            : { icon: IconSpeakerphone, title: t('emptyTitle'), text: t('emptyText'), action: add }
        }
        filters={
          <>
            <FilterSelect
              label={t('fields.status')}
              any={t('allStatuses')}
              options={campaignStatuses.map((value) => ({ value, label: t(`statuses.${value}`) }))}
              value={status}
              onChange={(value) => setFilter({ status: value, page: undefined })}
            />
            <Button
              component={Link}
              to="/campaigns/unsubscribed"
              variant="subtle"
              ml={{ sm: 'auto' }}
            >
              {t('unsubscribed.title')}
            </Button>
          </>
        }
        columns={[
          { key: 'name', title: t('kit:fields.name'), render: ({ name }) => name },
          {
            key: 'status',
            title: t('fields.status'),
            render: (campaign) => <StatusBadge status={campaign.status} />,
          },
          {
            key: 'time',
            title: t('fields.time'),
            render({ startedAt, scheduledAt }) {
              const time = startedAt ?? scheduledAt;
              return time && localTime(time, 'dateTime');
            },
          },
          {
            key: 'progress',
            title: t('fields.progress'),
            wideOnly: true,
            render: ({ statistics }) =>
              statistics.total > 0 && (
                <Stack gap={4} miw={120}>
                  <Text size="sm" className="numeric">
                    {statistics.sent} / {statistics.total}
                  </Text>
                  <CampaignProgress statistics={statistics} />
                </Stack>
              ),
          },
        ]}
      />
      <OpenedRecord state={state} query={opened}>
        {(campaign) =>
          campaign ? (
            <CampaignSheet key={campaign.id} campaign={campaign} onOpen={state.open} />
          ) : (
            <CampaignForm
              onSaved={({ id }) => state.set({ open: id }, { replace: true })}
              onClose={close}
              onDeleted={close}
            />
          )
        }
      </OpenedRecord>
    </Page>
  );
}
