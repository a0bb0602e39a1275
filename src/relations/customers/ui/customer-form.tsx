import { Button, Group, Select, Textarea, TextInput } from '@mantine/core';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { PhoneInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import {
  type Customer,
  type CustomerFields,
  customerFieldsSchema,
  type CustomerOption,
  customerStatuses,
  duplicateSchema,
} from '../schemas.ts';

type Props = {
  customer?: Customer;
  /** What a new customer's form starts with. */
  draft?: Partial<CustomerFields>;
  onSaved: (customer: Customer) => void;
  /** The user prefers the customer who already has this phone or e-mail. */
  onSwitch: (existing: CustomerOption) => void;
  onClose: () => void;
};

const blank: CustomerFields = {
  name: '',
  email: null,
  phone: null,
  dateOfBirth: null,
  status: 'active',
  notes: null,
};

export function CustomerForm({ customer, draft, onSaved, onSwitch, onClose }: Props): ReactNode {
  const { t } = useTranslation(['customers', 'kit']);
  const { can } = useSession();
  const acceptsDuplicate = useRef(false);
  const form = useSchemaForm<CustomerFields, Customer>({
    schema: customerFieldsSchema,
    values: customer ?? { ...blank, ...draft },
    save(values, patch) {
      const allowDuplicate = acceptsDuplicate.current;
      acceptsDuplicate.current = false;
      return customer
        ? client.customers.update({ ...patch, id: customer.id, allowDuplicate })
        : client.customers.create({ ...values, allowDuplicate });
    },
    onSaved(saved) {
      toastSaved(t('saved'));
      onSaved(saved);
    },
  });
  const existing = duplicateSchema.safeParse(form.failure?.data).data?.customer;

  function switchTo(other: CustomerOption): void {
    form.forgetChanges();
    onSwitch(other);
  }

  function saveAnyway(): void {
    acceptsDuplicate.current = form.isValid();
    form.submit();
  }

  return (
    <FormSheet
      form={form}
      title={customer?.name ?? t('new')}
      onClose={onClose}
      readOnly={!can(customer ? 'customers.edit' : 'customers.create')}
      deletion={
        customer &&
        can('customers.create') && {
          question: t('deleteQuestion', { name: customer.name }),
          consequence: t('deleteConsequence'),
          done: t('deleted'),
          run: () => client.customers.delete({ id: customer.id }),
        }
      }
      remedy={
        existing && (
          <Group gap="xs" mt="xs">
            <Button size="xs" variant="default" onClick={() => switchTo(existing)}>
              {t('duplicate.switch', { name: existing.name })}
            </Button>
            <Button size="xs" variant="default" onClick={saveAnyway}>
              {t('duplicate.saveAnyway')}
            </Button>
          </Group>
        )
      }
    >
      <TextInput
        data-autofocus
        required
        autoComplete="off"
        label={t('kit:fields.name')}
        {...form.field('name')}
      />
      <FieldPair>
        <PhoneInput label={t('kit:fields.phone')} {...form.field('phone')} />
        <TextInput
          type="email"
          autoComplete="off"
          label={t('kit:fields.email')}
          {...form.field('email')}
        />
        <TextInput type="date" label={t('fields.dateOfBirth')} {...form.field('dateOfBirth')} />
        <Select
          label={t('fields.status')}
          description={form.values.status === 'blocked' && t('fields.blockedHint')}
          data={customerStatuses.map((value) => ({ value, label: t(`status.${value}`) }))}
          {...form.field('status')}
        />
      </FieldPair>
      <Textarea autosize minRows={3} label={t('kit:fields.notes')} {...form.field('notes')} />
    </FormSheet>
  );
}
