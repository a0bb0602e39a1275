import { Badge, Button } from '@mantine/core';
import { IconMailOff } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { List } from '#kit/list/list.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { Page } from '#kit/page/page.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';

export function UnsubscribedPage(): ReactNode {
  const { t } = useTranslation(['campaigns', 'kit']);
  const { holds } = useSession();
  const localTime = useLocalTime();
  const navigate = useNavigate();
  const state = useListState(['unsubscribedAt'], 'desc');
  const query = useQuery(
    api.campaigns.unsubscribed.queryOptions({
      input: state.query,
      placeholderData: keepPreviousData,
    }),
  );

  /** The person's record, where her consent is kept, or else the campaign. */
  function open(id: string | undefined): void {
    const row = query.data?.data.find((each) => each.id === id);
    if (row?.customerId && holds('customers.view'))
      void navigate({ to: '/customers', search: { open: row.customerId } });
    else if (row?.leadId && holds('crm.view'))
      void navigate({ to: '/crm/leads', search: { open: row.leadId } });
    else void navigate({ to: '/campaigns', search: { open: row?.campaignId } });
  }

  return (
    <Page
      title={t('unsubscribed.title')}
      description={t('unsubscribed.description')}
      actions={
        <Button component={Link} to="/campaigns" variant="default">
          {t('title')}
        </Button>
      }
    >
      <List
        state={{ ...state, open }}
        query={query}
        empty={{ icon: IconMailOff, title: t('unsubscribed.emptyTitle'), text: t('footerHint') }}
        columns={[
          {
            key: 'name',
            title: t('kit:fields.personName'),
            render: ({ name, hasAgreedAgain }) => (
              <>
                {name}{' '}
                {hasAgreedAgain && (
                  <Badge component="span" color="green">
                    {t('unsubscribed.agreedAgain')}
                  </Badge>
                )}
              </>
            ),
          },
          { key: 'address', title: t('kit:fields.email'), render: ({ address }) => address },
          {
            key: 'campaign',
            title: t('unsubscribed.campaign'),
            wideOnly: true,
            render: ({ campaignName }) => campaignName,
          },
          {
            key: 'unsubscribedAt',
            title: t('fields.date'),
            render: ({ unsubscribedAt }) => localTime(unsubscribedAt, 'dateTime'),
          },
        ]}
      />
    </Page>
  );
}
