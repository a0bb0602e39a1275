import { sql } from 'kysely';
import { unique } from '#core/collections.ts';
import { notFound } from '#core/errors.ts';
import { nameKey } from '#lifecycle/imports/rules/names.ts';
import { alphabetical, isAnyOf, matchesSearch } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { searchWords } from '#relations/customers/rules/search.ts';
import type { KnownPerson } from '../schemas.ts';

/** A customer, with all that leads to her records. */
export type Person = {
  id: string;
  isDeleted: boolean;
  /** Hers, and those of the duplicates that were merged into her. */
  ids: string[];
  names: string[];
  contacts: string[];
  /** Those that no other customer and no employee shares. */
  ownEmails: string[];
  appointmentIds: string[];
  participantIds: string[];
  leadIds: string[];
};

type Details = Partial<Record<'name' | 'email' | 'phone', string | null>>;

const mostFound = 8;

/** Deleted customers too, since their details are still held. */
export function searchPeople(scope: Scope, searchText: string): Promise<KnownPerson[]> {
  return scope.db
    .selectFrom('customers')
    .select(['id', 'name', 'email', 'phone', sql<boolean>`archived_at is not null`.as('isDeleted')])
    .where('erasedAt', 'is', null)
    .where('mergedIntoId', 'is', null)
    .where(matchesSearch('searchText', searchWords(searchText)))
    .orderBy(alphabetical('name'))
    .orderBy('id')
    .limit(mostFound)
    .execute();
}

export async function findPerson({ db }: Scope, id: string): Promise<Person> {
  const records = await db
    .selectFrom('customers')
    .selectAll()
    .where((eb) => eb('id', '=', id).or('mergedIntoId', '=', id))
    .execute();
  const own = records.find((record) => record.id === id);
  if (!own || own.mergedIntoId || own.erasedAt) throw notFound();
  const ids = records.map((record) => record.id);
  const [appointments = [], participants = []] = await Promise.all(
    (['appointments', 'participants'] as const).map((table) =>
      db
        .selectFrom(table)
        .select(['id', 'bookerName as name', 'bookerEmail as email'])
        .where(isAnyOf('customerId', ids))
        .execute(),
    ),
  );
  const written = await db
    .selectFrom('messages')
    .select(['recipientName as name', 'address as email'])
    .distinct()
    .where(isAnyOf('customerId', ids))
    .where('channel', '=', 'email')
    .execute();
  const known = [
    ...records,
    ...appointments,
    ...participants,
    ...written,
    ...(await formerDetails(db, ids)),
  ];
  const leads = await db
    .selectFrom('leads')
    .select(['id', 'name', 'email', 'phone', 'customerId'])
    .where((eb) =>
      eb.or([
        isAnyOf('customerId', ids),
        isAnyOf('email', valuesOf(known, 'email')),
        isAnyOf('phone', valuesOf(known, 'phone')),
      ]),
    )
    .execute();
  // Families share contacts, so a lead that was never linked is hers only if the name is too.
  const nameKeys = valuesOf(known, 'name').map(nameKey);
  const hers = leads.filter(({ name, customerId }) =>
    customerId ? ids.includes(customerId) : nameKeys.includes(nameKey(name)),
  );
  const all = [...known, ...hers];
  const emails = valuesOf(all, 'email');
  const others = await Promise.all([
    db
      .selectFrom('customers')
      .select('email')
      .where(isAnyOf('email', emails))
      .where((eb) => eb.not(isAnyOf('id', ids)))
      .execute(),
    // The desk may have typed its own address for a customer who has none.
    db.selectFrom('employees').select('email').where(isAnyOf('email', emails)).execute(),
  ]);
  const shared = valuesOf(others.flat(), 'email');
  return {
    id,
    ids,
    isDeleted: own.archivedAt !== null,
    names: valuesOf(all, 'name'),
    contacts: [...emails, ...valuesOf(all, 'phone')],
    ownEmails: emails.filter((email) => !shared.includes(email)),
    appointmentIds: appointments.map((row) => row.id),
    participantIds: participants.map((row) => row.id),
    leadIds: hers.map((row) => row.id),
  };
}

/** The names and contacts that she has since changed. */
function formerDetails(db: Scope['db'], ids: readonly string[]): Promise<Details[]> {
  return db
    .selectFrom('changes')
    .select(
      (['name', 'email', 'phone'] as const).map((key) =>
        sql<string | null>`before ->> ${sql.lit(key)}`.as(key),
      ),
    )
    .where(isAnyOf('recordId', ids))
    .execute();
}

function valuesOf(records: readonly Details[], key: keyof Details): string[] {
  return unique(records.flatMap((record) => record[key] || []));
}
