import { unknownReference } from '#core/errors.ts';
import type { Scope } from './scope.ts';

const tableOf = {
  locationId: 'locations',
  customerId: 'customers',
  employeeId: 'employees',
  revenueTypeId: 'revenueTypes',
  serviceId: 'services',
  productId: 'products',
} as const;

/** For a filter: an id that the company never had is refused, and a deleted record's history can still be asked for. */
export async function requireKnown(
  scope: Scope,
  filter: Partial<Record<keyof typeof tableOf, string>>,
): Promise<void> {
  for (const field of [
    'locationId',
    'customerId',
    'employeeId',
    'revenueTypeId',
    'serviceId',
    'productId',
  ] as const) {
    const id = filter[field];
    if (id)
      await scope.db
        .selectFrom(tableOf[field])
        .select('id')
        .where('id', '=', id)
        .executeTakeFirstOrThrow(() => unknownReference(field));
  }
}
