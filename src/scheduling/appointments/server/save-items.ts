import { fitsInside, toProcessingColumns } from '#catalogue/services/rules/processing.ts';
import { firstPrice } from '#catalogue/services/rules/terms.ts';
import type { Timing } from '#catalogue/services/schemas.ts';
import { instantOf } from '#core/time/dates.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { type Choice, type Placed, spansOf } from '#scheduling/availability/rules/plan-visit.ts';
import type { ServiceChoice } from '#scheduling/availability/server/load-steps.ts';
import { holdSpans } from '#scheduling/availability/server/spans.ts';

/** One service of a visit, with the name and price that it keeps from now on. */
export type ItemChoice = Choice & {
  id?: string;
  serviceId: string;
  serviceName: string;
  price: number;
  vatRate: number;
};

export function toItemChoice(
  { employeeId, timing, service }: ServiceChoice,
  durationMinutes?: number,
): ItemChoice {
  return {
    employeeId,
    timing: withDuration(timing, durationMinutes),
    serviceId: service.id,
    serviceName: service.name,
    price: firstPrice(service),
    vatRate: service.vatRate,
  };
}

/** A processing gap that no longer fits is dropped, which holds the employee throughout. */
export function withDuration(
  timing: Timing,
  durationMinutes: number = timing.durationMinutes,
): Timing {
  const { bufferBeforeMinutes, bufferAfterMinutes, processing } = timing;
  return {
    durationMinutes,
    bufferBeforeMinutes,
    bufferAfterMinutes,
    processing: fitsInside(processing, durationMinutes) ? processing : null,
  };
}

export function timesOf(plan: ReadonlyArray<Placed<Choice>>): { startsAt: string; endsAt: string } {
  return {
    startsAt: instantOf(Math.min(...plan.map((placed) => placed.start))),
    endsAt: instantOf(Math.max(...plan.map((placed) => placed.end))),
  };
}

/** Writes a plan's items and holds its time. */
export async function insertItems(
  scope: Scope,
  appointmentId: string,
  plan: ReadonlyArray<Placed<ItemChoice>>,
): Promise<void> {
  const rows = plan.map(
    (
      {
        item: {
          timing: { processing, ...minutes },
          ...item
        },
      },
      position,
    ) => ({
      ...item,
      ...minutes,
      ...toProcessingColumns(processing),
      appointmentId,
      position,
    }),
  );
  await scope.db.insertInto('appointmentItems').values(rows).execute();
  await holdSpans(scope, appointmentId, spansOf(plan));
}
