import { Alert, Anchor, Checkbox, Group, Select, SimpleGrid, Stack, Text } from '@mantine/core';
import { useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { dateSchema, idSchema } from '#core/schemas.ts';
import { addDays } from '#core/time/dates.ts';
import { wallTimeSchema } from '#core/time/hours.ts';
import { api, client } from '#kit/api/api.ts';
import { DateField } from '#kit/form/date-field.tsx';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { WallTimeInput } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useToday } from '#kit/page/use-now.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { LocationOption } from '#organisation/locations/schemas.ts';
import type { Appointment, AppointmentChanges } from '#scheduling/appointments/schemas.ts';
import { useOverrides } from '#scheduling/availability/ui/overrides.tsx';
import { instantAt } from '#scheduling/availability/ui/slot.ts';
import { useStaff } from '#scheduling/availability/ui/use-staff.ts';
import { useIsFree } from './use-is-free.ts';

/** `action` is keep, move, cancel, or the id of the colleague who takes over. */
type Plan = { action: string; date: string; time: string };
type Values = { employeeId: string; date: string; blocksDay: boolean; plans: Record<string, Plan> };
type Props = {
  location: LocationOption;
  date: string;
  employeeId: string | undefined;
  onClose: () => void;
};

const formSchema = z.object({
  employeeId: idSchema,
  date: dateSchema,
  plans: z.record(z.string(), z.object({ date: dateSchema, time: wallTimeSchema })),
});

