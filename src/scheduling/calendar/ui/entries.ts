// Everything on the calendar in one shape, so that the grid, the drag and the day sheet know no kinds.
import type { TFunction } from 'i18next';
import { client } from '#kit/api/api.ts';
import { changesFromDrag, type Drag } from '#scheduling/appointments/rules/drag.ts';
import type { Appointment } from '#scheduling/appointments/schemas.ts';
import { shiftOnWall } from '#scheduling/availability/rules/repeat.ts';
import type { Confirmations } from '#scheduling/availability/schemas.ts';
import type { Reach } from '#scheduling/availability/ui/reach.tsx';
import type { Block } from '#scheduling/blocks/schemas.ts';
import type { Occurrence } from '#scheduling/events/schemas.ts';
import { describeSeats } from '#scheduling/events/ui/describe-seats.ts';

export type Move = Omit<Drag, 'itemId'>;
export type MoveOptions = Confirmations & { reach?: Reach };
export type Mark = {
  kind:
    | 'alert'
    | 'overbooked'
    | 'held'
    | 'completed'
    | 'paid'
    | 'deposit'
    | 'owed'
    | 'new'
    | 'repeating'
    | 'online'
    | 'noted';
  label: string;
};

/** The address parameter that opens each kind of record. */
export type Opened = { open: string } | { block: string } | { occurrence: string };

export type Entry = {
  id: string;
  opens: Opened;
  start: string;
  end: string;
  employeeId: string;
  employeeName: string;
  resourceIds: string[];
  title: string;
  subtitle: string;
  notes: string | null;
  look: 'booked' | 'held' | 'blocked' | 'struck';
  marks: Mark[];
  /** The processing gap, in hundredths of the card's height. */
  gap?: { top: number; height: number };
  isInSeries: boolean;
  /** A move and its undo end where they began, and the dragged card must still be drawn again. */
  version: number;
  /** Saves a move, and returns the function that takes it back. Absent if it cannot be moved. */
  move?: (move: Move, options: MoveOptions) => Promise<() => Promise<unknown>>;
};

type Words = TFunction<['calendar', 'appointments', 'blocks', 'events']>;

export function appointmentEntries(appointment: Appointment, timeZone: string, t: Words): Entry[] {
  const { id, status, customerName, start, items } = appointment;
  const isStruck = status === 'cancelled' || status === 'no-show';
  const names = [customerName, ...appointment.companions.map(({ name }) => name)].join(' + ');

  async function move(drag: Drag, options: MoveOptions): Promise<() => Promise<unknown>> {
    const { version } = await client.appointments.update({
      ...changesFromDrag(appointment, drag, timeZone),
      allowCustomerClash: false,
      ...options,
    });
    return () =>
      client.appointments.update({
        id,
        version,
        start,
        items,
        reach: options.reach,
        overbook: appointment.overbooked,
      });
  }

  return items.map((item) => ({
    id: item.id,
    opens: { open: id },
    start: item.start,
    end: item.end,
    employeeId: item.employeeId,
    employeeName: item.employeeName,
    resourceIds: item.resourceIds,
    title: isStruck ? `✕ ${names} (${t(`appointments:status.${status}`)})` : names,
    subtitle: item.serviceName,
    notes: [appointment.customerAlert, appointment.notes].filter(Boolean).join(' · '),
    look: isStruck ? 'struck' : appointment.heldUntil ? 'held' : 'booked',
    marks: marksOf(appointment, t),
    gap: item.processing
      ? {
          top: (100 * item.processing.startsAfterMinutes) / item.durationMinutes,
          height: (100 * item.processing.minutes) / item.durationMinutes,
        }
      : undefined,
    version: appointment.version,
    isInSeries: appointment.seriesId !== null,
    move:
      status === 'active'
        ? (moved, options) => move({ ...moved, itemId: item.id }, options)
        : undefined,
  }));
}

export function blockEntry(block: Block, employeeName: string, timeZone: string, t: Words): Entry {
  const { id, start, end, employeeId, name } = block;
  const type = t(`blocks:type.${block.type}`);
  return {
    id,
    start,
    end,
    employeeId,
    employeeName,
    opens: { block: id },
    resourceIds: [],
    title: name ?? type,
    subtitle: name ? type : '',
    notes: null,
    look: 'blocked',
    marks: block.seriesId ? [{ kind: 'repeating', label: t('marks.repeating') }] : [],
    version: block.version,
    isInSeries: block.seriesId !== null,
    async move(moved, options) {
      const { version } = await client.blocks.update({
        ...options,
        id,
        version: block.version,
        employeeId: moved.employeeId,
        start: shiftOnWall(timeZone, start, moved.movedMinutes),
        end: shiftOnWall(timeZone, end, moved.movedMinutes + moved.grownMinutes),
      });
      return () =>
        client.blocks.update({
          id,
          version,
          start,
          end,
          employeeId,
          reach: options.reach,
          overbook: block.overbooked,
        });
    },
  };
}

export function occurrenceEntry(occurrence: Occurrence, timeZone: string, t: Words): Entry {
  const {
    id,
    start,
    end,
    employeeId,
    employeeName,
    resourceIds,
    eventName,
    durationMinutes,
    overbooked,
  } = occurrence;
  const isCancelled = occurrence.status === 'cancelled';
  const isInSeries = occurrence.seriesId !== null;

  async function move(moved: Move, options: MoveOptions): Promise<() => Promise<unknown>> {
    const { version } = await client.occurrences.update({
      ...options,
      id,
      version: occurrence.version,
      employeeId: moved.employeeId,
      start: shiftOnWall(timeZone, start, moved.movedMinutes),
      durationMinutes: durationMinutes + moved.grownMinutes,
    });
    const back = { id, version, start, durationMinutes, employeeId };
    return () => client.occurrences.update({ ...back, reach: options.reach, overbook: overbooked });
  }

  const marks = { overbooked, repeating: isInSeries };
  return {
    id,
    start,
    end,
    employeeId,
    employeeName,
    resourceIds,
    isInSeries,
    version: occurrence.version,
    opens: { occurrence: id },
    title: isCancelled ? `✕ ${eventName} (${t('appointments:status.cancelled')})` : eventName,
    subtitle: describeSeats(occurrence),
    notes: null,
    look: isCancelled ? 'struck' : 'booked',
    marks: (['overbooked', 'repeating'] as const)
      .filter((kind) => marks[kind])
      .map((kind) => ({ kind, label: t(`marks.${kind}`) })),
    move: isCancelled ? undefined : move,
  };
}

function marksOf(appointment: Appointment, t: Words): Mark[] {
  const kinds = {
    overbooked: appointment.overbooked,
    held: appointment.heldUntil !== null,
    completed: appointment.status === 'completed' && appointment.paymentStatus !== 'paid',
    paid: appointment.paymentStatus === 'paid',
    deposit: appointment.paymentStatus === 'deposit',
    owed: appointment.paymentStatus === 'owed',
    new: appointment.firstVisit,
    repeating: appointment.seriesId !== null,
    online: appointment.source === 'online',
    noted: appointment.notes !== null,
  };
  const shown = (
    [
      'overbooked',
      'held',
      'completed',
      'paid',
      'deposit',
      'owed',
      'new',
      'repeating',
      'online',
      'noted',
    ] as const
  ).filter((kind) => kinds[kind]);
  const alert: Mark[] = appointment.customerAlert
    ? [{ kind: 'alert', label: appointment.customerAlert }]
    : [];
  return [...alert, ...shown.map((kind) => ({ kind, label: t(`marks.${kind}`) }))];
}
