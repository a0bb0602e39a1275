import { Select, Text, Textarea, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { languages } from '#core/languages.ts';
import { client, newIdempotencyKey } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { languageOptions } from '#organisation/company/ui/list-selects.tsx';
import { type Order, type Sending, sendingSchema } from '../schemas.ts';

export function SendDialog({ order, onClose }: { order: Order; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['purchasing', 'kit']);
  const { company } = useSession();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const form = useSchemaForm<Sending, Order>({
    schema: sendingSchema,
    values: {
      id: order.id,
      email: order.supplierEmail ?? order.sentTo ?? '',
      language: company.defaultLanguage,
      message: null,
    },
    save: (values) => client.purchaseOrders.send(values, { context: { idempotencyKey } }),
    onSaved() {
      toastSaved(t('send.done'));
      onClose();
    },
  });
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('send.action')}
      submitLabel={t('send.submit')}
      onClose={onClose}
    >
      {order.status === 'draft' && <Text size="sm">{t('placeHint')}</Text>}
      <TextInput
        data-autofocus
        required
        type="email"
        label={t('kit:fields.email')}
        {...form.field('email')}
      />
      <Select
        label={t('kit:language')}
        data={languageOptions(languages)}
        {...form.field('language')}
      />
      <Textarea autosize minRows={2} label={t('send.message')} {...form.field('message')} />
    </FormSheet>
  );
}
