// Visits that were agreed elsewhere. They are taken as they are, many at a time, and tell nobody.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { durationSchema, priceTypes, type Timing } from '#catalogue/services/schemas.ts';
import { findServices } from '#catalogue/services/server/read-services.ts';
import { unique } from '#core/collections.ts';
import {
  amountSchema,
  instantSchema,
  nameSchema,
  notesSchema,
  percentSchema,
} from '#core/schemas.ts';
import { epochMinute, instantOf } from '#core/time/dates.ts';
import { merge, overlaps, type Range } from '#core/time/ranges.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import { insertMany } from '#platform/database/insert-many.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { recordChanges } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { addVisitRatings, dropVisitRatings } from '#relations/customers/server/ratings.ts';
import { forcePlan, spansOf } from '#scheduling/availability/rules/plan-visit.ts';
import { claimTime } from '#scheduling/availability/server/claim-time.ts';
import { holdClaim, loadBusyTime, lockTime } from '#scheduling/availability/server/spans.ts';
import { appointmentStatuses } from '../schemas.ts';
import { appointmentSubject } from './read-appointments.ts';
import { visitStars } from './sync-rating.ts';

export const carriedVisitSchema = z.object({
  locationId: z.string(),
  customerId: z.string().nullable(),
  guestName: nameSchema.nullable(),
  start: instantSchema,
  status: z.enum(appointmentStatuses),
  isPaid: z.boolean(),
  notify: z.boolean(),
  notes: notesSchema.optional(),
  cancellationReason: notesSchema.optional(),
  createdAt: z.string().optional(),
  source: z.enum(['staff', 'online']).optional(),
  items: z.array(
    z.object({
      serviceId: z.string(),
      serviceName: nameSchema,
      employeeId: z.string(),
      durationMinutes: durationSchema,
      price: amountSchema,
      priceType: z.enum(priceTypes),
      vatRate: percentSchema,
    }),
  ),
});
export type CarriedVisit = z.infer<typeof carriedVisitSchema>;

type Step = CarriedVisit['items'][number] & { timing: Timing };
type Timed = CarriedVisit & {
  id: string;
  steps: Step[][];
  range: Range;
  spans: ReturnType<typeof spansOf>;
};

// The other product's times are final, so nothing is held around them.
const noBuffers = { bufferBeforeMinutes: 0, bufferAfterMinutes: 0 };

/** Returns their ids. One that clashes is marked as overbooked. */
export async function carryOverVisits(
  scope: Scope,
  carried: readonly CarriedVisit[],
): Promise<string[]> {
  const items = carried.flatMap((visit) => visit.items);
  await lockTime(scope);
  await requireLive(
    scope,
    'locations',
    unique(carried.map((visit) => visit.locationId)),
    'locationId',
  );
  await requireLive(
    scope,
    'customers',
    unique(carried.flatMap((visit) => visit.customerId ?? [])),
    'customerId',
  );
  await requireLive(scope, 'services', unique(items.map((item) => item.serviceId)), 'service');
  await requireLive(scope, 'employees', unique(items.map((item) => item.employeeId)), 'employeeId');

  const visits = carried.map(withTimes);
  const holding = visits.filter(({ status }) => status === 'active' || status === 'completed');
  const past = holding.filter(({ range }) => range.end <= epochMinute(scope.now));
  const clashing = await findClashes(scope, past);
  await insertVisits(scope, visits, clashing);
  await insertMany(
    scope.db,
    'spans',
    past.flatMap(({ id, spans }) =>
      spans.map(({ employeeId, start, end }) => ({
        appointmentId: id,
        employeeId,
        startsAt: instantOf(start),
        endsAt: instantOf(end),
        overbooked: clashing.has(id),
      })),
    ),
  );
  for (const visit of holding) if (!past.includes(visit)) await holdAhead(scope, visit);

  await addVisitRatings(
    scope,
    visits.flatMap(({ id, customerId, status, start }) => {
      const stars = visitStars[status];
      return customerId && stars ? { appointmentId: id, customerId, stars, createdAt: start } : [];
    }),
  );
  await recordChanges(
    scope,
    appointmentSubject,
    'created',
    visits.map(({ id, customerId, start, status, source = 'import' }) => ({
      id,
      customerId,
      after: { start, status, source },
    })),
  );
  return visits.map(({ id }) => id);
}

