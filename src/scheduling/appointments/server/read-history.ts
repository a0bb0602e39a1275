import { sql } from 'kysely';
import { idSchema } from '#core/schemas.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { isVisible } from '#scheduling/availability/server/own-calendar.ts';
import { type AppointmentHistory, changedFieldsSchema } from '../schemas.ts';
import { readAppointment } from './read-appointments.ts';
import { wasBooked } from './was-booked.ts';

/** Who changed what, oldest first, and how the customer's other visits went. */
export async function readHistory(
  scope: Scope,
  { id }: { id: string },
): Promise<AppointmentHistory> {
  const { customerId } = await readAppointment(scope, { id });
  const changes = await scope.db
    .selectFrom('changes')
    .leftJoin('employees', 'employees.id', 'changes.actorId')
    .select([
      'changes.id',
      'type',
      'actorKind',
      'employees.name as actorName',
      'occurredAt',
      'before',
      'after',
    ])
    .where('recordId', '=', id)
    .orderBy('changes.id')
    .execute();
  const counts = customerId
    ? await scope.db
        .selectFrom('appointments')
        .select(['status', sql<number>`count(*)`.as('count')])
        .where('customerId', '=', customerId)
        .where('id', '<>', id)
        .where(isVisible(scope))
        .where(wasBooked)
        .groupBy('status')
        .execute()
    : [];
  const named = await nameCompanions(
    scope,
    changes.flatMap(({ before, after }) => [before, after]),
  );
  const count = (status: string): number => counts.find((row) => row.status === status)?.count ?? 0;
  return {
    changes: changes.map(({ type, before, after, ...change }) => ({
      ...change,
      verb: type.slice(type.indexOf('.') + 1),
      before: named(before),
      after: named(after),
    })),
    customer: {
      completed: count('completed'),
      cancelled: count('cancelled'),
      noShows: count('no-show'),
    },
  };
}

type Fields = AppointmentHistory['changes'][number]['after'];

/** The record holds a companion who is a customer by her id. */
async function nameCompanions(
  scope: Scope,
  recorded: unknown[],
): Promise<(fields: unknown) => Fields> {
  const ids = recorded
    .flatMap((fields) => changedFieldsSchema.parse(fields ?? {}).companions ?? [])
    .filter((companion) => idSchema.safeParse(companion).success);
  const customers =
    ids.length > 0
      ? await scope.db
          .selectFrom('customers')
          .select(['id', 'name'])
          .where(isAnyOf('id', ids))
          .execute()
      : [];
  return (stored) => {
    const fields = changedFieldsSchema.parse(stored ?? {});
    const companions = fields.companions?.map(
      (companion) => customers.find(({ id }) => id === companion)?.name ?? companion,
    );
    return { ...fields, companions };
  };
}