/** One employee's day, reassigned, moved or cancelled in one go. */
export function SickDayDialog({
  location: { id: locationId, timeZone },
  onClose,
  ...opened
}: Props): ReactNode {
  const { t } = useTranslation('calendar');
  const { can, ownCalendarOnly } = useSession();
  const format = useFormat();
  const staff = useStaff(locationId);
  const today = useToday(timeZone);
  const services = useSuspenseQuery(api.services.lookup.queryOptions()).data.data;
  const overrides = useOverrides();
  const form = useSchemaForm<Values, void>({
    schema: formSchema,
    values: {
      employeeId: opened.employeeId ?? '',
      date: opened.date < today ? today : opened.date,
      blocksDay: can('calendar.create'),
      plans: {},
    },
    save,
    onSaved() {
      toastSaved(t('sick.done'));
      onClose();
    },
  });
  const { employeeId, date, plans, blocksDay }: Values = form.values;
  const query = useQuery(
    api.appointments.list.queryOptions({ input: { locationId, from: date, to: date } }),
  );
  const isHers = (item: { employeeId: string }): boolean => item.employeeId === employeeId;
  const visits = (query.data?.data ?? []).filter(
    ({ status, items }) => status === 'active' && items.some(isHers),
  );
  const classes = (
    useQuery(api.occurrences.list.queryOptions({ input: { locationId, from: date, to: date } }))
      .data?.data ?? []
  ).filter(isHers);
  const isFree = useIsFree(locationId, date);
  const planOf = ({ id, start }: Appointment): Plan =>
    plans[id] ?? { action: 'keep', date: addDays(date, 7), time: start.slice(11, 16) };

  function optionsFor(appointments: Appointment[]): Array<{ value: string; label: string }> {
    const needed = services.filter(({ id }) =>
      appointments.some(({ items }) => items.some((item) => isHers(item) && item.serviceId === id)),
    );
    const able = staff.filter(
      ({ id }) =>
        id !== employeeId &&
        needed.every((service) => service.employeeIds.includes(id)) &&
        appointments.every(({ items }) => items.filter(isHers).every((item) => isFree(id, item))),
    );
    return [
      ...(['keep', 'move', 'cancel'] as const).map((value) => ({
        value,
        label: t(`sick.${value}`),
      })),
      ...able.map(({ id, name }) => ({ value: id, label: t('sick.giveTo', { name }) })),
    ];
  }

  function changesOf(visit: Appointment): AppointmentChanges[] {
    const { id, version } = visit;
    const plan = planOf(visit);
    if (plan.action === 'keep' || plan.action === 'cancel') return [];
    if (plan.action === 'move')
      return [
        {
          id,
          version,
          start: instantAt(timeZone, plan.date, plan.time),
          allowCustomerClash: false,
        },
      ];
    return [
      {
        id,
        version,
        items: visit.items.map((item) =>
          isHers(item) ? { ...item, employeeId: plan.action } : item,
        ),
      },
    ];
  }

  async function save(values: Values): Promise<void> {
    const confirmed = overrides.confirmedFor(values);
    const cancellations = visits
      .filter((visit) => planOf(visit).action === 'cancel')
      .map(({ id }) => ({ id, reason: t('sick.reason') }));
    const changes = visits.flatMap(changesOf).map((change) => ({ ...change, ...confirmed }));
    await client.appointments.rearrange({ cancellations, changes });
    if (!blocksDay) return;
    const [start = '', end = ''] = [
      instantAt(timeZone, date, '00:00'),
      instantAt(timeZone, date, '24:00'),
    ];
    // It lies over whatever was left on the day.
    await client.blocks.create({
      locationId,
      employeeId,
      type: 'leave',
      start,
      end,
      keepBookings: true,
    });
  }

  return (
    <FormSheet
      form={form}
      title={t('sick.title')}
      submitLabel={t('sick.submit')}
      remedy={form.failure?.is('CUSTOMER_CLASH') && overrides.remedy(form)}
      onClose={onClose}
    >
      <SimpleGrid cols={2}>
        <Select
          required
          label={t('employee')}
          disabled={ownCalendarOnly}
          data={staff.map(({ id, name }) => ({ value: id, label: name }))}
          {...form.field('employeeId')}
          value={employeeId || null}
        />
        <DateField minDate={today} label={t('sick.date')} {...form.field('date')} />
      </SimpleGrid>
      {can('calendar.create') && (
        <Checkbox label={t('sick.blockDay')} {...form.toggle('blocksDay')} />
      )}
      {classes.map(({ id, start, eventName }) => (
        <Alert key={id} role="note" color="yellow" p="sm">
          {t('sick.leads', { event: eventName, time: format.wall(start, 'time') })}{' '}
          <Anchor
            inherit
            underline="always"
            renderRoot={(props) => (
              <Link to="/calendar" search={{ date, occurrence: id }} ignoreBlocker {...props} />
            )}
          >
            {t('sick.openEvent')}
          </Anchor>
        </Alert>
      ))}
      <Loaded query={query}>
        {() => (
          <>
            {employeeId && visits.length === 0 && (
              <Text size="sm" c="dimmed">
                {t('sick.none')}
              </Text>
            )}
            {visits.length > 1 && (
              <Select
                label={t('sick.all')}
                placeholder={t('sick.choose')}
                data={optionsFor(visits)}
                value={null}
                onChange={(action) =>
                  action &&
                  form.set(
                    'plans',
                    Object.fromEntries(
                      visits.map((visit) => [visit.id, { ...planOf(visit), action }]),
                    ),
                  )
                }
              />
            )}
            {visits.map((visit) => {
              const plan = planOf(visit);
              const path = `plans.${visit.id}`;
              return (
                <Stack key={visit.id} className="surface" p="sm" gap="xs">
                  <Text size="sm">
                    <b>
                      {format.wall(visit.start, 'time')} {visit.customerName}
                    </b>{' '}
                    · {visit.items.map((item) => item.serviceName).join(', ')}
                  </Text>
                  <Select
                    aria-label={t('sick.action', { name: visit.customerName })}
                    data={optionsFor([visit])}
                    value={plan.action}
                    error={form.failure?.data.appointmentId === visit.id && form.failure.message}
                    onChange={(action) => form.set(path, { ...plan, action })}
                  />
                  {plan.action === 'move' && (
                    <Group grow align="flex-start">
                      <DateField label={t('sick.newDate')} {...form.field(`${path}.date`)} />
                      <WallTimeInput label={t('sick.newTime')} {...form.field(`${path}.time`)} />
                    </Group>
                  )}
                </Stack>
              );
            })}
          </>
        )}
      </Loaded>
    </FormSheet>
  );
}
