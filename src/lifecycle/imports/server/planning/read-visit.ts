import { minuteOfDay, minutesPerDay } from '#core/time/dates.ts';
import type { Appointment } from '#scheduling/appointments/schemas.ts';
import { choices } from '../../rules/choices.ts';
import { readTimes } from '../../rules/read-dates.ts';
import type { Cells } from './cells.ts';
import type { Plan } from './plan.ts';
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

export function readVisit(plan: Plan, cells: Cells): VisitRow {
  const person = readPerson(plan, cells, 'customer');
  cells.needed('customer', person.name);
  const moment = cells.needed(
    'date',
    cells.moment(plan.setting.table.columns.has('date') ? 'date' : 'time'),
  );
  const times = cells.read('time', 'time', ({ cell }) => readTimes(cell));
  // Midnight beside a date is how a date alone is often written.
  const time = cells.needed(
    'time',
    times?.start ?? (moment.time === '00:00' ? undefined : moment.time),
  );
  const end = times?.end ?? cells.read('endTime', 'time', ({ cell }) => readTimes(cell))?.start;
  return {
    reference: cells.text('id'),
    person,
    start: { date: moment.value, time, offset: moment.offset },
    minutes:
      end === undefined || end === time
        ? cells.duration()
        : (minuteOfDay(end) - minuteOfDay(time) + minutesPerDay) % minutesPerDay,
    service: cells.needed('service', cells.line('service')),
    category: cells.line('category'),
    employee: cells.line('employee'),
    location: cells.line('location'),
    status: cells.choice('status', choices.visitStatus),
    price: cells.money('price'),
    isPaid: cells.flag('paid'),
    notes: readNotes(cells),
    cancellationReason: cells.text('cancellationReason'),
    createdAt: readCreatedAt(plan, cells),
  };
}
