import { Checkbox } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client, newIdempotencyKey } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { requestOf } from '../rules/request.ts';
import { type Invoice, type InvoiceRequest, invoiceRequestSchema } from '../schemas.ts';
import { blankInvoiceRequest, InvoiceRequestFields } from './invoice-request-fields.tsx';

type Props = {
  sale: { transactionId: string; locationId: string; currency: string; customerId?: string | null };
  /** Left out for a new invoice. */
  draft?: Invoice;
  onClose: () => void;
};

export function InvoiceForm({ sale, draft, onClose }: Props): ReactNode {
  const { t } = useTranslation(['invoices', 'kit']);
  const [idempotencyKey] = useState(newIdempotencyKey);
  const [isDraft, setDraft] = useState(false);
  const { transactionId, locationId, currency, customerId } = sale;
  const form = useSchemaForm<InvoiceRequest, Invoice>({
    schema: invoiceRequestSchema,
    values: draft ? requestOf(draft) : blankInvoiceRequest,
    save: (values, patch) =>
      draft
        ? client.invoices.update({ ...patch, id: draft.id })
        : client.invoices.create(
            { ...values, transactionId, draft: isDraft },
            { context: { idempotencyKey } },
          ),
    onSaved: ({ number, status }) => {
      const unnumbered = status === 'pending' ? 'done.handedOver' : 'done.saved';
      toastSaved(t(number ? 'done.issued' : unnumbered));
      onClose();
    },
  });

  function change(request: InvoiceRequest): void {
    const isPrefill = form.values.buyer.country === '' && !form.hasChanges();
    for (const [name, value] of Object.entries(request))
      if (name !== 'buyer' || value !== form.values.buyer) form.set(name, value);
    if (isPrefill) form.forgetChanges();
  }

  return (
    <FormSheet
      kind="dialog"
      title={t(draft ? 'actions.editTitle' : 'actions.create')}
      submitLabel={t(draft || isDraft ? 'kit:save' : 'actions.create')}
      form={form}
      onClose={onClose}
    >
      <InvoiceRequestFields
        value={form.values}
        onChange={change}
        errors={form.errorAt}
        {...{ locationId, currency, customerId }}
      />
      {!draft && (
        <Checkbox
          label={t('actions.saveDraft')}
          checked={isDraft}
          onChange={(event) => setDraft(event.currentTarget.checked)}
        />
      )}
    </FormSheet>
  );
}
