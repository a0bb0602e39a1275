import { Badge, Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { SheetTabs } from '#kit/page/sheet-tabs.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { blankCustomer } from '../rules/blank.ts';
import {
  type Customer,
  type CustomerFields,
  customerFieldsSchema,
  type CustomerOption,
  duplicateSchema,
} from '../schemas.ts';
import { BillingFields, GeneralFields } from './customer-fields.tsx';
import { renewedConsents } from './use-contact-field.ts';

/** A tab beside the form's own two, for a stored customer. */
export type CustomerTab = { name: string; label: string; content: ReactNode };

type Props = {
  customer?: Customer;
  /** What a new customer's form starts with. */
  draft?: Partial<CustomerFields>;
  moreTabs?: CustomerTab[];
  /** Shown under the general fields. */
  actions?: ReactNode;
  onSaved: (customer: Customer) => void;
  /** The user prefers the customer who already has this phone or email. */
  onSwitch: (existing: CustomerOption) => void;
  onClose: () => void;
};

export function CustomerForm({
  customer,
  draft,
  moreTabs = [],
  actions,
  onSaved,
  onSwitch,
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation('customers');
  const { can } = useSession();
  const localTime = useLocalTime();
  const [tab, setTab] = useState('general');

  const form = useSchemaForm<CustomerFields, Customer>({
    schema: customerFieldsSchema,
    failureTitle: t(`failed.${customer ? (tab === 'billing' ? 'billing' : 'update') : 'add'}`),
    values: customer ?? { ...blankCustomer, ...draft },
    save(values, patch, allowDuplicate) {
      return customer
        ? client.customers.update({
            ...patch,
            ...renewedConsents(values, patch),
            id: customer.id,
            allowDuplicate,
          })
        : client.customers.create({ ...values, allowDuplicate });
    },
    onSaved(saved) {
      toastSaved(t('saved'));
      onSaved(saved);
    },
  });
  const existing = duplicateSchema.safeParse(form.failure?.data).data?.customer;
  const showsContacts = !customer || can('customers.contactDetails');
  const hasGeneralError = Object.keys(blankCustomer).some(
    (name) => name !== 'billing' && form.errorAt(name),
  );
  const tabs = [
    { name: 'general', label: t('tabs.general'), hasError: hasGeneralError },
    ...(showsContacts
      ? [{ name: 'billing', label: t('tabs.billing'), hasError: Boolean(form.errorAt('billing')) }]
      : []),
    ...moreTabs,
  ];

  function switchTo(other: CustomerOption): void {
    form.forgetChanges();
    onSwitch(other);
  }

  return (
    <FormSheet
      form={form}
      title={customer?.name ?? t('new')}
      onClose={onClose}
      readOnly={!can(customer ? 'customers.edit' : 'customers.create')}
      tabs={<SheetTabs tabs={tabs} value={tab} onChange={setTab} />}
      instead={moreTabs.find(({ name }) => name === tab)?.content}
      deletion={
        customer &&
        can('customers.create') && {
          question: t('deleteQuestion', { name: customer.name }),
          consequence: t('deleteConsequence'),
          done: t('deleted'),
          failed: t('failed.delete'),
          run: () => client.customers.delete({ id: customer.id }),
        }
      }
      remedy={
        existing && (
          <Group gap="xs" mt="xs">
            <Button size="xs" variant="default" onClick={() => switchTo(existing)}>
              {t('duplicate.switch', { name: existing.name })}
            </Button>
            <Button size="xs" variant="default" onClick={form.submitAnyway}>
              {t('duplicate.saveAnyway')}
            </Button>
          </Group>
        )
      }
    >
      {tab === 'billing' ? (
        <BillingFields form={form} />
      ) : (
        <GeneralFields form={form} customer={customer} showsContacts={showsContacts} />
      )}
      {customer && tab === 'general' && (
        <Group justify="space-between" mt="sm">
          <Badge color={customer.registeredAt ? 'accent' : 'gray'}>
            {t(customer.registeredAt ? 'registered' : 'notRegistered')}
            {customer.registeredAt && ` · ${localTime(customer.registeredAt, 'date')}`}
          </Badge>
          {actions}
        </Group>
      )}
    </FormSheet>
  );
}
