import { Alert, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import type { Customer } from '../schemas.ts';
import { CustomerPicker, type PickedCustomer } from './customer-picker.tsx';

type Props = { customer: Customer; onMerged: () => void; onClose: () => void };

const schema = z.object({ duplicate: z.object({ id: z.string() }) });

export function MergeDialog({ customer, onMerged, onClose }: Props): ReactNode {
  const { t } = useTranslation('customers');
  const form = useSchemaForm<{ duplicate: PickedCustomer | null }, Customer>({
    schema,
    values: { duplicate: null },
    save: ({ duplicate }) =>
      client.customers.merge({ id: customer.id, duplicateId: duplicate?.id ?? '' }),
    onSaved() {
      toastSaved(t('merge.done'));
      onMerged();
    },
  });
  const { duplicate } = form.values;
  return (
    <FormSheet
      kind="dialog"
      form={form}
      title={t('merge.title', { name: customer.name })}
      submitLabel={t('merge.submit')}
      onClose={onClose}
    >
      <Text size="sm">{t('merge.text')}</Text>
      <CustomerPicker
        storedOnly
        exceptId={customer.id}
        label={t('merge.duplicate')}
        value={duplicate}
        error={form.errorAt('duplicate')}
        onChange={(picked) => form.set('duplicate', picked)}
      />
      {duplicate && (
        <Alert color="yellow" role="note">
          {t('merge.warning', { duplicate: duplicate.name, kept: customer.name })}
        </Alert>
      )}
    </FormSheet>
  );
}
