import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Beside credentials that were restored without the secret that they were stored under. */
export function UnreadableAlert(): ReactNode {
  const { t } = useTranslation('core');
  return <Alert color="yellow">{t('errors.OTHER_SECRET')}</Alert>;
}
