import { Alert, Anchor, Badge, Divider, Group, Stack, Text } from '@mantine/core';
import { IconHourglass } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPhone } from '#core/phone.ts';
import { api } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Initials } from '#kit/page/person.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { CustomerAlert } from '#relations/customers/ui/customer-alert.tsx';
import type { Appointment } from '../schemas.ts';
import { StatusBadge } from './status-badge.tsx';

export function Facts({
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
      {appointment.companions.length > 0 && (
        <Text size="sm">
          {t('details.companions', {
            names: appointment.companions.map(({ name }) => name).join(', '),
          })}
        </Text>
      )}
      <CustomerAlert text={appointment.customerAlert} />
      {appointment.heldUntil && (
        <Alert role="note" color="yellow" p="xs" icon={<IconHourglass size={18} />}>
          {t('details.held', { time: format.wall(appointment.heldUntil, 'dateTime') })}
        </Alert>
      )}
      <Group gap="xs">
        <StatusBadge status={status} />
        {appointment.source === 'online' && <Badge color="gray">{t('details.online')}</Badge>}
        {appointment.source === 'import' && (
          // What was paid before the import has no sale to show for it.
          <Badge color="gray">
            {t(appointment.paymentStatus === 'paid' ? 'details.importedPaid' : 'details.imported')}
          </Badge>
        )}
        {appointment.overbooked && <Badge color="red">{t('details.overbooked')}</Badge>}
        {appointment.occasionNumber !== null && (
          <Badge color="gray">
            {t('details.occasion', {
              number: appointment.occasionNumber,
              total: appointment.totalOccasions ?? 0,
            })}
          </Badge>
        )}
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
            <Text fw={550}>
              {item.serviceName}
              {item.priceType !== 'basic' && ` · ${t(`priceType.${item.priceType}`)}`}
            </Text>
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
  appointment: { id, customerId, customerName, firstVisit },
}: {
  appointment: Appointment;
}): ReactNode {
  const { t } = useTranslation('appointments');
  const record = useQuery(api.appointments.history.queryOptions({ input: { id } })).data?.customer;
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
        {customerId !== null && record && (
          <Group gap="xs">
            <Text size="sm" c="dimmed">
              {firstVisit ? t('details.firstVisit') : t('details.record', record)}
            </Text>
            {record.noShows > 0 && (
              <Badge color="red">{t('details.noShows', { count: record.noShows })}</Badge>
            )}
          </Group>
        )}
        {customer && (
          <Group gap="md" fz="sm" style={{ rowGap: 6 }}>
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
