import { type RawBuilder, sql } from 'kysely';
import { formatPhone } from '#core/phone.ts';
import type { Right } from '#core/rights.ts';
import { fold, plainLetters } from '#core/text.ts';
import { alphabetical, isAnyOf, matchesSearch } from '#platform/database/queries.ts';
import type { Scope, StaffScope } from '#platform/operations/scope.ts';
import { leadQuerySchema } from '#relations/crm/schemas/leads.ts';
import { listLeads } from '#relations/crm/server/read-leads.ts';
import { searchWords } from '#relations/customers/rules/search.ts';
import { customerOptions, seesContacts } from '#relations/customers/server/read-customers.ts';
import {
  selectAppointments,
  toAppointment,
} from '#scheduling/appointments/server/read-appointments.ts';
import { isVisible } from '#scheduling/availability/server/own-calendar.ts';
import { type SearchHit, searchKinds } from '../schemas.ts';

const mostOfKind = 5;

type Found = Pick<SearchHit, 'id' | 'name' | 'detail'> & { start?: string };
type Finder = { right: Right; find: (scope: Scope, searchText: string) => Promise<Found[]> };

/** Each kind matches what its own list matches. */
const finders: Record<SearchHit['kind'], Finder> = {
  customer: {
    right: 'customers.view',
    find: async (scope, searchText) =>
      (await customerOptions(scope, searchText))
        .slice(0, mostOfKind)
        .map(({ id, name, phone, email }) => ({
          id,
          name,
          detail: phone ? formatPhone(phone) : email,
        })),
  },
  appointment: { right: 'calendar.view', find: findAppointments },
  invoice: {
    right: 'invoices.view',
    find: (scope, searchText) =>
      scope.db
        .selectFrom('invoices')
        .select(['id', sql<string>`buyer ->> 'name'`.as('name'), 'number as detail'])
        .where(matchesSearch('searchText', searchText))
        .orderBy('position', 'desc')
        .limit(mostOfKind)
        .execute(),
  },
  product: {
    right: 'products.view',
    find: (scope, searchText) =>
      scope.db
        .selectFrom('products')
        .select(['id', 'name', 'barcode as detail'])
        .where('archivedAt', 'is', null)
        .where(matchesSearch('searchText', searchText))
        .orderBy(alphabetical('name'))
        .limit(mostOfKind)
        .execute(),
  },
  lead: {
    right: 'crm.view',
    find: async (scope, searchText) =>
      (
        await listLeads(scope, leadQuerySchema.parse({ searchText, rowsPerPage: mostOfKind }))
      ).data.map(({ id, name, companyName, email }) => ({
        id,
        name,
        detail: companyName ?? email,
      })),
  },
};

export async function searchRecords(
  scope: StaffScope,
  { searchText }: { searchText: string },
): Promise<{ data: SearchHit[] }> {
  const data: SearchHit[] = [];
  if (fold(searchText) === '') return { data };
  for (const kind of searchKinds) {
    const { right, find } = finders[kind];
    if (scope.actor.rights.includes(right))
      data.push(
        ...(await find(scope, searchText)).map((found) => ({ start: null, ...found, kind })),
      );
  }
  return { data };
}

/** By who they are for: the next ones first, and then the latest. */
async function findAppointments(scope: Scope, searchText: string): Promise<Found[]> {
  const now = scope.now.toISOString();
  const matching = sql`(
    select * from appointments where customer_id in (
      select id from customers where ${matchesSearch(seesContacts(scope) ? 'searchText' : 'nameSearchText', searchWords(searchText))})
    union all
    select * from appointments where customer_id is null and exists (
      select from (select ${folded('guestName')} as text) as guest where ${matchesSearch('text', searchText)}))`;
  const { rows } = await sql<{
    id: string;
  }>`select id from ${matching} as appointments where status <> 'cancelled' and ${isVisible(scope)}
    order by ends_at < ${now}, case when ends_at >= ${now} then starts_at end, starts_at desc limit ${mostOfKind}`.execute(
    scope.db,
  );
  const ids = rows.map(({ id }) => id);
  return (await selectAppointments(scope).where(isAnyOf('id', ids)).execute())
    .map(toAppointment)
    .toSorted((first, second) => ids.indexOf(first.id) - ids.indexOf(second.id))
    .map(({ id, customerName, start, items }) => ({
      id,
      start,
      name: customerName,
      detail: items.map((item) => `${item.serviceName} · ${item.employeeName}`).join(', '),
    }));
}

/** `fold`, for a column that has no stored search text. */
function folded(column: string): RawBuilder<string> {
  const bare = sql<string>`lower(regexp_replace(normalize(${sql.ref(column)}, nfkd), '[\\u0300-\\u036f]', '', 'g') collate "und-x-icu")`;
  return Object.entries(plainLetters).reduce(
    (text, [letter, plain]) => sql<string>`replace(${text}, ${sql.lit(letter)}, ${sql.lit(plain)})`,
    bare,
  );
}
