import { sql } from 'kysely';
import { todayAt } from '#organisation/locations/server/today.ts';
import type { Scope } from '#platform/operations/scope.ts';

const prefixes = { purchaseOrders: 'PO', deliveries: 'DR' };

/** Such as PO-2027-0001. Neither kind is ever deleted, so under `lockStock` no number comes twice. */
export async function nextNumber(scope: Scope, table: keyof typeof prefixes): Promise<string> {
  const prefix = `${prefixes[table]}-${(await todayAt(scope)).slice(0, 4)}-`;
  const { count } = await scope.db
    .selectFrom(table)
    .select(sql<number>`count(*)`.as('count'))
    .where('number', 'like', `${prefix}%`)
    .executeTakeFirstOrThrow();
  return prefix + String(count + 1).padStart(4, '0');
}
