import type { SelectQueryBuilder } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { Market } from '#catalogue/pricing/schemas.ts';
import type { Tables } from '#platform/database/database.ts';
import { arrayFrom } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { type PriceColumns, withPrices } from '../rules/price-columns.ts';
import { type ProcessingColumns, withProcessing } from '../rules/processing.ts';
import { firstPrice } from '../rules/terms.ts';
import type { PaymentSchedule, Service } from '../schemas.ts';

type Reshaped =
  | 'prices'
  | 'localPrices'
  | 'processing'
  | 'descriptions'
  | 'employeeIds'
  | 'employeeTerms'
  | 'paymentSchedule';

type ServiceRow = Omit<Service, Reshaped> &
  ProcessingColumns &
  PriceColumns & {
    scheduleType: PaymentSchedule['type'] | null;
    scheduleShares: number[] | null;
    descriptions: Array<{ language: string; text: string }>;
    localPrices: Array<Market & PriceColumns>;
    employees: Array<PriceColumns & { employeeId: string; durationMinutes: number | null }>;
  };

export type ServiceSelection = SelectQueryBuilder<Tables, 'services', ServiceRow>;

/** A service's lists leave out whatever has since been deleted. */
export function selectServices(scope: Scope): ServiceSelection {
  return scope.db
    .selectFrom('services')
    .select(['id', 'name', 'categoryId', 'active', 'bookable', 'hidden', 'adminAccessOnly'])
    .select(['basicPrice', 'premiumPrice', 'vipPrice', 'depositAmount', 'depositPercent'])
    .select(['vatRate', 'vatCategory', 'vatExemptionReason'])
    .select(['reminderMinutes', 'templateId'])
    .select(['occasions', 'scheduleType', 'scheduleShares'])
    .select(['durationMinutes', 'bufferBeforeMinutes', 'bufferAfterMinutes'])
    .select(['processingStartsAfterMinutes', 'processingMinutes'])
    .select((eb) => [
      eb
        .selectFrom('serviceCategories as category')
        .select('category.name')
        .whereRef('category.id', '=', 'services.categoryId')
        .as('categoryName'),
      jsonArrayFrom(
        eb
          .selectFrom('serviceDescriptions')
          .select(['language', 'text'])
          .whereRef('serviceId', '=', 'services.id'),
      ).as('descriptions'),
      arrayFrom(
        eb
          .selectFrom('serviceLocations')
          .innerJoin('locations', 'locations.id', 'locationId')
          .select('locationId as value')
          .whereRef('serviceId', '=', 'services.id')
          .where('locations.archivedAt', 'is', null)
          .orderBy('locationId'),
      ).as('locationIds'),
      jsonArrayFrom(
        eb
          .selectFrom('servicePrices as local')
          .leftJoin('locations', 'locations.id', 'locationId')
          .select([
            'locationId',
            'currency',
            'local.basicPrice',
            'local.premiumPrice',
            'local.vipPrice',
          ])
          .whereRef('serviceId', '=', 'services.id')
          .where('locations.archivedAt', 'is', null)
          .orderBy('local.position'),
      ).as('localPrices'),
      jsonArrayFrom(
        eb
          .selectFrom('serviceEmployees as own')
          .innerJoin('employees', 'employees.id', 'employeeId')
          .select([
            'employeeId',
            'own.durationMinutes',
            'own.basicPrice',
            'own.premiumPrice',
            'own.vipPrice',
          ])
          .whereRef('serviceId', '=', 'services.id')
          .where('employees.archivedAt', 'is', null)
          .orderBy('employeeId'),
      ).as('employees'),
      jsonArrayFrom(
        eb
          .selectFrom('serviceResources')
          .innerJoin('resources', 'resources.id', 'resourceId')
          .select(['resourceId', 'quantity'])
          .whereRef('serviceId', '=', 'services.id')
          .where('resources.archivedAt', 'is', null)
          .orderBy('position'),
      ).as('resources'),
      jsonArrayFrom(
        eb
          .selectFrom('serviceProducts')
          .innerJoin('products', 'products.id', 'productId')
          .select(['productId', 'quantity'])
          .whereRef('serviceId', '=', 'services.id')
          .where('products.archivedAt', 'is', null)
          .orderBy('position'),
      ).as('products'),
    ])
    .where('archivedAt', 'is', null);
}

export function toService({
  scheduleType: type,
  scheduleShares: shares,
  employees,
  ...row
}: ServiceRow): Service {
  return {
    ...withPrices(withProcessing(row)),
    descriptions: Object.fromEntries(
      row.descriptions.map(({ language, text }) => [language, text]),
    ),
    localPrices: row.localPrices.map(withPrices),
    employeeIds: employees.map(({ employeeId }) => employeeId),
    employeeTerms: employees
      .map(withPrices)
      .filter((terms) => terms.durationMinutes || firstPrice(terms)),
    paymentSchedule: type && shares ? { type, shares } : null,
  };
}
