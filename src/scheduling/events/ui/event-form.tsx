import { MultiSelect, Select, Switch, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { VatFields } from '#catalogue/pricing/ui/vat-fields.tsx';
import { serviceFieldsSchema } from '#catalogue/services/schemas.ts';
import { client } from '#kit/api/api.ts';
import { ContentEditor } from '#kit/editor/content-editor.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair } from '#kit/form/layout.tsx';
import { optionalField } from '#kit/form/optional-field.ts';
import { MoneyInput, QuantityInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { SheetTabs } from '#kit/page/sheet-tabs.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation, useLocations } from '#organisation/locations/ui/current-location.tsx';
import { type Event, type EventFields, eventFieldsSchema, paymentTypes } from '../schemas.ts';
import { AccessFields } from './access-fields.tsx';
import { EventDates } from './event-dates.tsx';
import { InstalmentFields } from './instalment-fields.tsx';
import { ResourceFields } from './resource-fields.tsx';

const blank: Omit<EventFields, 'locationIds' | 'vatRate'> = {
  name: '',
  description: null,
  durationMinutes: 60,
  resources: [],
  maxCustomer: 10,
  waitingList: true,
  paymentType: 'paid',
  price: 0,
  deposit: null,
  paymentDeadline: 0,
  vatCategory: null,
  vatExemptionReason: null,
  multiItems: false,
  countNr: 1,
  multiDedicatedPayments: null,
  active: true,
  bookable: true,
  hidden: false,
  adminAccessOnly: false,
  onlyRegisteredCustomers: false,
  needLogin: false,
  showComments: false,
  onlyDedicatedUsers: false,
  dedicatedUsers: [],
};

const tabNames = ['dates', 'details'] as const;

/** A new event opens again once saved, on its dates, which are the next thing to add. */
export function EventForm({
  event,
  onOpen,
}: {
  event?: Event;
  onOpen: (id: string | undefined) => void;
}): ReactNode {
  const { t } = useTranslation(['events', 'kit']);
  const { can, company } = useSession();
  const currency = company.defaultCurrency;
  const locations = useLocations();
  const [current] = useCurrentLocation();
  const [tab, setTab] = useState<(typeof tabNames)[number]>('dates');
  const form = useSchemaForm<EventFields, Event>({
    schema: eventFieldsSchema,
    values: event ?? { ...blank, vatRate: company.baseVat, locationIds: [current.id] },
    save: (values, patch) =>
      event ? client.events.update({ ...patch, id: event.id }) : client.events.create(values),
    onSaved({ id }) {
      toastSaved(t('saved'));
      onOpen(event ? undefined : id);
    },
  });
  const { multiItems, countNr, paymentType } = form.values;
  const isCharged = paymentType !== 'free';

  function changeCount(count: number | string): void {
    if (count === countNr) return;
    form.set('countNr', count);
    form.set('multiDedicatedPayments', null);
  }

  // The fields of a price are hidden for a free event, so they must hold nothing to correct.
  function changePaymentType(type: string | null): void {
    const { price, deposit, paymentDeadline, multiDedicatedPayments } = blank;
    if (type === 'free')
      form.setValues({
        price,
        deposit,
        paymentDeadline,
        multiDedicatedPayments,
        vatRate: company.baseVat,
        vatCategory: null,
      });
    form.set('paymentType', type);
  }

  return (
    <FormSheet
      form={form}
      title={event?.name ?? t('new')}
      onClose={() => onOpen(undefined)}
      readOnly={!can(event ? 'events.edit' : 'events.create')}
      tabs={
        event && (
          <SheetTabs
            tabs={tabNames.map((name) => ({ name, label: t(`tabs.${name}`) }))}
            value={tab}
            onChange={setTab}
          />
        )
      }
      instead={event && tab === 'dates' && <EventDates event={event} />}
      deletion={
        event &&
        can('events.create') && {
          question: t('deleteQuestion', { name: event.name }),
          consequence: t('deleteConsequence'),
          done: t('deleted'),
          run: () => client.events.delete({ id: event.id }),
        }
      }
    >
      <FieldPair>
        <TextInput data-autofocus required label={t('kit:fields.name')} {...form.field('name')} />
        <QuantityInput
          required
          unit={t('kit:units.minutes')}
          label={t('fields.duration')}
          {...form.field('durationMinutes')}
        />
        <MultiSelect
          label={t('fields.locations')}
          data={locations.map(({ id, name }) => ({ value: id, label: name }))}
          {...form.field('locationIds')}
        />
        <QuantityInput
          unit=""
          label={t('fields.maxCustomer')}
          description={t('fields.maxCustomerHint')}
          {...form.field('maxCustomer')}
        />
      </FieldPair>
      {form.values.maxCustomer > 0 && (
        <Switch label={t('fields.waitingList')} {...form.toggle('waitingList')} />
      )}
      <Switch
        label={t('fields.multiItems')}
        description={t('fields.multiItemsHint')}
        checked={multiItems}
        onChange={({ currentTarget: { checked } }) => {
          form.set('multiItems', checked);
          changeCount(checked ? 4 : 1);
        }}
      />
      {multiItems && (
        <QuantityInput
          w={180}
          unit="×"
          label={t('fields.countNr')}
          {...form.field('countNr')}
          onChange={changeCount}
        />
      )}
      <FieldPair>
        <Select
          required
          label={t('fields.paymentType')}
          data={paymentTypes.map((value) => ({ value, label: t(`paymentTypes.${value}`) }))}
          {...form.field('paymentType')}
          onChange={changePaymentType}
        />
        {isCharged && (
          <>
            <MoneyInput
              required
              currency={currency}
              label={t(multiItems ? 'fields.coursePrice' : 'fields.price')}
              {...form.field('price')}
            />
            <MoneyInput
              currency={currency}
              label={t('fields.deposit')}
              {...optionalField(form, 'deposit')}
            />
            <QuantityInput
              unit={t('fields.days')}
              label={t('fields.paymentDeadline')}
              description={t('fields.paymentDeadlineHint')}
              {...form.field('paymentDeadline')}
            />
          </>
        )}
      </FieldPair>
      <ContentEditor
        assist
        label={t('fields.description')}
        description={t('fields.descriptionHint')}
        {...form.field('description')}
      />
      <div>
        {isCharged &&
          multiItems &&
          serviceFieldsSchema.shape.occasions.safeParse(countNr).success && (
            <InstalmentFields form={form} />
          )}
        <ResourceFields form={form} />
        <AccessFields form={form} event={event} />
        {isCharged && <VatFields form={form} />}
      </div>
    </FormSheet>
  );
}
