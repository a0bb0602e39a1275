import { allOf, pageOf } from '#core/schemas.ts';
import { dateInZone } from '#core/time/zones.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { listAppointments } from '#scheduling/appointments/server/read-appointments.ts';
import { type CalendarQuery, workingDaySchema } from '#scheduling/availability/schemas.ts';
import { listWorkingDays } from '#scheduling/availability/server/list-working-days.ts';
import { listOccurrences } from '#scheduling/events/server/read-occurrences.ts';
import {
  atLocationSchema,
  attentionSchema,
  checklistSchema,
  classLineSchema,
  unpaidQuerySchema,
  visitLineSchema,
} from '../schemas.ts';
import { listUnpaidVisits, readAttention } from './attention.ts';
import { readChecklist } from './checklist.ts';

/** Each panel has its own right, which gives today and nothing more. */
export const homeRouter = {
  schedule: operation({
    method: 'GET',
    path: '/home/schedule',
    summary: 'Today’s appointments at a location',
    right: 'home.schedule',
    input: atLocationSchema,
    output: allOf(visitLineSchema),
    run: async (scope, input) => listAppointments(scope, await today(scope, input)),
  }),
  classes: operation({
    method: 'GET',
    path: '/home/classes',
    summary: 'Today’s dates of events at a location',
    right: 'home.schedule',
    input: atLocationSchema,
    output: allOf(classLineSchema),
    run: async (scope, input) =>
      listOccurrences(scope, { ...(await today(scope, input)), includeCancelled: false }),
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
  attention: operation({
    method: 'GET',
    path: '/home/attention',
    summary: 'Counts of what needs attention, each null without the right to it',
    right: 'signedIn',
    input: atLocationSchema,
    output: attentionSchema,
    run: readAttention,
  }),
  unpaid: operation({
    method: 'GET',
    path: '/home/unpaid-visits',
    summary: 'The visits of the last 30 days that have not been rung up',
    right: ['finance.sell', 'finance.view'],
    input: unpaidQuerySchema,
    output: pageOf(visitLineSchema),
    run: listUnpaidVisits,
  }),
  checklist: operation({
    method: 'GET',
    path: '/home/checklist',
    summary: 'The steps to a first online booking that have been taken',
    right: 'services.create',
    input: noInput,
    output: checklistSchema,
    run: readChecklist,
  }),
};

async function today(scope: Scope, { locationId }: { locationId: string }): Promise<CalendarQuery> {
  const date = dateInZone((await readLocation(scope, { id: locationId })).timeZone, scope.now);
  return { locationId, from: date, to: date };
}
