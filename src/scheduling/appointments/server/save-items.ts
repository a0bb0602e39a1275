import { instalmentsOf } from '#catalogue/services/rules/payment-schedule.ts';
import { toProcessingColumns } from '#catalogue/services/rules/processing.ts';
import { AppError } from '#core/errors.ts';
import { instantOf } from '#core/time/dates.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Choice } from '#scheduling/availability/rules/plan-visit.ts';
import type { ServiceChoice } from '#scheduling/availability/server/load-steps.ts';
import { type Claim, holdClaim } from '#scheduling/availability/server/spans.ts';
import type { Appointment } from '../schemas.ts';

/** One service of a visit, with the name and price that it keeps from now on. A stored one has its `id`. */
export type ItemChoice = Omit<ServiceChoice, 'service'> & { id?: string };

export function timesOf({ plan, overbooked }: Claim<Choice>): {
  startsAt: string;
  endsAt: string;
  overbooked: boolean;
} {
  return {
    startsAt: instantOf(Math.min(...plan.map((placed) => placed.start))),
    endsAt: instantOf(Math.max(...plan.map((placed) => placed.end))),
    overbooked,
  };
}

/** Writes a claim's items and holds its time. */
export async function insertItems(
  scope: Scope,
  appointmentId: string,
  claim: Claim<ItemChoice>,
): Promise<void> {
  const rows = claim.plan.map(({ item }, position) => {
    const {
      id,
      serviceId,
      serviceName,
      employeeId,
      price,
      priceType,
      vatRate,
      timing: { processing, ...minutes },
    } = item;
    return {
      id,
      serviceId,
      serviceName,
      employeeId,
      price,
      priceType,
      vatRate,
      ...minutes,
      ...toProcessingColumns(processing),
      appointmentId,
      position,
    };
  });
  await scope.db.insertInto('appointmentItems').values(rows).execute();
  await holdClaim(scope, { appointmentId }, claim);
}

/** A multi-occasion service is booked whole, and each occasion carries what is due at it. */
export function forOccasion(
  choice: ServiceChoice,
  occasion: Pick<Appointment, 'occasionNumber' | 'totalOccasions'> | undefined,
  currency: string,
): ServiceChoice {
  const { service } = choice;
  if (service.occasions === 1) return choice;
  if (!occasion?.occasionNumber || occasion.totalOccasions !== service.occasions)
    throw new AppError('NOT_BOOKABLE', {
      reason: 'occasions',
      name: service.name,
      occasions: service.occasions,
    });
  return {
    ...choice,
    price: instalmentsOf(service, choice.price, currency)[occasion.occasionNumber - 1] ?? 0,
  };
}
