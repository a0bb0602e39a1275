import { invalidField } from '#core/errors.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { replaceRows } from '#platform/database/replace-rows.ts';
import { lockRow, requireLive } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { fitsInside, toProcessingColumns } from '../rules/processing.ts';
import type { NewService, Service, ServiceChanges, ServiceFields } from '../schemas.ts';
import { readService, serviceSubject } from './read-services.ts';

export async function createService(scope: Scope, input: NewService): Promise<Service> {
  const { prices, processing = null, locationIds, employeeIds, ...columns } = input;
  if (!fitsInside(processing, input.durationMinutes))
    throw invalidField('processing', 'processingInside');
  const { id } = await scope.db
    .insertInto('services')
    .values({
      ...columns,
      ...toProcessingColumns(processing),
      basicPrice: prices.basic,
      vatRate: input.vatRate ?? (await readCompany(scope)).baseVat,
      searchText: searchTextOf(input.name),
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await saveAssignments(scope, id, { locationIds, employeeIds });

  const after = await readService(scope, { id });
  await recordChange(scope, serviceSubject, { verb: 'created', id, after });
  return after;
}

export async function updateService(scope: Scope, changes: ServiceChanges): Promise<Service> {
  await lockRow(scope, 'services', changes.id);
  const before = await readService(scope, changes);
  const {
    id,
    expected,
    prices,
    processing = before.processing,
    locationIds,
    employeeIds,
    ...columns
  } = changes;
  refuseStale(before, expected);
  if (!fitsInside(processing, columns.durationMinutes ?? before.durationMinutes))
    throw invalidField('processing', 'processingInside');

  await scope.db
    .updateTable('services')
    .set({
      ...columns,
      ...toProcessingColumns(processing),
      basicPrice: prices?.basic,
      searchText: searchTextOf(columns.name ?? before.name),
      updatedAt: scope.now.toISOString(),
    })
    .where('id', '=', id)
    .execute();
  await saveAssignments(scope, id, { locationIds, employeeIds });

  const after = await readService(scope, { id });
  await recordChange(scope, serviceSubject, { verb: 'updated', id, before, after });
  return after;
}

async function saveAssignments(
  scope: Scope,
  serviceId: string,
  { locationIds, employeeIds }: Partial<ServiceFields>,
): Promise<void> {
  const { db } = scope;
  await requireLive(scope, 'locations', locationIds ?? [], 'locationIds');
  await requireLive(scope, 'employees', employeeIds ?? [], 'employeeIds');
  await replaceRows(scope, locationIds, {
    remove: db.deleteFrom('serviceLocations').where('serviceId', '=', serviceId),
    insert: (ids) =>
      db
        .insertInto('serviceLocations')
        .values(ids.map((locationId) => ({ serviceId, locationId }))),
  });
  await replaceRows(scope, employeeIds, {
    remove: db.deleteFrom('serviceEmployees').where('serviceId', '=', serviceId),
    insert: (ids) =>
      db
        .insertInto('serviceEmployees')
        .values(ids.map((employeeId) => ({ serviceId, employeeId }))),
  });
}
