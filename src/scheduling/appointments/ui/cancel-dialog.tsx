import { Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { ReachField } from '#scheduling/availability/ui/reach.tsx';
import { type Appointment, type Cancellation, cancellationSchema } from '../schemas.ts';

type Props = { appointment: Appointment; onCancelled: () => void; onClose: () => void };

export function CancelDialog({ appointment, onCancelled, onClose }: Props): ReactNode {
  const { t } = useTranslation('appointments');
  const format = useFormat();
  const form = useSchemaForm<Cancellation, Appointment>({
    schema: cancellationSchema,
    values: { id: appointment.id, reason: '', reach: 'this' },
    save: (values) => client.appointments.cancel(values),
    onSaved() {
      toastSaved(t('cancel.done'));
      onCancelled();
    },
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('cancel.title')}
      submitLabel={t('cancel.action')}
      keepLabel={t('cancel.keep')}
      onClose={onClose}
    >
      <Text size="sm">
        {t('cancel.text', {
          name: appointment.customerName,
          time: format.wall(appointment.start, 'dateTime'),
        })}
      </Text>
      <TextInput data-autofocus label={t('cancel.reason')} {...form.field('reason')} />
      {appointment.seriesId && <ReachField form={form} />}
    </FormSheet>
  );
}
