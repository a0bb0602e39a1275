import { type SelectQueryBuilder, sql } from 'kysely';
import { jsonBuildObject } from 'kysely/helpers/postgres';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import type { Tables } from '#platform/database/database.ts';
import { alphabetical, likePatterns, matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { noContactDetails } from '../rules/blank.ts';
import { searchWords } from '../rules/search.ts';
import type { Customer, CustomerQuery } from '../schemas.ts';

export const customerSubject: Subject = {
  name: 'customer',
  message: 'CUSTOMERS',
  audience: ['customers.view', 'calendar.view'],
};

const mostOptions = 8;

/** The whole record. Pass it through `asSeen` before it goes to staff. */
export function readCustomer(scope: Scope, { id }: { id: string }): Promise<Customer> {
  return selectCustomers(scope)
    .where('id', '=', id)
    .where('archivedAt', 'is', null)
    .executeTakeFirstOrThrow(notFound);
}

export async function listCustomers(scope: Scope, query: CustomerQuery): Promise<Page<Customer>> {
  const { status, consent, sortBy } = query;
  const order =
    sortBy === 'createdAt' ? sortBy : alphabetical(seesContacts(scope) ? sortBy : 'name');
  const found = searchCustomers(scope, query.searchText);
  const matching = consent ? found.where(`${consent}ConsentAt`, 'is not', null) : found;
  const page = await paginate(
    (status ? matching.where('status', '=', status) : matching)
      .orderBy(order, query.sortOrder)
      .orderBy('id'),
    query,
  );
  return { ...page, data: page.data.map((customer) => asSeen(scope, customer)) };
}

/** Inactive customers come last. */
export async function customerOptions(scope: Scope, searchText: string): Promise<Customer[]> {
  const found = await searchCustomers(scope, searchText)
    .orderBy(sql`status = 'inactive'`)
    .orderBy(alphabetical('name'))
    .orderBy('id')
    .limit(mostOptions)
    .execute();
  return found.map((customer) => asSeen(scope, customer));
}

export function seesContacts({ actor }: Scope): boolean {
  return actor.kind !== 'employee' || actor.rights.includes('customers.contactDetails');
}

export function asSeen(scope: Scope, customer: Customer): Customer {
  return seesContacts(scope) ? customer : { ...customer, ...noContactDetails };
}

/** Deleted customers too. */
export function selectCustomers(
  scope: Scope,
  source = sql<Tables['customers']>`customers`,
): SelectQueryBuilder<Tables, 'customers', Customer> {
  return scope.db
    .selectFrom(source.as('customers'))
    .select(['id', 'name', 'email', 'phone', 'dateOfBirth', 'gender', 'language', 'status'])
    .select(['notes', 'alert', 'emailConsentAt', 'smsConsentAt', 'registeredAt', 'createdAt'])
    .select((eb) => [
      sql<boolean>`email_consent_at is not null`.as('emailConsent'),
      sql<boolean>`sms_consent_at is not null`.as('smsConsent'),
      jsonBuildObject({
        companyName: eb.ref('billingCompanyName'),
        taxNumber: eb.ref('billingTaxNumber'),
        address: eb.ref('billingAddress'),
        zip: eb.ref('billingZip'),
        city: eb.ref('billingCity'),
        country: eb.ref('billingCountry'),
      }).as('billing'),
    ]);
}

/** A search by contact would give it away, letter by letter, to someone who may not see it. */
function searchCustomers(
  scope: Scope,
  searchText: string,
): SelectQueryBuilder<Tables, 'customers', Customer> {
  const words = searchWords(searchText);
  const [longest = ''] = likePatterns(words);
  // The index knows runs of three letters or digits.
  const isIndexed = /[a-z\d]{3}/.test(longest);
  return selectCustomers(scope, isIndexed ? sql`customers_like(${longest})` : undefined)
    .where('archivedAt', 'is', null)
    .where(matchesSearch(seesContacts(scope) ? 'searchText' : 'nameSearchText', words));
}
