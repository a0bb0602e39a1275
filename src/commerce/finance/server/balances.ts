// What is owed and what is held are sums over the books, so a storno needs no step to correct them.
import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Scope } from '#platform/operations/scope.ts';

/** An appointment, or a place in an event. */
export type Visit = { appointmentId: string | null; participantId: string | null };

/** The statuses of a transaction whose money has moved. */
export const settledStatuses = ['completed', 'refunded'] as const;

/** The open balance of a sale. */
export function openBalanceOf(saleId: Expression<string>): RawBuilder<number> {
  return sql<number>`((
    select coalesce(sum(later.amount), 0)
    from transactions family join transaction_payments later on later.transaction_id = family.id
    where family.sale_id = ${saleId} and later.method = 'later'
  ) - (
    select coalesce(sum(paid.gross), 0)
    from transaction_lines paid join transactions payer on payer.id = paid.transaction_id
    where paid.settles_id = ${saleId} and payer.status in ('completed', 'refunded')
  ))::bigint`;
}

/** The open balance, or all of a transaction whose money has not come. */
export const owedColumn = sql<number>`case
  when transactions.status in ('completed', 'refunded') then ${openBalanceOf(sql.ref('transactions.id'))}
  else transactions.gross end`;

export const awaitedColumn = sql<number>`(
  select coalesce(sum(paid.gross), 0)::bigint from transaction_lines paid
  join transactions payer on payer.id = paid.transaction_id
  where paid.settles_id = transactions.id and payer.status = 'pending')`;

export const transferredColumn = sql<number>`(
  select coalesce(sum(payment.amount), 0)::bigint from transaction_lines paid
  join transactions payer on payer.id = paid.transaction_id
  join transaction_payments payment on payment.transaction_id = payer.id
  where paid.settles_id = transactions.id and payment.method = 'transfer'
    and payer.status in ('completed', 'refunded'))`;

/** What a row of `transactions` adds to the deposit held for its visit. */
export const depositChange = sql<number>`case
  when transactions.status not in ('completed', 'refunded') then 0
  when transactions.purpose = 'deposit' then transactions.gross
  else -(select coalesce(sum(amount), 0) from transaction_payments
    where transaction_id = transactions.id and method = 'deposit') end`;

export async function owedOn(scope: Scope, saleId: string): Promise<number> {
  const { owed } = await scope.db
    .selectFrom('transactions')
    .select(owedColumn.as('owed'))
    .where('id', '=', saleId)
    .executeTakeFirstOrThrow();
  return owed;
}

export async function depositHeld(scope: Scope, visit: Visit): Promise<number> {
  const { held } = await scope.db
    .selectFrom('transactions')
    .select(sql<number>`coalesce(sum(${depositChange}), 0)::bigint`.as('held'))
    .where(isFor(visit))
    .executeTakeFirstOrThrow();
  return held;
}

export function isFor({ appointmentId, participantId }: Visit): RawBuilder<boolean> {
  return appointmentId
    ? sql<boolean>`transactions.appointment_id = ${appointmentId}`
    : sql<boolean>`transactions.participant_id = ${participantId}`;
}
