import type { Insertable } from 'kysely';
import { withDefined } from '#core/collections.ts';
import { AppError, invalidField } from '#core/errors.ts';
import { phoneSpellings } from '#core/phone.ts';
import { dateInZone } from '#core/time/zones.ts';
import { readPhone } from '#organisation/company/server/read-company.ts';
import type { Tables } from '#platform/database/database.ts';
import { lock } from '#platform/database/locks.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { lockRow } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { blankCustomer, noContactDetails } from '../rules/blank.ts';
import { consentSince } from '../rules/consent.ts';
import {
  type Customer,
  type CustomerChanges,
  type CustomerFields,
  customerOptionSchema,
  type NewCustomer,
} from '../schemas.ts';
import {
  asSeen,
  customerSubject,
  readCustomer,
  seesContacts,
  selectCustomers,
} from './read-customers.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'customer.edited': { before: Customer; after: Omit<Customer, 'id'> };
  }
}

type Stored = Omit<Customer, 'id'>;

export async function createCustomer(
  scope: Scope,
  { allowDuplicate, ...fields }: NewCustomer,
): Promise<Customer> {
  const blank = {
    ...blankCustomer,
    emailConsentAt: null,
    smsConsentAt: null,
    registeredAt: null,
    createdAt: scope.now.toISOString(),
  };
  const next = await withChanges(scope, blank, fields, allowDuplicate);
  const { id } = await scope.db
    .insertInto('customers')
    .values(toColumns(scope, next))
    .returning('id')
    .executeTakeFirstOrThrow();

  const after = await readCustomer(scope, { id });
  await recordChange(scope, customerSubject, { verb: 'created', id, after, customerId: id });
  return asSeen(scope, after);
}

export async function updateCustomer(
  scope: Scope,
  { id, expected, allowDuplicate, ...fields }: CustomerChanges,
): Promise<Customer> {
  await lockRow(scope, 'customers', id);
  const before = await readCustomer(scope, { id });
  refuseStale(asSeen(scope, before), expected);
  if (!seesContacts(scope) && Object.keys(fields).some((name) => name in noContactDetails)) {
    throw new AppError('FORBIDDEN', { right: 'customers.contactDetails' });
  }
  const after = await withChanges(scope, before, fields, allowDuplicate);
  await runHook(scope, 'customer.edited', { before, after });
  return storeCustomer(scope, before, after, 'updated');
}

export async function storeCustomer(
  scope: Scope,
  before: Customer,
  next: Stored,
  verb: string,
): Promise<Customer> {
  const { id } = before;
  await scope.db
    .updateTable('customers')
    .set(toColumns(scope, next))
    .where('id', '=', id)
    .execute();
  const after = await readCustomer(scope, { id });
  await recordChange(scope, customerSubject, { verb, id, before, after, customerId: id });
  return asSeen(scope, after);
}

async function withChanges(
  scope: Scope,
  before: Stored,
  fields: Partial<CustomerFields>,
  allowDuplicate = false,
): Promise<Stored> {
  // The zone in which a date arrives first.
  if (fields.dateOfBirth && fields.dateOfBirth > dateInZone('Pacific/Kiritimati', scope.now))
    throw invalidField('dateOfBirth', 'futureDate');
  const next = withDefined(before, { ...fields, phone: await readPhone(scope, fields.phone) });
  if (!allowDuplicate) await refuseDuplicate(scope, before, next);
  const now = scope.now.toISOString();
  const emailConsentAt = consentSince(
    { contact: before.email, since: before.emailConsentAt },
    { contact: next.email, agrees: fields.emailConsent },
    now,
  );
  const smsConsentAt = consentSince(
    { contact: before.phone, since: before.smsConsentAt },
    { contact: next.phone, agrees: fields.smsConsent },
    now,
  );
  return {
    ...next,
    emailConsentAt,
    smsConsentAt,
    emailConsent: emailConsentAt !== null,
    smsConsent: smsConsentAt !== null,
  };
}

export function toColumns(
  scope: Scope,
  { billing, emailConsent, smsConsent, ...columns }: Stored,
): Insertable<Tables['customers']> {
  const { name, email, phone } = columns;
  return {
    ...columns,
    billingCompanyName: billing.companyName,
    billingTaxNumber: billing.taxNumber,
    billingAddress: billing.address,
    billingZip: billing.zip,
    billingCity: billing.city,
    billingCountry: billing.country,
    searchText: searchTextOf(name, email, ...(phone ? phoneSpellings(phone) : [])),
    nameSearchText: searchTextOf(name),
    updatedAt: scope.now.toISOString(),
  };
}

const duplicateCodes = [
  ['phone', 'PHONE_IN_USE'],
  ['email', 'EMAIL_IN_USE'],
] as const;

async function refuseDuplicate(scope: Scope, before: Stored, next: Stored): Promise<void> {
  for (const [column, code] of duplicateCodes) {
    const value = next[column];
    if (!value || value === before[column]) continue;
    await lock(scope, `customer-contact ${value}`);
    const other = await selectCustomers(scope)
      .where(column, '=', value)
      .where('archivedAt', 'is', null)
      .orderBy('createdAt')
      .limit(1)
      .executeTakeFirst();
    if (other)
      throw new AppError(code, { customer: customerOptionSchema.parse(asSeen(scope, other)) });
  }
}
