import { Alert, Anchor } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function NoSeller(): ReactNode {
  const { t } = useTranslation('invoices');
  return (
    <Alert color="yellow" p="sm">
      {t('noSeller')}{' '}
      <Anchor component={Link} to="/company/billing-legal" inherit underline="always">
        {t('noSellerLink')}
      </Anchor>
    </Alert>
  );
}
