import { Checkbox } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import type { SchemaForm } from '#kit/form/use-schema-form.ts';
import type { BookingValues } from './booking-values.ts';

export function NotifyField({ form }: { form: SchemaForm<BookingValues> }): ReactNode {
  const { t } = useTranslation(['appointments', 'core']);
  const { customer, notify } = form.values;
  const query = useQuery(
    api.appointments.reachable.queryOptions({
      input: { id: customer?.id ?? '' },
      enabled: Boolean(customer?.id),
    }),
  );
  const isUnreachable = customer?.id === null || query.data?.reachable === false;
  return (
    <Checkbox
      label={t('form.notify')}
      description={isUnreachable && t('core:validation.needsContact')}
      disabled={isUnreachable}
      {...form.toggle('notify')}
      checked={notify && !isUnreachable}
    />
  );
}
