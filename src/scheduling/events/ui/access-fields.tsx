import { CloseButton, Group, Switch, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { accessOf } from '#catalogue/services/rules/access.ts';
import { unique } from '#core/collections.ts';
import { DirectLink } from '#kit/form/direct-link.tsx';
import { Fold } from '#kit/form/fold.tsx';
import type { SchemaForm } from '#kit/form/use-schema-form.ts';
import { useSession } from '#kit/session/use-session.ts';
import { CustomerPicker, type PickedCustomer } from '#relations/customers/ui/customer-picker.tsx';
import { accessFlags, type Event, type EventFields } from '../schemas.ts';

export function AccessFields({
  form,
  event,
}: {
  form: SchemaForm<EventFields>;
  event?: Event;
}): ReactNode {
  const { t } = useTranslation(['events', 'services']);
  const { bookingUrl } = useSession().company;
  const { onlyDedicatedUsers, dedicatedUsers } = form.values;
  const [picked, setPicked] = useState<PickedCustomer[]>([]);
  const nameOf = (id: string): string =>
    picked.find((customer) => customer.id === id)?.name ??
    event?.dedicatedNames[event.dedicatedUsers.indexOf(id)] ??
    '';

  function add(customer: PickedCustomer | null): void {
    if (!customer?.id) return;
    setPicked([...picked, customer]);
    form.set('dedicatedUsers', unique([...dedicatedUsers, customer.id]));
  }

  return (
    <Fold
      form={form}
      paths={['dedicatedUsers']}
      title={t('fields.access')}
      summary={
        onlyDedicatedUsers && form.values.active
          ? t('flags.onlyDedicatedUsers')
          : t(`services:access.${accessOf(form.values)}`)
      }
    >
      {accessFlags.map((flag) => (
        <Switch key={flag} label={t(`flags.${flag}`)} {...form.toggle(flag)} />
      ))}
      {onlyDedicatedUsers && (
        <>
          {dedicatedUsers.map((id) => (
            <Group key={id} justify="space-between" wrap="nowrap">
              <Text size="sm">{nameOf(id)}</Text>
              <CloseButton
                aria-label={t('fields.removeDedicated', { name: nameOf(id) })}
                onClick={() =>
                  form.set(
                    'dedicatedUsers',
                    dedicatedUsers.filter((other) => other !== id),
                  )
                }
              />
            </Group>
          ))}
          <CustomerPicker
            storedOnly
            label={t('fields.addDedicated')}
            value={null}
            error={form.errorAt('dedicatedUsers')}
            onChange={add}
          />
        </>
      )}
      {event && form.values.hidden && <DirectLink url={`${bookingUrl}/events/${event.id}`} />}
    </Fold>
  );
}
