import { Alert, Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OwnPayment } from '#commerce/payments/schemas.ts';
import { client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import type { Item } from '../rules/read-choices.ts';
import { Outcome } from './outcome.tsx';
import { PageLink } from './page-link.tsx';
import { Step } from './step.tsx';
import { pathOf } from './use-address.ts';
import { termsOf } from './use-terms.ts';

type Props = {
  slug: string;
  currency: string;
  locationId: string;
  employeeId?: string;
  items: readonly Item[];
};

/** Before booking: what will be asked for. While the price depends on who is free, the least. */
export function DepositNote({ slug, currency, locationId, employeeId, items }: Props): ReactNode {
  const { t } = useTranslation('booking');
  const { money, duration } = useFormat();
  const prices = items.map((item) =>
    termsOf(item, locationId, employeeId).map(({ price }) => price),
  );
  const input = {
    slug,
    locationId,
    items: items.map(({ service }, index) => ({
      serviceId: service.id,
      price: Math.min(...(prices[index] ?? [])),
    })),
  };
  const { data } = useQuery({
    queryKey: ['deposit', input],
    queryFn: () => client.checkout.deposit(input),
  });
  if (!data?.amount) return null;
  const isFixed = prices.every((each) => new Set(each).size === 1);
  const values = { amount: money(data.amount, currency), count: data.holdMinutes };
  return (
    <Alert role="status">
      {t(isFixed ? 'payment.ahead' : 'payment.aheadFrom', values)}{' '}
      {data.deadlineMinutes > 0
        ? t('payment.ruleBy', { time: duration(data.deadlineMinutes) })
        : t('payment.rule')}
    </Alert>
  );
}

/** It stands in for a booking's page, which would say that it is booked. */
export function AwaitedPayment({ payment }: { payment: OwnPayment }): ReactNode {
  const { t } = useTranslation('booking');
  return (
    <>
      <Outcome is="waiting" />
      <Step title={t('payment.awaited')} chosen={payment.title}>
        <Button size="lg" component={PageLink} href={pathOf(payment.url)}>
          {t('payment.go')}
        </Button>
      </Step>
    </>
  );
}

/** What has become of the money. A refund is queued a moment after the cancellation, so the rule is told until then. */
export function PaidNote({
  payment,
  isTooLate,
}: {
  payment: OwnPayment | null;
  /** The cancellation deadline has passed. */
  isTooLate?: boolean;
}): ReactNode {
  const { t } = useTranslation('booking');
  const { money } = useFormat();
  if (payment?.status !== 'paid' && payment?.status !== 'late') return null;
  const { amount, refunded, currency } = payment;
  return (
    <Alert role="status">
      {t('payment.paid', { amount: money(amount, currency) })}{' '}
      {refunded > 0
        ? t('payment.refunded', { amount: money(refunded, currency) })
        : t(isTooLate ? 'payment.tooLate' : 'payment.rule')}
    </Alert>
  );
}
