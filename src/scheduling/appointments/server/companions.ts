import { sql } from 'kysely';
import { invalidField } from '#core/errors.ts';
import { replaceRows } from '#platform/database/replace-rows.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Appointment, CompanionRequest } from '../schemas.ts';

/** Replaces the list. A customer stands on a visit once, and one who was deleted since may stay on it. */
export async function saveCompanions(
  scope: Scope,
  {
    id: appointmentId,
    customerId: ownId,
    companions: stored,
  }: Pick<Appointment, 'id' | 'customerId' | 'companions'>,
  companions: readonly CompanionRequest[],
): Promise<void> {
  if (companions.length === 0 && stored.length === 0) return;
  if (companions.some(({ customerId, name }) => !customerId && !name))
    throw invalidField('companions', 'customerOrGuest');
  const added = companions
    .flatMap(({ customerId }) => customerId ?? [])
    .filter((id) => !stored.some(({ customerId }) => customerId === id));
  await requireLive(scope, 'customers', added, 'companions');

  const rows = companions
    .filter(
      ({ customerId }, index) =>
        !customerId ||
        (customerId !== ownId &&
          companions.findIndex((other) => other.customerId === customerId) === index),
    )
    .map(({ customerId = null, name }, position) => ({
      appointmentId,
      position,
      customerId,
      guestName: customerId ? null : name,
    }));
  await replaceRows(scope, rows, {
    remove: scope.db.deleteFrom('appointmentCompanions').where('appointmentId', '=', appointmentId),
    insert: (some) => scope.db.insertInto('appointmentCompanions').values(some),
  });
}

/** Call it once the visits themselves have moved. */
export async function mergeCompanions({ db }: Scope, fromId: string, toId: string): Promise<void> {
  await db
    .updateTable('appointmentCompanions')
    .set({ customerId: toId })
    .where('customerId', '=', fromId)
    .execute();
  await db
    .deleteFrom('appointmentCompanions as twice')
    .where('customerId', '=', toId)
    .where(
      sql<boolean>`(exists (select from appointments where id = twice.appointment_id and customer_id = ${toId})
        or exists (select from appointment_companions
          where appointment_id = twice.appointment_id and customer_id = ${toId} and position < twice.position))`,
    )
    .execute();
}
