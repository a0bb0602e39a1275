import { Select, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { RemedyButton } from '#kit/form/failure-alert.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { FieldPair, FormSection } from '#kit/form/layout.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { CustomerPicker, type PickedCustomer } from '#relations/customers/ui/customer-picker.tsx';
import { useStaff } from '#scheduling/availability/ui/use-staff.ts';
import { RecurringFields } from '#scheduling/booking-periods/ui/recurring-fields.tsx';
import { type EntryFields, entryFieldsSchema, type WaitingEntry } from '../schemas.ts';

type Props = { entry?: WaitingEntry; locationId: string; onClose: () => void };

const anyone = 'anyone';

export function EntryForm({ entry, locationId, onClose }: Props): ReactNode {
  const { t } = useTranslation(['waiting-list', 'kit']);
  const { can, ownCalendarOnly, user } = useSession();
  const staff = useStaff(locationId);
  const services = useQuery(api.services.lookup.queryOptions());
  const [customer, setCustomer] = useState<PickedCustomer | null>(
    entry ? { id: entry.customerId, name: entry.customerName } : null,
  );
  const unchosen = ownCalendarOnly ? user.id : null;
  const form = useSchemaForm<EntryFields, WaitingEntry>({
    schema: entryFieldsSchema,
    values: entry ?? {
      customerId: '',
      serviceId: '',
      employeeId: unchosen,
      times: [],
      fromDate: null,
      toDate: null,
      notes: null,
    },
    save: (values, patch, allowDuplicate) =>
      entry
        ? client.waitingList.update({ ...patch, id: entry.id })
        : client.waitingList.create({ ...values, locationId, allowDuplicate }),
    onSaved() {
      toastSaved(t(entry ? 'updated' : 'created'));
      onClose();
    },
  });
  const { serviceId, employeeId } = form.values;
  const offered = (services.data?.data ?? []).filter(
    ({ id, active, occasions, locationIds, employeeIds }) =>
      id === entry?.serviceId ||
      (active &&
        occasions === 1 &&
        locationIds.includes(locationId) &&
        staff.some((employee) => employeeIds.includes(employee.id))),
  );
  const gives = (id: string | null, service: string | null): boolean =>
    offered
      .find((candidate) => candidate.id === service)
      ?.employeeIds.some((other) => other === id) ?? true;

  return (
    <FormSheet
      form={form}
      title={entry?.customerName ?? t('add')}
      onClose={onClose}
      remedy={
        form.failure?.is('ALREADY_WAITING') && (
          <RemedyButton label={t('addAnyway')} onClick={form.submitAnyway} />
        )
      }
      readOnly={!can(entry ? 'calendar.edit' : 'calendar.create')}
      deletion={
        entry &&
        can('calendar.edit') && {
          question: t('deleteQuestion', { name: entry.customerName }),
          consequence: t('deleteConsequence'),
          done: t('deleted'),
          run: () => client.waitingList.delete({ id: entry.id }),
        }
      }
    >
      <CustomerPicker
        storedOnly
        value={customer}
        error={form.errorAt('customerId') && t('chooseCustomer')}
        onChange={(picked) => {
          setCustomer(picked);
          form.set('customerId', picked?.id ?? '');
        }}
      />
      <Loaded query={services}>
        {() => (
          <FieldPair>
            <Select
              required
              searchable
              label={t('fields.service')}
              data={offered.map(({ id, name }) => ({ value: id, label: name }))}
              value={serviceId || null}
              error={form.errorAt('serviceId') && t('chooseService')}
              onChange={(id) => {
                form.set('serviceId', id ?? '');
                if (!gives(employeeId, id)) form.set('employeeId', unchosen);
              }}
            />
            <Select
              label={t('fields.employee')}
              data={[
                ...(ownCalendarOnly ? [] : [{ value: anyone, label: t('anyone') }]),
                ...staff
                  .filter(({ id }) => id === employeeId || gives(id, serviceId))
                  .map(({ id, name }) => ({ value: id, label: name })),
              ]}
              value={employeeId ?? anyone}
              error={form.errorAt('employeeId')}
              onChange={(id) => form.set('employeeId', id === anyone ? null : id)}
            />
          </FieldPair>
        )}
      </Loaded>
      <FormSection title={t('when')} hint={t('whenHint')}>
        <RecurringFields form={form} />
      </FormSection>
      <Textarea autosize minRows={2} label={t('kit:fields.notes')} {...form.field('notes')} />
    </FormSheet>
  );
}
