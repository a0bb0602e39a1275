import { type SelectQueryBuilder, sql, type SqlBool } from 'kysely';
import { notFound } from '#core/errors.ts';
import { fold } from '#core/text.ts';
import type { WeeklyPeriod } from '#core/time/hours.ts';
import type { Tables } from '#platform/database/database.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { seesContacts } from '#relations/customers/server/read-customers.ts';
import { confinedTo } from '#scheduling/availability/server/own-calendar.ts';
import type { WaitingEntry } from '../schemas.ts';

export function readEntry(scope: Scope, { id }: { id: string }): Promise<WaitingEntry> {
  return selectEntries(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

/** In the order in which they joined. The search is by name, so it gives no contact away. */
export async function findEntries(
  scope: Scope,
  locationId: string,
  searchText: string,
): Promise<WaitingEntry[]> {
  const words = fold(searchText).split(' ');
  const entries = await selectEntries(scope)
    .where('locationId', '=', locationId)
    .orderBy('position')
    .execute();
  return entries.filter(({ customerName, serviceName }) =>
    words.every((word) => fold(`${customerName} ${serviceName}`).includes(word)),
  );
}

/** Someone confined to her own calendar sees those who wait for her, or for anyone and a service of hers. */
function selectEntries(scope: Scope): SelectQueryBuilder<Tables, 'waitingEntries', WaitingEntry> {
  const only = confinedTo(scope);
  const contact = (column: 'phone' | 'email'): ReturnType<typeof sql<string | null>> =>
    seesContacts(scope)
      ? sql`(select ${sql.ref(column)} from customers where id = customer_id)`
      : sql`null`;
  const all = scope.db
    .selectFrom('waitingEntries')
    .select([
      'id',
      'locationId',
      'customerId',
      'serviceId',
      'employeeId',
      'fromDate',
      'toDate',
      'notes',
      'createdAt',
    ])
    .select([
      sql<WeeklyPeriod[]>`times`.as('times'),
      sql<string>`(select name from customers where id = customer_id)`.as('customerName'),
      sql<string>`(select name from services where id = service_id)`.as('serviceName'),
      sql<string | null>`(select name from employees where id = employee_id)`.as('employeeName'),
      sql<WaitingEntry['offer']>`(
        select json_build_object('start', starts_at, 'expiresAt', expires_at, 'employeeId', employees.id, 'employeeName', name)
        from waiting_offers join employees on employees.id = waiting_offers.employee_id
        where entry_id = waiting_entries.id and expires_at > ${scope.now.toISOString()} limit 1)`.as(
        'offer',
      ),
      contact('phone').as('customerPhone'),
      contact('email').as('customerEmail'),
    ]);
  if (!only) return all;
  return all.where(
    sql<SqlBool>`coalesce(employee_id = ${only}, service_id in (select offered.service_id from service_employees offered where offered.employee_id = ${only}))`,
  );
}