/** For visits that nothing has happened to since. Their items and their time go with them. */
export async function takeBackVisits(scope: Scope, ids: readonly string[]): Promise<void> {
  await lockTime(scope);
  await dropVisitRatings(scope, ids);
  const removed = await scope.db
    .deleteFrom('appointments')
    .where(isAnyOf('id', ids))
    .returning('id')
    .execute();
  await recordChanges(scope, appointmentSubject, 'deleted', removed);
}

function withTimes(visit: CarriedVisit): Timed {
  const start = epochMinute(visit.start);
  const steps = visit.items.map((item) => [
    { ...item, timing: { ...noBuffers, durationMinutes: item.durationMinutes, processing: null } },
  ]);
  const plan = forcePlan(start, steps);
  return {
    ...visit,
    id: randomUUID(),
    steps,
    range: { start, end: plan.at(-1)?.end ?? start },
    spans: spansOf(plan),
  };
}

async function findClashes(scope: Scope, visits: readonly Timed[]): Promise<Set<string>> {
  const clashing = new Set<string>();
  const spans = visits.flatMap((visit) => visit.spans);
  if (spans.length === 0) return clashing;
  const busy = await loadBusyTime(scope, unique(spans.map((span) => span.employeeId)), {
    start: Math.min(...spans.map((span) => span.start)),
    end: Math.max(...spans.map((span) => span.end)),
  });
  for (const { id, spans: own } of visits) {
    if (own.some(({ employeeId, start, end }) => overlaps(busy.get(employeeId) ?? [], start, end)))
      clashing.add(id);
    for (const { employeeId, ...range } of own)
      busy.set(employeeId, merge([...(busy.get(employeeId) ?? []), range]));
  }
  return clashing;
}

/** A visit to come needs its rooms and its place too. */
async function holdAhead(
  scope: Scope,
  { id, locationId, range, steps, items }: Timed,
): Promise<void> {
  const services = await findServices(
    scope,
    items.map((item) => item.serviceId),
  );
  const claim = await claimTime(
    scope,
    await readLocation(scope, { id: locationId }),
    range.start,
    steps.map((choices) =>
      choices.map((choice) => ({
        ...choice,
        resources: services.find((service) => service.id === choice.serviceId)?.resources,
      })),
    ),
    { ignoreHours: true, overbook: true },
  );
  await holdClaim(scope, { appointmentId: id }, claim);
  if (claim.overbooked)
    await scope.db
      .updateTable('appointments')
      .set({ overbooked: true })
      .where('id', '=', id)
      .execute();
}

async function insertVisits(
  scope: Scope,
  visits: readonly Timed[],
  clashing: ReadonlySet<string>,
): Promise<void> {
  const { defaultCurrency: currency } = await readCompany(scope);
  const now = scope.now.toISOString();
  await insertMany(
    scope.db,
    'appointments',
    visits.map(({ id, locationId, customerId, guestName, range, status, notify, ...visit }) => ({
      id,
      locationId,
      customerId,
      guestName,
      status,
      currency,
      notify,
      source: visit.source ?? ('import' as const),
      startsAt: instantOf(range.start),
      endsAt: instantOf(range.end),
      paymentStatus: visit.isPaid ? ('paid' as const) : ('unpaid' as const),
      overbooked: clashing.has(id),
      notes: visit.notes ?? null,
      cancellationReason: status === 'cancelled' ? (visit.cancellationReason ?? null) : null,
      cancelledAt:
        status === 'cancelled' ? instantOf(Math.min(range.start, epochMinute(now))) : null,
      createdAt: visit.createdAt ?? instantOf(Math.min(range.start, epochMinute(now))),
      updatedAt: now,
    })),
  );
  await insertMany(
    scope.db,
    'appointmentItems',
    visits.flatMap(({ id, items }) =>
      items.map((item, position) => ({ ...item, ...noBuffers, position, appointmentId: id })),
    ),
  );
}
