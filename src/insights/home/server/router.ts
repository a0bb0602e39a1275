import { z } from 'zod';
import { allOf, idSchema } from '#core/schemas.ts';
import { dateInZone } from '#core/time/zones.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import { operation } from '#platform/operations/operation.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { appointmentSchema } from '#scheduling/appointments/schemas.ts';
import { listAppointments } from '#scheduling/appointments/server/read-appointments.ts';
import { type CalendarQuery, workingDaySchema } from '#scheduling/availability/schemas.ts';
import { listWorkingDays } from '#scheduling/availability/server/list-working-days.ts';

const atLocationSchema = z.object({ locationId: idSchema });
const lineSchema = appointmentSchema
  .pick({ id: true, start: true, customerName: true, customerAlert: true })
  .extend({
    items: z.array(
      appointmentSchema.shape.items.element.pick({ serviceName: true, employeeName: true }),
    ),
  });

/** Each panel has its own right, which gives today and nothing more. */
export const homeRouter = {
  schedule: operation({
    method: 'GET',
    path: '/home/schedule',
    summary: 'Today’s appointments at a location',
    right: 'home.schedule',
    input: atLocationSchema,
    output: allOf(lineSchema),
    run: async (scope, input) => listAppointments(scope, await today(scope, input)),
  }),
  working: operation({
    method: 'GET',
    path: '/home/working',
    summary: 'Who works at a location today',
    right: 'home.employees',
    input: atLocationSchema,
    output: allOf(workingDaySchema),
    run: async (scope, input) => listWorkingDays(scope, await today(scope, input)),
  }),
};

async function today(scope: Scope, { locationId }: { locationId: string }): Promise<CalendarQuery> {
  const date = dateInZone((await readLocation(scope, { id: locationId })).timeZone, scope.now);
  return { locationId, from: date, to: date };
}
