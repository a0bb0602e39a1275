import { sql } from 'kysely';
import { sum } from '#core/arithmetic.ts';
import { groupBy } from '#core/collections.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { invoiceStatuses } from '../rules/states.ts';
import type { InvoicePeriod, InvoiceStatistics } from '../schemas.ts';
import { periodFilter, shownStatus } from './read-invoices.ts';

/** Amounts count every numbered invoice, so a cancelled one and its storno come to nothing. */
export async function invoiceStatistics(
  scope: Scope,
  period: InvoicePeriod,
): Promise<InvoiceStatistics> {
  const rows = await scope.db
    .selectFrom('invoices')
    .select([
      'currency',
      sql<string>`to_char(issue_date, 'YYYY-MM')`.as('month'),
      shownStatus(scope).as('shown'),
      sql<boolean>`number is not null`.as('isNumbered'),
      sql<number>`count(*)`.as('count'),
      sql<number>`count(email_sent_at)`.as('emailed'),
      sql<number>`sum(net)::bigint`.as('net'),
      sql<number>`sum(vat)::bigint`.as('vat'),
      sql<number>`sum(gross)::bigint`.as('gross'),
      sql<number>`sum(owed)::bigint`.as('owed'),
    ])
    .where(await periodFilter(scope, period))
    .groupBy(['currency', 'month', 'shown', 'isNumbered'])
    .orderBy(sql`currency <> (select default_currency from companies)`)
    .orderBy('currency')
    .orderBy('month')
    .execute();

  const total = (
    some: typeof rows,
    key: 'count' | 'emailed' | 'net' | 'vat' | 'gross' | 'owed',
    statuses: readonly string[] = invoiceStatuses,
  ): number => sum(some.filter(({ shown }) => statuses.includes(shown)).map((row) => row[key]));
  const numbered = rows.filter((row) => row.isNumbered);
  return {
    count: total(numbered, 'count'),
    emailed: total(numbered, 'emailed'),
    byStatus: invoiceStatuses
      .map((status) => ({ status, count: total(rows, 'count', [status]) }))
      .filter(({ count }) => count > 0),
    byCurrency: Array.from(
      groupBy(numbered, (row) => row.currency),
      ([currency, own]) => ({
        currency,
        net: total(own, 'net'),
        vat: total(own, 'vat'),
        gross: total(own, 'gross'),
        unpaid: total(own, 'owed', ['issued', 'sent', 'overdue']),
        overdue: total(own, 'owed', ['overdue']),
        months: Array.from(
          groupBy(own, (row) => row.month),
          ([month, some]) => ({ month, count: total(some, 'count'), gross: total(some, 'gross') }),
        ),
      }),
    ),
  };
}
