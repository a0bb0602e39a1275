import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RemedyButton } from '#kit/form/failure-alert.tsx';
import type { FormControls } from '#kit/form/use-schema-form.ts';

/** The way on, when new hours would leave bookings outside them. */
export function KeepStranded({ form }: { form: FormControls }): ReactNode {
  const { t } = useTranslation('locations');
  if (!form.failure?.is('STRANDS_BOOKINGS')) return null;
  return <RemedyButton label={t('saveAnyway')} onClick={form.submitAnyway} />;
}
