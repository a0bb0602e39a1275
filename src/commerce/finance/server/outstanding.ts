import { type RawBuilder, sql } from 'kysely';
import { cardBalance } from '#commerce/vouchers/server/read-vouchers.ts';
import { paginate } from '#platform/database/queries.ts';
import { requireKnown } from '#platform/operations/known-ids.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Outstanding, OutstandingQuery, OutstandingRow } from '../schemas.ts';
import { depositChange, openBalanceOf } from './balances.ts';

type Source = Omit<OutstandingRow, 'customerName'> & {
  customerId: string | null;
  guestName: string | null;
};

const sources: Record<OutstandingQuery['kind'], RawBuilder<Source>> = {
  balances: sql`(
    select id, name, customer_id, guest_name, date, currency, ${openBalanceOf(sql.ref('transactions.id'))} as amount
    from transactions
    where role = 'original' and id in (select transaction_id from transaction_payments where method = 'later'))`,
  deposits: sql`(
    select first.id, first.name, first.customer_id, first.guest_name, first.date, first.currency, (
      select sum(${depositChange})::bigint from transactions
      where appointment_id = first.appointment_id or participant_id = first.participant_id) as amount
    from (
      select distinct on (appointment_id, participant_id) * from transactions
      where purpose = 'deposit' and role = 'original' and reversal = 'active' and status = 'completed'
      order by appointment_id, participant_id, number) first)`,
  giftCards: sql`(
    select id, name, customer_id, owner_name as guest_name, validity_end as date, currency, ${cardBalance} as amount
    from vouchers where kind = 'giftCard' and archived_at is null)`,
};

/** What customers owe, and what is held for them. The oldest comes first. */
export async function listOutstanding(scope: Scope, query: OutstandingQuery): Promise<Outstanding> {
  await requireKnown(scope, query);
  const open = scope.db
    .selectFrom(sources[query.kind].as('open'))
    .where('amount', '>', 0)
    .$if(query.customerId !== undefined, (all) =>
      all.where('customerId', '=', query.customerId ?? null),
    );
  const page = await paginate(
    open
      .select(['id', 'name', 'date', 'currency', 'amount'])
      .select(
        sql<
          string | null
        >`coalesce((select name from customers where id = customer_id), guest_name)`.as(
          'customerName',
        ),
      )
      .orderBy('date')
      .orderBy('id'),
    query,
  );
  const totals = await open
    .select(['currency', sql<number>`sum(amount)::bigint`.as('amount')])
    .groupBy('currency')
    .orderBy('currency')
    .execute();
  return { ...page, totals };
}
