import { lock } from '#platform/database/locks.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { withoutPrefix } from '../rules/tax-numbers.ts';
import type { Billing, BillingChange, CompanyBilling } from '../schemas.ts';
import { companySubject } from './read-company.ts';

const billingSubject: Subject = { ...companySubject, name: 'billing' };

export const billingColumns = [
  'companyName',
  'taxNumber',
  'sellers.country',
  'sellers.zip',
  'sellers.city',
  'sellers.address',
  'vatCountry',
  'vatNumber',
  'registrationNumber',
  'bankAccount',
  'contactPerson',
  'contactEmail',
] as const;

export async function readCompanyBilling(scope: Scope): Promise<CompanyBilling> {
  const billing = await scope.db
    .selectFrom('sellers')
    .select(billingColumns)
    .where('locationId', 'is', null)
    .executeTakeFirst();
  return { billing: billing ?? null };
}

/** A location's own billing data, or else the company's. */
export function billingAt(scope: Scope, locationId: string): Promise<Billing | undefined> {
  return scope.db
    .selectFrom('sellers')
    .select(billingColumns)
    .where('active', '=', true)
    .where((eb) => eb.or([eb('locationId', '=', locationId), eb('locationId', 'is', null)]))
    .orderBy('locationId')
    .executeTakeFirst();
}

export async function saveCompanyBilling(
  scope: Scope,
  { expected, ...billing }: BillingChange,
): Promise<CompanyBilling> {
  await lock(scope, 'company');
  const before = (await readCompanyBilling(scope)).billing;
  refuseStale(before ?? {}, expected);
  await saveSeller(scope, null, billing);
  const after = await readCompanyBilling(scope);
  await recordChange(scope, billingSubject, {
    verb: 'updated',
    id: scope.companyId,
    before: before ?? {},
    after: after.billing ?? {},
  });
  return after;
}

/** Without a location, the company's own. With no data, the location goes back to the company's. */
export async function saveSeller(
  scope: Scope,
  locationId: string | null,
  billing: Billing | null,
): Promise<void> {
  if (!billing) {
    await scope.db
      .updateTable('sellers')
      .set({ active: false })
      .where('locationId', '=', locationId)
      .execute();
    return;
  }
  const { vatCountry, vatNumber } = billing;
  const columns = {
    ...billing,
    vatNumber: vatCountry && vatNumber && withoutPrefix(vatCountry, vatNumber),
    active: true,
  };
  await scope.db
    .insertInto('sellers')
    .values({ ...columns, locationId })
    .onConflict((conflict) => conflict.columns(['companyId', 'locationId']).doUpdateSet(columns))
    .execute();
}
