import { addDays } from '#core/time/dates.ts';
import { dateInZone } from '#core/time/zones.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import type { NewTask } from '#relations/tasks/schemas.ts';
import { createTask } from '#relations/tasks/server/save-task.ts';
import { demoLocations } from './salon.ts';
import type { DemoSalon } from './seed-people.ts';

/** `from` and `to` count the demo's employees, and the owner is 0. */
const tasks: Array<NewTask & { from: number; to: number; inDays?: number }> = [
  {
    title: 'Order towels',
    description: 'We are down to the last dozen.',
    priority: 'high',
    from: 1,
    to: 0,
    inDays: -1,
  },
  { title: 'Call about the broken colour station', priority: 'urgent', from: 0, to: 0, inDays: 0 },
  { title: 'Approve next month’s hours', from: 5, to: 0, inDays: 4 },
  { title: 'Photograph the new gel shades', priority: 'low', from: 0, to: 3, inDays: 9 },
  { title: 'Sharpen the clippers', from: 0, to: 2 },
  { title: 'Change the window display', status: 'completed', from: 0, to: 1, inDays: -3 },
];

export async function seedTasks(scope: StaffScope, { employees }: DemoSalon): Promise<void> {
  const today = dateInZone(demoLocations.downtown.timeZone, scope.now);
  for (const { from, to, inDays, ...task } of tasks) {
    const actor = { ...scope.actor, id: employees[from]?.id ?? scope.actor.id };
    await createTask(
      { ...scope, actor },
      {
        ...task,
        assigneeId: employees[to]?.id,
        dueDate: inDays === undefined ? null : addDays(today, inDays),
      },
    );
  }
}
