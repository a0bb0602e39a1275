import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import { checkLocation } from '#commerce/stock/server/check-goods.ts';
import { lockStock } from '#commerce/stock/server/stock-mode.ts';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import { alphabetical, matchesSearch, paginate } from '#platform/database/queries.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { priorities } from '../rules/find-causes.ts';
import type { Alert, AlertCounts, AlertQuery } from '../schemas.ts';
import { alertSubject } from './sync-alerts.ts';

export async function listAlerts(scope: Scope, query: AlertQuery): Promise<Page<Alert>> {
  const { locationId, type } = query;
  await checkLocation(scope, locationId);
  const tests = [matchesSearch('products.searchText', query.searchText)];
  tests.push(sql`${statusNow(scope)} = ${query.status}`);
  if (locationId) tests.push(sql`alert.location_id = ${locationId}`);
  if (type) tests.push(sql`alert.type = ${type}`);
  return findAlerts(scope, tests, query);
}

export async function countAlerts(
  scope: Scope,
  { locationId }: { locationId?: string },
): Promise<AlertCounts> {
  await checkLocation(scope, locationId);
  const rows = await scope.db
    .selectFrom('stockAlerts as alert')
    .select('priority')
    .where((eb) => eb.and({ locationId }))
    .where(statusNow(scope), '=', 'active')
    .execute();
  const critical = rows.filter(({ priority }) => priority === 'critical');
  return { active: rows.length, critical: critical.length };
}

export function acknowledgeAlert(scope: Scope, { id }: { id: string }): Promise<Alert> {
  return setStatus(scope, id, { status: 'acknowledged', snoozedUntil: null });
}

export function snoozeAlert(
  scope: Scope,
  { id, days }: { id: string; days: number },
): Promise<Alert> {
  const snoozedUntil = minutesAfter(scope.now, days * minutesPerDay);
  return setStatus(scope, id, { status: 'snoozed', snoozedUntil });
}

/** An acknowledged alert stays so. */
async function setStatus(
  scope: Scope,
  id: string,
  after: Pick<Alert, 'status' | 'snoozedUntil'>,
): Promise<Alert> {
  await lockStock(scope);
  const first = { page: 1, rowsPerPage: 2 };
  const [alert] = (await findAlerts(scope, [sql`alert.id = ${id}`], first)).data;
  if (!alert) throw notFound();
  if (alert.status === 'acknowledged') return alert;
  await scope.db.updateTable('stockAlerts').set(after).where('id', '=', id).execute();
  await recordChange(scope, alertSubject, { verb: after.status, id, after });
  return { ...alert, ...after };
}

/** A snooze ends on time, whenever the job notices. */
function statusNow(scope: Scope): RawBuilder<Alert['status']> {
  return sql`case when alert.snoozed_until <= ${scope.now.toISOString()} then 'active' else alert.status end`;
}

function findAlerts(
  scope: Scope,
  tests: Array<Expression<SqlBool>>,
  paging: Pick<AlertQuery, 'page' | 'rowsPerPage'>,
): Promise<Page<Alert>> {
  const query = scope.db
    .selectFrom('stockAlerts as alert')
    .innerJoin('stockLevels as level', (join) =>
      join
        .onRef('level.productId', '=', 'alert.productId')
        .onRef('level.locationId', '=', 'alert.locationId'),
    )
    .innerJoin('products', 'products.id', 'alert.productId')
    .innerJoin('locations', 'locations.id', 'alert.locationId')
    .leftJoin('stockBatches as batch', 'batch.id', 'alert.batchId')
    .select(['alert.id', 'type', 'priority', 'snoozedUntil', 'alert.createdAt'])
    .select(['alert.productId', 'products.name as productName', 'unit'])
    .select(['alert.locationId', 'locations.name as locationName'])
    .select(['minQuantity', 'maxQuantity', 'batchNumber', 'expiryDate'])
    .select((eb) => eb.fn.coalesce('batch.quantity', 'level.quantity').as('currentStock'))
    .select(statusNow(scope).as('status'))
    .where((eb) => eb.and(tests))
    .orderBy(sql`array_position(${priorities}::text[], priority)`)
    .orderBy(alphabetical('products.name'))
    .orderBy('alert.id');
  return paginate(query, paging);
}
