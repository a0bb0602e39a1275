import { unique } from '#core/collections.ts';
import { invalidField, unknownReference } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { lockRow, requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Offering } from '../schemas.ts';
import { findServices } from './read-services.ts';
import { updateService } from './save-service.ts';

/** Gives many services to one location or employee, or takes them away. */
export async function offerServices(
  scope: Scope,
  { add, remove, ...who }: Offering,
): Promise<Done> {
  const [table, field, list] = who.locationId
    ? (['locations', 'locationId', 'locationIds'] as const)
    : (['employees', 'employeeId', 'employeeIds'] as const);
  const whoId = who[field] ?? '';
  const ids = unique([...add, ...remove]).toSorted();
  await requireLive(scope, table, [whoId], field);
  for (const id of ids) await lockRow(scope, 'services', id);
  const services = await findServices(scope, ids);
  if (services.length < ids.length) throw unknownReference('add');
  for (const { id, name, [list]: present } of services) {
    const next = add.includes(id)
      ? unique([...present, whoId])
      : present.filter((other) => other !== whoId);
    if (next.length === present.length) continue;
    if (next.length === 0 && list === 'locationIds')
      throw invalidField('remove', 'lastLocation', { name });
    await updateService(scope, { id, [list]: next });
  }
  return done;
}
