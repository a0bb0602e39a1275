import { Alert, Anchor } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlanState } from '#organisation/entitlements/schemas.ts';
import { subscriptionPath } from '../schemas.ts';

export function ExpiryBanner({ active, daysLeft }: PlanState): ReactNode {
  const { t } = useTranslation('subscription');
  return (
    <Alert color={active ? 'yellow' : 'red'} role="note" radius={0} py={8} ta="center">
      {active ? t('banner.ending', { count: daysLeft }) : t('banner.ended')}{' '}
      <Anchor
        component={Link}
        to={subscriptionPath}
        inherit
        c="inherit"
        fw={600}
        underline="always"
      >
        {t('banner.open')}
      </Anchor>
    </Alert>
  );
}
