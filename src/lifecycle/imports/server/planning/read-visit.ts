import { minuteOfDay, minutesPerDay, wallTimeOf } from '#core/time/dates.ts';
import type { Appointment } from '#scheduling/appointments/schemas.ts';
import { choices } from '../../rules/choices.ts';
import { readTimes } from '../../rules/read-dates.ts';
import type { Cells } from './cells.ts';
import type { Plan } from './plan.ts';
import { readMinutes } from './read-duration.ts';
import { type Person, readNotes, readPerson } from './read-person.ts';
import { readCreatedAt, type WallTime } from './read-time.ts';

/** One service of a visit, as a row says it. */
export type VisitRow = {
  reference?: string;
  person: Person;
  start: WallTime;
  minutes?: number;
  service: string;
  category?: string;
  employee?: string;
  location?: string;
  status?: Appointment['status'];
  price?: number;
  isPaid?: boolean;
  notes?: string;
  cancellationReason?: string;
  createdAt?: string;
};

const statuses = ['active', 'completed', 'cancelled', 'no-show'] as const;
const halfDay = minutesPerDay / 2;

export function readVisit(plan: Plan, cells: Cells): VisitRow {
  const person = readPerson(plan, cells, 'customer');
  cells.needed('customer', person.name);
  const moment = cells.needed(
    'date',
    cells.moment(plan.setting.table.columns.has('date') ? 'date' : 'time'),
  );
  const times = cells.read('time', 'time', ({ cell }) => readTimes(cell));
  // Midnight beside a date is how a date alone is often written.
  const written = cells.needed(
    'time',
    times?.start ?? (moment.time === '00:00' ? undefined : moment.time),
  );
  const time = inItsHalf(plan, written, cells.text('time'));
  const until = times?.end ?? cells.read('endTime', 'time', ({ cell }) => readTimes(cell))?.start;
  const endText = cells.text(times?.end === undefined ? 'endTime' : 'time');
  const end =
    until === undefined || until >= time
      ? until
      : time > written && until < '12:00'
        ? inAfternoon(until)
        : inItsHalf(plan, until, time < '13:00' ? endText : '');
  return {
    reference: cells.text('id'),
    person,
    start: { date: moment.value, time, offset: moment.offset },
    minutes:
      end === undefined || end === time
        ? readMinutes(plan, cells)
        : (minuteOfDay(end) - minuteOfDay(time) + minutesPerDay) % minutesPerDay,
    service: cells.needed('service', cells.line('service')),
    category: cells.line('category'),
    employee: cells.line('employee'),
    location: cells.line('location'),
    status: cells.state('status', choices.visitStatus, statuses, (status) =>
      plan.t(`values.visitStatus.${status}`),
    ),
    price: cells.money('price'),
    isPaid: cells.flag('paid'),
    notes: readNotes(cells),
    cancellationReason: cells.text('cancellationReason'),
    createdAt: readCreatedAt(plan, cells),
  };
}

/** `2:30`, with no zero before it and no am after it, is more likely the afternoon than the night. */
function inItsHalf(plan: Plan, time: string, text = ''): string {
  const isBare = [
    ...text.matchAll(/(?<![\d:.,])([1-6])[:.](\d\d)(?::\d\d)?(?![\d:.]| ?[ap])/gi),
  ].some(([, hour, minute]) => `0${hour}:${minute}` === time);
  if (!isBare) return time;
  const answer = plan.ask('dayHalf', () => ({
    required: true,
    text: plan.t('questions.dayHalf', { value: time.slice(1) }),
    options: [
      { value: 'pm', label: inAfternoon(time) },
      { value: 'am', label: time },
    ],
  }));
  return answer === 'pm' ? inAfternoon(time) : time;
}

function inAfternoon(time: string): string {
  return wallTimeOf(minuteOfDay(time) + halfDay);
}
