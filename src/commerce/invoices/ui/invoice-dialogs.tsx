import { Select, Text, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { standingStatuses } from '../rules/states.ts';
import { cancellationSchema, type Invoice, sendingSchema, statusChangeSchema } from '../schemas.ts';

type Props = { invoice: Invoice; onClose: () => void };

function closing(message: string, onClose: () => void): () => void {
  return () => {
    toastSaved(message);
    onClose();
  };
}

export function SendDialog({ invoice: { id, buyer }, onClose }: Props): ReactNode {
  const { t } = useTranslation('invoices');
  const form = useSchemaForm({
    schema: sendingSchema,
    values: { id, email: buyer.email ?? '' },
    save: (values) => client.invoices.send(values),
    onSaved: closing(t('mail.queued'), onClose),
  });
  const title = t('actions.send');
  return (
    <FormSheet kind="dialog" title={title} submitLabel={title} form={form} onClose={onClose}>
      <TextInput
        type="email"
        data-autofocus
        label={t('fields.email')}
        description={t('mail.addressHint')}
        {...form.field('email')}
      />
    </FormSheet>
  );
}

export function StatusDialog({ invoice, onClose }: Props): ReactNode {
  const { t } = useTranslation('invoices');
  const status = standingStatuses.find((standing) => standing === invoice.status) ?? 'issued';
  const form = useSchemaForm({
    schema: statusChangeSchema,
    values: { id: invoice.id, status, notes: invoice.statusNote },
    save: (values) => client.invoices.changeStatus(values),
    onSaved: closing(t('done.status'), onClose),
  });
  return (
    <FormSheet kind="dialog" title={t('actions.status')} form={form} onClose={onClose}>
      <Text size="sm">{t('actions.statusHint')}</Text>
      <Select
        label={t('fields.status')}
        data={standingStatuses.map((value) => ({ value, label: t(`statuses.${value}`) }))}
        {...form.field('status')}
      />
      <Textarea autosize minRows={2} label={t('fields.notes')} {...form.field('notes')} />
    </FormSheet>
  );
}

export function CancelDialog({ invoice, onClose }: Props): ReactNode {
  const { t } = useTranslation('invoices');
  const form = useSchemaForm({
    schema: cancellationSchema,
    values: { id: invoice.id, reason: '' },
    save: (values) => client.invoices.cancel(values),
    onSaved: closing(t('done.cancelled'), onClose),
  });
  return (
    <FormSheet
      kind="dialog"
      title={t('actions.cancel')}
      submitLabel={t('actions.storno')}
      form={form}
      onClose={onClose}
    >
      <Text size="sm">{t('actions.cancelHint')}</Text>
      <TextInput required data-autofocus label={t('fields.reason')} {...form.field('reason')} />
    </FormSheet>
  );
}
