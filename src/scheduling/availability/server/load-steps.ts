import { fitsInside } from '#catalogue/services/rules/processing.ts';
import { termsFor } from '#catalogue/services/rules/terms.ts';
import {
  longestVisitMinutes,
  type PriceType,
  type Service,
  type Timing,
} from '#catalogue/services/schemas.ts';
import { findServices } from '#catalogue/services/server/read-services.ts';
import { unique } from '#core/collections.ts';
import { AppError, invalidField, unknownReference } from '#core/errors.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Choice } from '../rules/plan-visit.ts';

/** One service of a visit as asked for. No employee means anyone who offers it. */
export type Wish = {
  serviceId: string;
  employeeId?: string;
  priceType?: PriceType;
  durationMinutes?: number;
};
export type ServiceChoice = Choice & {
  service: Service;
  serviceId: string;
  serviceName: string;
  price: number;
  priceType: PriceType;
  vatRate: number;
};

/** The ways in which each wish can be met. It refuses what this location does not offer this actor. */
export async function loadSteps(
  scope: Scope,
  location: Location,
  wishes: readonly Wish[],
  field: string,
): Promise<ServiceChoice[][]> {
  const services = await findServices(
    scope,
    wishes.map((wish) => wish.serviceId),
  );
  const steps: ServiceChoice[][] = [];
  for (const wish of wishes) {
    const { serviceId, employeeId, priceType } = wish;
    const service = services.find((candidate) => candidate.id === serviceId);
    if (!service) throw unknownReference(field);
    refuseUnbookable(scope, location, service);
    if (employeeId && !service.employeeIds.includes(employeeId)) {
      await requireLive(scope, 'employees', [employeeId], field);
      throw new AppError('NOT_BOOKABLE', { reason: 'otherEmployee', name: service.name });
    }
    if (priceType && !service.prices[priceType]) throw invalidField(field, 'priceType');
    steps.push(choicesOf(service, location, wish));
  }
  return steps;
}

/** One for the employee who is wished for, or else for each who gives the service. */
export function choicesOf(
  service: Service,
  location: Location,
  { employeeId, priceType, durationMinutes }: Wish,
): ServiceChoice[] {
  const { id: serviceId, name: serviceName, vatRate, resources } = service;
  return service.employeeIds
    .filter((id) => !employeeId || id === employeeId)
    .map((id) => {
      const {
        timing,
        price,
        priceType: type,
      } = termsFor(service, { employeeId: id, locationId: location.id, priceType });
      return {
        price,
        priceType: type,
        employeeId: id,
        timing: withDuration(timing, durationMinutes),
        service,
        serviceId,
        serviceName,
        vatRate,
        resources,
      };
    });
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

export function refuseTooLong(steps: ReadonlyArray<readonly Choice[]>, field: string): void {
  const minutes = steps.reduce(
    (sum, choices) => sum + Math.max(0, ...choices.map((choice) => choice.timing.durationMinutes)),
    0,
  );
  if (minutes > longestVisitMinutes) throw invalidField(field, 'visitTooLong');
}

export function employeesOf(steps: ReadonlyArray<readonly Choice[]>): string[] {
  return unique(steps.flat().map((choice) => choice.employeeId));
}

export function isBookableOnline({ bookable, adminAccessOnly }: Omit<Service, 'name'>): boolean {
  return bookable && !adminAccessOnly;
}

function refuseUnbookable(scope: Scope, location: Location, { name, ...service }: Service): void {
  if (!location.active) throw new AppError('NOT_BOOKABLE', { name: location.name });
  if (!service.active || (scope.actor.kind === 'customer' && !isBookableOnline(service)))
    throw new AppError('NOT_BOOKABLE', { name });
  if (!service.locationIds.includes(location.id))
    throw new AppError('NOT_BOOKABLE', { reason: 'elsewhere', name });
}
