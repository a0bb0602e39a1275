import { Badge, Stack, Text } from '@mantine/core';
import { IconFileInvoice } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { List } from '#kit/list/list.tsx';
import { useListState } from '#kit/list/use-list-state.ts';
import { DownloadButton } from '#kit/page/download.tsx';
import { Figures } from '#kit/page/figures.tsx';
import { Page } from '#kit/page/page.tsx';
import { Sheet, SheetBody } from '#kit/page/sheet.tsx';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { billingCurrency, invoiceSorts, type SubscriptionInvoice } from '../schemas.ts';

const colors = { generated: 'yellow', paid: 'accent', sent: 'accent', cancelled: 'gray' };

type Fact = {
  key: string;
  title: string;
  align?: 'right';
  render: (invoice: SubscriptionInvoice) => ReactNode;
};

export function SubscriptionInvoicesPage(): ReactNode {
  const { t } = useTranslation('subscription');
  const { money, wall } = useFormat();
  const localTime = useLocalTime();
  const state = useListState(invoiceSorts, 'desc');
  const query = useQuery(
    api.subscription.invoices.queryOptions({
      input: state.query,
      placeholderData: keepPreviousData,
    }),
  );
  const opened = query.data?.data.find(({ id }) => id === state.openId);
  const facts: Fact[] = [
    {
      key: 'invoiceNumber',
      title: t('invoices.number'),
      render: ({ invoiceNumber }) => <span className="numeric">{invoiceNumber ?? '–'}</span>,
    },
    {
      key: 'createdAt',
      title: t('invoices.date'),
      render: ({ date, createdAt }) => (date ? wall(date, 'date') : localTime(createdAt, 'date')),
    },
    {
      key: 'status',
      title: t('invoices.status'),
      render: ({ status }) => (
        <Badge variant="light" color={colors[status]}>
          {t(`invoices.statuses.${status}`)}
        </Badge>
      ),
    },
    {
      key: 'amount',
      title: t('invoices.amount'),
      align: 'right',
      render: ({ amount }) => <span className="numeric">{money(amount, billingCurrency)}</span>,
    },
  ];
  return (
    <Page title={t('invoices.title')}>
      <List
        state={state}
        query={query}
        failed={t('invoices.loadFailed')}
        empty={{
          icon: IconFileInvoice,
          title: t('invoices.emptyTitle'),
          text: t('invoices.emptyText'),
        }}
        columns={[
          {
            key: 'description',
            title: t('invoices.description'),
            render: ({ description }) => (
              <Text span inherit fw={550}>
                {description}
              </Text>
            ),
          },
          ...facts,
        ]}
      />
      {opened && (
        <Sheet kind="dialog" title={opened.description} onClose={() => state.open(undefined)}>
          <SheetBody>
            <Stack>
              <Figures
                rows={facts.map(({ title, render }) => ({ label: title, value: render(opened) }))}
              />
              {opened.invoiceNumber ? (
                <DownloadButton load={() => client.subscription.invoicePdf({ id: opened.id })}>
                  {t('invoices.download')}
                </DownloadButton>
              ) : (
                <Text size="sm" c="dimmed">
                  {t('invoices.unnumbered')}
                </Text>
              )}
            </Stack>
          </SheetBody>
        </Sheet>
      )}
    </Page>
  );
}
