import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { Tables } from '#platform/database/database.ts';
import { requireKnown } from '#platform/operations/known-ids.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Filter, Grouping, ReportQuery, ReportRow, Summary } from '../schemas.ts';
import { settledStatuses } from './balances.ts';
import { passes } from './read-transactions.ts';

export const isRevenue = sql`is_revenue`;
export const isKind = (kind: string): RawBuilder<unknown> => sql`kind = ${kind}`;
/** A storno or a whole refund takes its sale out of the count. */
export const isStanding = sql`(role = 'original' and reversal = 'active' and status = 'completed')`;
const standing = sql<number>`count(distinct transactions.id) filter (where ${isStanding} and is_revenue)`;

export function total(column: string, when: RawBuilder<unknown> = sql`true`): RawBuilder<number> {
  return sql<number>`coalesce(sum(${sql.ref(`transactionLines.${column}`)}) filter (where ${when}), 0)::bigint`;
}

const expenses = sql<number>`-${total('gross', isKind('expense'))}`;

/** One row for each currency: they are never added together. */
export async function summarise(scope: Scope, filter: Filter): Promise<{ data: Summary[] }> {
  await requireKnown(scope, filter);
  const data = await settledLines(scope, filter)
    .select(['currency', standing.as('sales'), expenses.as('expenses')])
    .select([
      total('gross', isRevenue).as('revenue'),
      total('net', isRevenue).as('net'),
      total('vat', isRevenue).as('vat'),
      total('discount').as('discounts'),
      total('gross', isKind('tip')).as('tips'),
      total('gross', isKind('deposit')).as('deposits'),
      total('gross', sql`kind = 'giftCard' and not is_revenue`).as('giftCards'),
      total('gross', isKind('balance')).as('balances'),
      sql<number>`coalesce(sum(rounding) filter (where position = 0), 0)::bigint`.as('rounding'),
    ])
    .groupBy('currency')
    .orderBy('currency')
    .execute();
  return { data };
}

const groups: Record<
  Exclude<Grouping, 'paymentType'>,
  { key: RawBuilder<unknown>; name: RawBuilder<unknown> }
> = {
  day: { key: sql`transactions.date`, name: sql`null` },
  revenueType: {
    key: sql`(select coalesce(key, id::text) from revenue_types where id = revenue_type_id)`,
    name: sql`(select name from revenue_types where id = revenue_type_id)`,
  },
  vatRate: {
    key: sql`case when is_taxed then trim_scale(vat_rate) end`,
    name: sql`case when is_taxed then vat_exemption_reason end`,
  },
  employee: {
    key: sql`employee_id`,
    name: sql`(select name from employees where id = employee_id)`,
  },
  location: {
    key: sql`location_id`,
    name: sql`(select name from locations where id = location_id)`,
  },
};

export async function report(
  scope: Scope,
  { by, ...filter }: ReportQuery,
): Promise<{ data: ReportRow[] }> {
  await requireKnown(scope, filter);
  if (by === 'paymentType') return { data: await byPayment(scope, filter) };
  const { key, name } = groups[by];
  const rows = await settledLines(scope, filter)
    .select([
      sql<string | null>`(${key})::text`.as('key'),
      sql<string | null>`(${name})::text`.as('name'),
      'currency',
    ])
    .select([
      standing.as('count'),
      total('gross', isRevenue).as('gross'),
      total('net', isRevenue).as('net'),
      total('vat', isRevenue).as('vat'),
      expenses.as('expenses'),
      total('gross', isKind('tip')).as('tips'),
      total('commission').as('commission'),
    ])
    .where(
      by === 'vatRate'
        ? sql<boolean>`is_revenue`
        : sql<boolean>`(is_revenue or kind in ('expense', 'tip'))`,
    )
    .groupBy(sql`1, 2, 3`)
    .orderBy(by === 'day' ? sql`3, 1` : sql`3, 5 desc, 1`)
    .execute();
  return { data: rows };
}

/** What came in and went out each way. Paying an open balance takes it back out of `later`. */
async function byPayment(scope: Scope, filter: Filter): Promise<ReportRow[]> {
  const settled = scope.db
    .selectFrom('transactions')
    .select(['id', 'currency', 'type', 'purpose', 'gross'])
    .where(passes(filter))
    .where('status', 'in', settledStatuses);
  const { rows } = await sql<Pick<ReportRow, 'key' | 'currency' | 'count' | 'gross' | 'expenses'>>`
    with settled as (${settled}), paid as (
      select id, currency, type, case when voucher_id is null then method else 'giftCard' end as key, amount
      from settled join transaction_payments on transaction_id = id
      union all
      select id, currency, type, 'later', -gross from settled where purpose = 'balance')
    select key, currency, count(distinct id) as count,
      coalesce(sum(amount) filter (where type <> 'manual_out'), 0)::bigint as gross,
      -coalesce(sum(amount) filter (where type = 'manual_out'), 0)::bigint as expenses
    from paid group by 1, 2 order by 2, 4 desc, 1`.execute(scope.db);
  return rows.map((row) => ({ ...row, name: null, net: 0, vat: 0, tips: 0, commission: 0 }));
}

/** With an employee in the filter, her own lines alone. */
export function settledLines(
  scope: Scope,
  { employeeId, ...filter }: Filter,
): SelectQueryBuilder<Tables, 'transactions' | 'transactionLines', object> {
  const lines = scope.db
    .selectFrom('transactions')
    .innerJoin('transactionLines', 'transactionLines.transactionId', 'transactions.id')
    .where(passes(filter))
    .where('status', 'in', settledStatuses);
  return employeeId ? lines.where('employeeId', '=', employeeId) : lines;
}
