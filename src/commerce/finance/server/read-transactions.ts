import {
  type Expression,
  expressionBuilder,
  type SelectQueryBuilder,
  sql,
  type SqlBool,
} from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { epochMinute } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import type { Tables } from '#platform/database/database.ts';
import { matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Subject } from '#platform/operations/changes.ts';
import { requireKnown } from '#platform/operations/known-ids.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Filter, Transaction, TransactionQuery } from '../schemas.ts';
import { awaitedColumn, owedColumn, transferredColumn } from './balances.ts';

export const transactionSubject: Subject = {
  name: 'transaction',
  message: 'FINANCE',
  audience: ['finance.view', 'finance.sell', 'home.cash'],
};

type Row = Omit<Transaction, 'due'> & { timeZone: string };

export async function readTransaction(scope: Scope, { id }: { id: string }): Promise<Transaction> {
  return toTransaction(
    await selectTransactions(scope)
      .where('transactions.id', '=', id)
      .executeTakeFirstOrThrow(notFound),
  );
}

/** In the order in which they were made. */
export async function findTransactions(
  scope: Scope,
  condition: Expression<SqlBool>,
): Promise<Transaction[]> {
  const rows = await selectTransactions(scope)
    .where(condition)
    .orderBy('transactions.number')
    .execute();
  return rows.map(toTransaction);
}

/** An original with its stornos, undos and refunds, and the payments of its open balance. */
export async function readHistory(
  scope: Scope,
  { id }: { id: string },
): Promise<{ data: Transaction[] }> {
  const { saleId } = await readTransaction(scope, { id });
  const related = sql<SqlBool>`transactions.id in (
    select id from transactions where sale_id = ${saleId}
    union select transaction_id from transaction_lines where settles_id = ${saleId}
    union select settles_id from transaction_lines where transaction_id = ${saleId})`;
  return { data: await findTransactions(scope, related) };
}

export async function listTransactions(
  scope: Scope,
  query: TransactionQuery,
): Promise<Page<Transaction>> {
  await requireKnown(scope, query);
  const { data, totalCount } = await paginate(
    selectTransactions(scope)
      .where(passes(query))
      .$if(!query.includeUndone, (shown) => shown.where('undone', '=', false))
      .orderBy(`transactions.${query.sortBy}`, query.sortOrder)
      .orderBy('transactions.number', query.sortOrder),
    query,
  );
  return { data: data.map(toTransaction), totalCount };
}

/** A condition on `transactions`, shared by the list, the reports and the export. */
export function passes(filter: Filter): Expression<SqlBool> {
  const eb = expressionBuilder<Tables, 'transactions'>();
  const { from, to, employeeId, paymentType } = filter;
  const exact = (
    ['locationId', 'customerId', 'revenueTypeId', 'currency', 'type', 'status'] as const
  ).map((name) => filter[name] && eb(`transactions.${name}`, '=', filter[name]));
  return eb.and(
    [
      ...exact,
      from && eb('transactions.date', '>=', from),
      to && eb('transactions.date', '<=', to),
      employeeId &&
        sql<SqlBool>`exists (select from transaction_lines where transaction_id = transactions.id and employee_id = ${employeeId})`,
      paymentType &&
        sql<SqlBool>`exists (select from transaction_payments where transaction_id = transactions.id and method = ${paymentType})`,
      filter.searchText &&
        eb.or([
          matchesSearch('transactions.searchText', filter.searchText),
          eb(
            'transactions.id',
            'in',
            eb
              .selectFrom('invoices')
              .select('transactionId')
              .where(matchesSearch('invoices.searchText', filter.searchText)),
          ),
          eb(
            'transactions.customerId',
            'in',
            eb
              .selectFrom('customers')
              .select('id')
              .where(matchesSearch('nameSearchText', filter.searchText)),
          ),
        ]),
    ].filter((test) => typeof test === 'object'),
  );
}

function selectTransactions(scope: Scope): SelectQueryBuilder<Tables, 'transactions', Row> {
  const location = (column: string): ReturnType<typeof sql<string>> =>
    sql<string>`(select ${sql.ref(column)} from locations where id = transactions.location_id)`;
  // A cancelled invoice shows only if none has replaced it.
  const invoice = (column: string): ReturnType<typeof sql<string | null>> => sql<string | null>`(
    select ${sql.ref(column)} from invoices where transaction_id = transactions.id
    order by kind = 'storno', status = 'cancelled', position desc limit 1)`;
  return scope.db
    .selectFrom('transactions')
    .select(['id', 'number', 'type', 'purpose', 'role', 'saleId', 'status', 'reversal', 'undone'])
    .select(['name', 'description', 'locationId', 'date', 'createdAt', 'customerId', 'guestName'])
    .select(['appointmentId', 'participantId', 'revenueTypeId', 'currency'])
    .select(['net', 'vat', 'gross', 'tip', 'rounding', 'change'])
    .select([
      owedColumn.as('owed'),
      awaitedColumn.as('awaited'),
      transferredColumn.as('transferred'),
    ])
    .select([location('name').as('locationName'), location('timeZone').as('timeZone')])
    .select([
      invoice('id').as('invoiceId'),
      invoice('number').as('invoiceNumber'),
      invoice('status').as('invoiceStatus'),
    ])
    .select((eb) => [
      eb
        .selectFrom('employees')
        .select('name')
        .whereRef('id', '=', 'createdById')
        .as('createdByName'),
      eb.fn
        .coalesce(
          eb.selectFrom('customers').select('name').whereRef('id', '=', 'customerId'),
          'guestName',
        )
        .as('customerName'),
      jsonArrayFrom(
        eb
          .selectFrom('transactionLines as line')
          .leftJoin('employees', 'employees.id', 'line.employeeId')
          .leftJoin('vouchers', 'vouchers.id', 'line.voucherId')
          .select([
            'line.id',
            'line.kind',
            'line.name',
            'quantity',
            'unit',
            'unitPrice',
            'discount',
          ])
          .select([
            'covered',
            'line.gross',
            'line.net',
            'line.vat',
            'isTaxed',
            'vatRate',
            'vatCategory',
          ])
          .select(['vatExemptionReason', 'serviceId', 'productId', 'voucherId', 'employeeId'])
          .select([
            'settlesId',
            'originalLineId',
            'employees.name as employeeName',
            'code as voucherCode',
          ])
          .whereRef('transactionId', '=', 'transactions.id')
          .orderBy('line.position'),
      ).as('lines'),
      jsonArrayFrom(
        eb
          .selectFrom('transactionPayments')
          .select(['method', 'amount', 'voucherId'])
          .whereRef('transactionId', '=', 'transactions.id')
          .orderBy('position'),
      ).as('payments'),
    ]);
}

function toTransaction({ timeZone, createdAt, ...row }: Row): Transaction {
  return {
    ...row,
    due: row.gross + row.tip + row.rounding,
    createdAt: formatInZone(timeZone, epochMinute(createdAt)),
  };
}
