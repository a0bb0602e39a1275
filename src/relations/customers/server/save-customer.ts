import { AppError, invalidField } from '#core/errors.ts';
import { phoneSpellings } from '#core/phone.ts';
import { dateInZone } from '#core/time/zones.ts';
import { readPhone } from '#organisation/company/server/read-company.ts';
import { lock } from '#platform/database/locks.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { lockRow } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import {
  type Customer,
  type CustomerChanges,
  type CustomerFields,
  customerOptionSchema,
  type NewCustomer,
} from '../schemas.ts';
import { customerSubject, readCustomer, selectCustomers } from './read-customers.ts';

export async function createCustomer(
  scope: Scope,
  { allowDuplicate, ...input }: NewCustomer,
): Promise<Customer> {
  refuseFutureBirth(scope, input);
  const columns = { ...input, phone: await readPhone(scope, input.phone) };
  if (!allowDuplicate) await refuseDuplicate(scope, columns);
  const { id } = await scope.db
    .insertInto('customers')
    .values({ ...columns, searchText: customerSearchText(columns), ...createdNow(scope) })
    .returning('id')
    .executeTakeFirstOrThrow();

  const after = await readCustomer(scope, { id });
  await recordChange(scope, customerSubject, { verb: 'created', id, after, customerId: id });
  return after;
}

export async function updateCustomer(
  scope: Scope,
  { id, expected, allowDuplicate, ...input }: CustomerChanges,
): Promise<Customer> {
  await lockRow(scope, 'customers', id);
  const before = await readCustomer(scope, { id });
  refuseStale(before, expected);
  refuseFutureBirth(scope, input);

  const phone = await readPhone(scope, input.phone);
  const next = { ...before, ...input, phone: phone === undefined ? before.phone : phone };
  if (!allowDuplicate) {
    await refuseDuplicate(scope, {
      phone: next.phone === before.phone ? null : next.phone,
      email: next.email === before.email ? null : next.email,
    });
  }
  await scope.db
    .updateTable('customers')
    .set({
      ...input,
      phone,
      searchText: customerSearchText(next),
      updatedAt: scope.now.toISOString(),
    })
    .where('id', '=', id)
    .execute();

  const after = await readCustomer(scope, { id });
  await recordChange(scope, customerSubject, {
    verb: 'updated',
    id,
    before,
    after,
    customerId: id,
  });
  return after;
}

function customerSearchText({ name, email, phone }: Partial<CustomerFields>): string {
  return searchTextOf(name, email, ...(phone ? phoneSpellings(phone) : []));
}

function refuseFutureBirth(scope: Scope, { dateOfBirth }: Partial<CustomerFields>): void {
  // The zone in which a date arrives first.
  if (dateOfBirth && dateOfBirth > dateInZone('Pacific/Kiritimati', scope.now))
    throw invalidField('dateOfBirth', 'futureDate');
}

const duplicateCodes = [
  ['phone', 'PHONE_IN_USE'],
  ['email', 'EMAIL_IN_USE'],
] as const;

async function refuseDuplicate(scope: Scope, contacts: Partial<CustomerFields>): Promise<void> {
  for (const [column, code] of duplicateCodes) {
    const value = contacts[column];
    if (!value) continue;
    await lock(scope, `customer-contact ${value}`);
    const other = await selectCustomers(scope)
      .where(column, '=', value)
      .orderBy('createdAt')
      .limit(1)
      .executeTakeFirst();
    if (other) throw new AppError(code, { customer: customerOptionSchema.parse(other) });
  }
}
