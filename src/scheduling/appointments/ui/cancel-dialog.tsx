import { Button, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FailureAlert } from '#kit/form/failure-alert.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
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
    <Sheet kind="dialog" title={t('cancel.title')} onClose={onClose}>
      <form noValidate onSubmit={form.submit}>
        <SheetBody>
          <FailureAlert failure={form.failure} />
          <Text size="sm">
            {t('cancel.text', {
              name: appointment.customerName,
              time: format.wall(appointment.start, 'dateTime'),
            })}
          </Text>
          <TextInput data-autofocus label={t('cancel.reason')} {...form.field('reason')} />
          {appointment.seriesId && <ReachField form={form} />}
        </SheetBody>
        <SheetFooter>
          <Button variant="default" onClick={onClose}>
            {t('cancel.keep')}
          </Button>
          <Button type="submit" color="red" loading={form.isSaving}>
            {t('cancel.action')}
          </Button>
        </SheetFooter>
      </form>
    </Sheet>
  );
}
