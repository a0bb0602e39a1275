import { AppError } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { replaceRows } from '#platform/database/replace-rows.ts';
import { archive, lockRow, requireLive } from '#platform/operations/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { quantityTaken } from '../rules/quantities.ts';
import type {
  Assignment,
  NewResource,
  Resource,
  ResourceChanges,
  ResourceFields,
} from '../schemas.ts';
import { readResource, resourceSubject } from './read-resources.ts';

export async function createResource(scope: Scope, input: NewResource): Promise<Resource> {
  const { inUse = [], inRepair = 0, employeeIds, productIds, ...columns } = input;
  const { id } = await scope.db
    .insertInto('resources')
    .values({
      ...columns,
      inRepair,
      totalQuantity: input.totalQuantity ?? quantityTaken({ inUse, inRepair }),
      searchText: searchTextOf(input.name),
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const after = await saveLists(scope, id, { inUse, employeeIds, productIds });
  await recordChange(scope, resourceSubject, { verb: 'created', id, after });
  return after;
}

export async function updateResource(scope: Scope, changes: ResourceChanges): Promise<Resource> {
  const { id, expected, keepStranded, inUse, employeeIds, productIds, ...columns } = changes;
  const before = await lockResource(scope, id);
  refuseStale(before, expected);
  await scope.db
    .updateTable('resources')
    .set({
      ...columns,
      searchText: searchTextOf(columns.name ?? before.name),
      updatedAt: scope.now.toISOString(),
    })
    .where('id', '=', id)
    .execute();
  const after = await saveLists(scope, id, { inUse, employeeIds, productIds });
  for (const { locationId } of keepStranded ? [] : before.inUse) {
    if (usableAt(after, locationId) < usableAt(before, locationId))
      await runHook(scope, 'resource.reduced', { resourceId: id, locationId });
  }
  await recordChange(scope, resourceSubject, { verb: 'updated', id, before, after });
  return after;
}

function usableAt({ active, inUse }: Resource, locationId: string): number {
  return active ? (inUse.find((use) => use.locationId === locationId)?.quantity ?? 0) : 0;
}

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'resource.reduced': { resourceId: string; locationId: string };
    'resource.deleting': { resourceId: string };
  }
}

export async function deleteResource(scope: Scope, { id }: { id: string }): Promise<Done> {
  const before = await lockResource(scope, id);
  await runHook(scope, 'resource.deleting', { resourceId: id });
  await archive(scope, 'resources', id);
  await recordChange(scope, resourceSubject, { verb: 'deleted', id, before });
  return done;
}

export async function assignEmployee(scope: Scope, { id, employeeId }: Assignment): Promise<Done> {
  const { employeeIds } = await lockResource(scope, id);
  if (employeeIds.includes(employeeId)) throw new AppError('ALREADY_ASSIGNED');
  await updateResource(scope, { id, employeeIds: [...employeeIds, employeeId] });
  return done;
}

export async function unassignEmployee(
  scope: Scope,
  { id, employeeId }: Assignment,
): Promise<Done> {
  const { employeeIds } = await lockResource(scope, id);
  await requireLive(scope, 'employees', [employeeId], 'employeeId');
  await updateResource(scope, {
    id,
    employeeIds: employeeIds.filter((other) => other !== employeeId),
  });
  return done;
}

async function lockResource(scope: Scope, id: string): Promise<Resource> {
  await lockRow(scope, 'resources', id);
  return readResource(scope, { id });
}

/** Returns the resource as saved, unless its quantities no longer add up. */
async function saveLists(
  scope: Scope,
  resourceId: string,
  { inUse, employeeIds, productIds }: Partial<ResourceFields>,
): Promise<Resource> {
  const { db } = scope;
  await requireLive(scope, 'locations', inUse?.map(({ locationId }) => locationId) ?? [], 'inUse');
  await requireLive(scope, 'employees', employeeIds ?? [], 'employeeIds');
  await requireLive(scope, 'products', productIds ?? [], 'productIds');
  await replaceRows(
    scope,
    inUse?.filter(({ quantity }) => quantity > 0),
    {
      remove: db.deleteFrom('resourceLocations').where('resourceId', '=', resourceId),
      insert: (rows) =>
        db.insertInto('resourceLocations').values(rows.map((row) => ({ ...row, resourceId }))),
    },
  );
  await replaceRows(scope, employeeIds, {
    remove: db.deleteFrom('resourceEmployees').where('resourceId', '=', resourceId),
    insert: (ids) =>
      db
        .insertInto('resourceEmployees')
        .values(ids.map((employeeId) => ({ resourceId, employeeId }))),
  });
  await replaceRows(scope, productIds, {
    remove: db.deleteFrom('resourceProducts').where('resourceId', '=', resourceId),
    insert: (ids) =>
      db.insertInto('resourceProducts').values(ids.map((productId) => ({ resourceId, productId }))),
  });

  const saved = await readResource(scope, { id: resourceId });
  if (saved.inStock >= 0) return saved;
  const values = { minimum: quantityTaken(saved) };
  throw new AppError('QUANTITY_BELOW_USAGE', values, {
    totalQuantity: { rule: 'tooSmall', values },
  });
}
