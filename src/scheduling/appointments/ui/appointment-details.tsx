import { Anchor, Badge, Button, Divider, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPhone } from '#core/phone.ts';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Initials } from '#kit/page/person.tsx';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useLocations } from '#organisation/locations/ui/current-location.tsx';
import { CustomerAlert } from '#relations/customers/ui/customer-alert.tsx';
import type { Appointment } from '../schemas.ts';
import { BookingDialog } from './booking-dialog.tsx';
import { CancelDialog } from './cancel-dialog.tsx';
import { StatusBadge } from './status-badge.tsx';

export function AppointmentDetails({
  id,
  onClose,
}: {
  id: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('appointments');
  const { can } = useSession();
  const query = useQuery(api.appointments.get.queryOptions({ input: { id }, gcTime: 0 }));
  const [action, setAction] = useState<'edit' | 'cancel' | null>(null);
  const appointment = query.data;
  const location = useLocations().find((candidate) => candidate.id === appointment?.locationId);

  return (
    <Sheet title={t('details.title')} onClose={onClose}>
      <SheetBody>
        <Loaded query={query}>
          {(loaded) => <Facts appointment={loaded} locationName={location?.name} />}
        </Loaded>
      </SheetBody>
      {appointment?.status === 'active' && can('calendar.edit') && (
        <SheetFooter>
          <Button variant="subtle" color="red" mr="auto" onClick={() => setAction('cancel')}>
            {t('cancel.action')}
          </Button>
          {location && <Button onClick={() => setAction('edit')}>{t('details.edit')}</Button>}
        </SheetFooter>
      )}
      <Suspense>
        {appointment && location && action === 'edit' && (
          <BookingDialog
            location={location}
            appointment={appointment}
            onClose={() => setAction(null)}
          />
        )}
        {appointment && action === 'cancel' && (
          <CancelDialog
            appointment={appointment}
            onCancelled={onClose}
            onClose={() => setAction(null)}
          />
        )}
      </Suspense>
    </Sheet>
  );
}

function Facts({
  appointment,
  locationName,
}: {
  appointment: Appointment;
  locationName?: string;
}): ReactNode {
  const { t } = useTranslation(['appointments', 'kit']);
  const format = useFormat();
  const { start, end, status, items, currency, notes, cancellationReason } = appointment;
  return (
    <>
      <CustomerFacts appointment={appointment} />
      <CustomerAlert text={appointment.customerAlert} />
      <Group gap="xs">
        <StatusBadge status={status} />
        {appointment.source === 'online' && <Badge color="gray">{t('details.online')}</Badge>}
        {cancellationReason && <Text size="sm">{cancellationReason}</Text>}
      </Group>
      <div>
        <Text fw={550}>{format.wall(start, 'longDate')}</Text>
        <Text c="dimmed" size="sm">
          {[format.wallRange(start, end, 'time'), locationName].filter(Boolean).join(' · ')}
        </Text>
      </div>
      <Divider />
      {items.map((item) => (
        <Group key={item.id} justify="space-between" align="flex-start" wrap="nowrap">
          <div>
            <Text fw={550}>{item.serviceName}</Text>
            <Text c="dimmed" size="sm">
              {format.wall(item.start, 'time')} · {format.duration(item.durationMinutes)} ·{' '}
              {item.employeeName}
            </Text>
          </div>
          <Text className="numeric">{format.money(item.price, currency)}</Text>
        </Group>
      ))}
      <Divider />
      <Group justify="space-between">
        <Text fw={620}>{t('details.total')}</Text>
        <Text fw={620} className="numeric">
          {format.money(
            items.reduce((sum, item) => sum + item.price, 0),
            currency,
          )}
        </Text>
      </Group>
      {notes && (
        <div>
          <Text c="dimmed" size="sm">
            {t('kit:fields.notes')}
          </Text>
          <Text style={{ whiteSpace: 'pre-wrap' }}>{notes}</Text>
        </div>
      )}
    </>
  );
}

function CustomerFacts({
  appointment: { customerId, customerName },
}: {
  appointment: Appointment;
}): ReactNode {
  const { t } = useTranslation('appointments');
  const maySee = useSession().can('customers.view');
  const customer = useQuery(
    api.customers.get.queryOptions({
      input: { id: customerId ?? '' },
      enabled: maySee && customerId !== null,
    }),
  ).data;
  return (
    <Group wrap="nowrap" align="flex-start">
      <Initials name={customerName} size={48} />
      <Stack gap={2} miw={0}>
        <Text fw={620} size="lg">
          {customerName}
        </Text>
        {customerId === null && (
          <Text size="sm" c="dimmed">
            {t('details.guest')}
          </Text>
        )}
        {customer && (
          <Group gap="md" fz="sm">
            {customer.phone && (
              <Anchor inherit href={`tel:${customer.phone}`}>
                {formatPhone(customer.phone)}
              </Anchor>
            )}
            {customer.email && (
              <Anchor inherit href={`mailto:${customer.email}`}>
                {customer.email}
              </Anchor>
            )}
            <Anchor
              inherit
              renderRoot={(props) => (
                <Link to="/customers" search={{ open: customer.id }} {...props} />
              )}
            >
              {t('details.openCustomer')}
            </Anchor>
          </Group>
        )}
      </Stack>
    </Group>
  );
}
