import { Alert, Badge, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { epochMinute } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import { api } from '#kit/api/api.ts';
import { FormSection } from '#kit/form/layout.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Sheet, SheetBody } from '#kit/page/sheet.tsx';
import type { Invoice } from '../schemas.ts';
import { InvoiceActions } from './invoice-actions.tsx';
import { InvoiceContent } from './invoice-content.tsx';
import { InvoiceRows } from './invoice-rows.tsx';
import { InvoiceStatusBadge } from './invoice-status.tsx';

type Props = { id: string; onOpen: (id: string | undefined) => void };

export function InvoiceSheet({ id, onOpen }: Props): ReactNode {
  const { t } = useTranslation('invoices');
  const query = useQuery(api.invoices.get.queryOptions({ input: { id }, gcTime: 0 }));
  const { kind = 'invoice', number } = query.data ?? {};
  return (
    <Sheet title={`${t(`kinds.${kind}`)} ${number ?? ''}`.trim()} onClose={() => onOpen(undefined)}>
      <SheetBody>
        <Loaded query={query}>
          {(invoice) => (
            <>
              <Group gap="sm">
                <InvoiceStatusBadge status={invoice.status} />
                <Text size="sm" c="dimmed" flex={1}>
                  {invoice.statusNote}
                </Text>
              </Group>
              <Warnings invoice={invoice} />
              <InvoiceContent invoice={invoice} />
              {invoice.related.length > 0 && (
                <FormSection title={t('detail.related')}>
                  <InvoiceRows invoices={invoice.related} onOpen={onOpen} />
                </FormSection>
              )}
              {invoice.number && <Deliveries invoice={invoice} />}
            </>
          )}
        </Loaded>
      </SheetBody>
      {query.data && <InvoiceActions key={id} invoice={query.data} onOpen={onOpen} />}
    </Sheet>
  );
}

function Warnings({ invoice }: { invoice: Invoice }): ReactNode {
  const { t } = useTranslation('invoices');
  const { status, providerProblem, providerMessage, deliveries } = invoice;
  if (providerProblem)
    return (
      <Alert
        color={status === 'failed' ? 'red' : 'yellow'}
        title={t(`problems.${providerProblem}`)}
      >
        {providerMessage} {t(status === 'failed' ? 'detail.failed' : 'detail.retrying')}
      </Alert>
    );
  if (status === 'pending') return <Alert color="yellow">{t('detail.pending')}</Alert>;
  return deliveries[0]?.status === 'failed' && <Alert color="yellow">{t('mail.partial')}</Alert>;
}

const deliveryColors = { pending: 'yellow', sent: 'green', failed: 'red' };

function Deliveries({ invoice }: { invoice: Invoice }): ReactNode {
  const { t } = useTranslation('invoices');
  const { wall } = useFormat();
  const { deliveries, timeZone, lastDownloadedAt } = invoice;
  const time = (instant: string): string =>
    wall(formatInZone(timeZone, epochMinute(instant)), 'dateTime');
  return (
    <FormSection title={t('mail.history')} hint={deliveries[0] ? undefined : t('mail.never')}>
      {deliveries.map(({ id, recipient, status, problem, updatedAt }) => (
        <Group key={id} justify="space-between" wrap="nowrap">
          <Stack gap={0} miw={0}>
            <Text size="sm" truncate>
              {recipient ?? t('mail.hidden')}
            </Text>
            <Text size="xs" c="dimmed">
              {time(updatedAt)} {problem && `· ${t(`mail.${problem}`)}`}
            </Text>
          </Stack>
          <Badge variant="light" color={deliveryColors[status]} flex="none">
            {t(`mail.${status}`)}
          </Badge>
        </Group>
      ))}
      {lastDownloadedAt && (
        <Text size="xs" c="dimmed">
          {t('detail.downloaded', { time: time(lastDownloadedAt) })}
        </Text>
      )}
    </FormSection>
  );
}
