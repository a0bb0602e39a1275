import { sql } from 'kysely';
import { isRecord, unique } from '#core/collections.ts';
import { instantOf } from '#core/time/dates.ts';
import { datesRange } from '#core/time/zones.ts';
import { companyZone } from '#organisation/locations/server/today.ts';
import { isAnyOf, matchesSearch, paginate } from '#platform/database/queries.ts';
import { requireKnown } from '#platform/operations/known-ids.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { AuditPage, AuditQuery } from '../schemas.ts';

const recordType = sql<string>`split_part(changes.type, '.', 1)`;
const verb = sql<string>`split_part(changes.type, '.', 2)`;
const actorKind = sql<
  NonNullable<AuditQuery['actorKind']>
>`case when api_key_id is null then actor_kind else 'apiKey' end`;
const namedTables = [
  'customers',
  'employees',
  'locations',
  'services',
  'products',
  'resources',
  'suppliers',
  'templates',
  'permissionCategories',
  'serviceCategories',
  'revenueTypes',
  'apiKeys',
  'webhooks',
] as const;
const idPattern = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

export async function readTrail(scope: Scope, query: AuditQuery): Promise<AuditPage> {
  await requireKnown(scope, query);
  const zone = await companyZone(scope);
  let changes = scope.db
    .selectFrom('changes')
    .select(['id', 'occurredAt', 'recordId', 'customerId', 'before', 'after'])
    .select([recordType.as('recordType'), verb.as('verb'), actorKind.as('actorKind')])
    .select((eb) => [
      eb.fn.coalesce('apiKeyId', 'actorId').as('actorId'),
      // A change that holds no name takes the last one that its record had.
      eb
        .selectFrom('changes as earlier')
        .select('recordName')
        .whereRef('earlier.recordId', '=', 'changes.recordId')
        .whereRef('earlier.id', '<=', 'changes.id')
        .where('earlier.recordName', 'is not', null)
        .orderBy('earlier.id', 'desc')
        .limit(1)
        .as('recordName'),
    ])
    // A notice is one person's inbox, and no change to the business.
    .where(recordType, '!=', 'notice')
    .orderBy('id', query.sortOrder);
  if (query.searchText.trim()) {
    const named = scope.db
      .selectFrom('changes')
      .select('recordId')
      .where(matchesSearch('searchText', query.searchText));
    const customers = scope.db
      .selectFrom('customers')
      .select('id')
      .where(matchesSearch('nameSearchText', query.searchText));
    changes = changes.where((eb) => eb('recordId', 'in', named).or('customerId', 'in', customers));
  }
  if (query.recordType) changes = changes.where(recordType, '=', query.recordType);
  if (query.recordId) changes = changes.where('recordId', '=', query.recordId);
  if (query.customerId) changes = changes.where('customerId', '=', query.customerId);
  if (query.actorKind) changes = changes.where(actorKind, '=', query.actorKind);
  if (query.employeeId)
    changes = changes.where('actorId', '=', query.employeeId).where('apiKeyId', 'is', null);
  if (query.action === 'updated') changes = changes.where(verb, 'not in', ['created', 'deleted']);
  else if (query.action) changes = changes.where(verb, '=', query.action);
  if (query.from)
    changes = changes.where(
      'occurredAt',
      '>=',
      instantOf(datesRange(zone, query.from, query.from).start),
    );
  if (query.to)
    changes = changes.where('occurredAt', '<', instantOf(datesRange(zone, query.to, query.to).end));

  const { data, totalCount } = await paginate(changes, query);
  const names = await namesOf(scope, unique(JSON.stringify(data).match(idPattern) ?? []));
  return {
    totalCount,
    names,
    data: data.map(({ actorId, customerId, ...change }) => ({
      ...change,
      before: isRecord(change.before) ? change.before : {},
      after: isRecord(change.after) ? change.after : {},
      actorName: names[actorId ?? ''] ?? null,
      recordName: change.recordName ?? names[change.recordId] ?? names[customerId ?? ''] ?? null,
    })),
  };
}

async function namesOf(scope: Scope, ids: string[]): Promise<Record<string, string>> {
  const selects = namedTables.map(
    (table) =>
      sql`select id, name from ${sql.table(table)} where ${isAnyOf('id', ids)} and name is not null`,
  );
  const { rows } = await sql<{
    id: string;
    name: string;
  }>`${sql.join(selects, sql` union all `)}`.execute(scope.db);
  return Object.fromEntries(rows.map(({ id, name }) => [id, name]));
}
