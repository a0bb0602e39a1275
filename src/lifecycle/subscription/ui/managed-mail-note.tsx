import { Alert, Anchor } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { billingCurrency, subscriptionPath } from '../schemas.ts';

/** What is left of the managed service and what it costs. Nothing while billing is off. */
export function ManagedMailNote(): ReactNode {
  const { t } = useTranslation('subscription');
  const { money, language } = useFormat();
  const { data } = useQuery(api.subscription.get.queryOptions());
  if (data?.billing !== 'on') return null;
  const count = data.emailSubscription.remainingEmails ?? 0;
  return (
    <Alert color={count > 0 ? 'gray' : 'yellow'} role="note" title={t('emailsLeft', { count })}>
      {t('hints.email', {
        price: money(data.plans.monthly.email, billingCurrency),
        emails: data.plans.monthlyEmails.toLocaleString(language),
      })}{' '}
      <Anchor component={Link} to={subscriptionPath} inherit c="inherit" underline="always">
        {t('banner.open')}
      </Anchor>
    </Alert>
  );
}
