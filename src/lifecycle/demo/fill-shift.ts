import type { Range } from '#core/time/ranges.ts';
import type { Chance } from './chance.ts';
import type { DemoSalon } from './seed-people.ts';

type Post = { locationId: string; employeeId: string };
export type Slot = Post & { service: DemoSalon['services'][number]; start: number };

/** Services one after another, with gaps. `busyness` is the chance that a free time is taken. */
export function fillShift(
  salon: DemoSalon,
  chance: Chance,
  { shift, busyness, ...post }: Post & { shift: Range; busyness: number },
): Slot[] {
  const services = salon.services.filter(({ employeeIds }) =>
    employeeIds.includes(post.employeeId),
  );
  const slots: Slot[] = [];
  for (let start = shift.start; start < shift.end;) {
    const service = chance.pick(services);
    const end = start + service.durationMinutes + service.bufferAfterMinutes;
    const isTaken = end <= shift.end && chance.happens(busyness);
    if (isTaken) slots.push({ ...post, service, start });
    start = isTaken ? end : start + 45;
  }
  return slots;
}
