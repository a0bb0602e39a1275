import { randomUUID } from 'node:crypto';
import { postCash } from '#commerce/cash-register/server/drawer.ts';
import { lockBooks } from '#commerce/cash-register/server/till.ts';
import { sum } from '#core/arithmetic.ts';
import { unique } from '#core/collections.ts';
import type { RevenueType } from '#organisation/company/schemas.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { totalsOf } from '../rules/totals.ts';
import {
  type Line,
  lineSchema,
  type Payment,
  type PaymentMethod,
  type Transaction,
} from '../schemas.ts';
import { readTransaction, transactionSubject } from './read-transactions.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    /** A transaction was made, or a pending one had its outcome. */
    'transaction.posted': { transaction: Transaction };
  }
}

export type PostedLine = Line & { commissionRate?: number; commission?: number };

export type Posting = Pick<Transaction, 'purpose' | 'locationId' | 'currency'> &
  Partial<
    Pick<
      Transaction,
      | 'type'
      | 'role'
      | 'saleId'
      | 'status'
      | 'name'
      | 'description'
      | 'date'
      | 'customerId'
      | 'guestName'
      | 'appointmentId'
      | 'participantId'
      | 'rounding'
      | 'change'
      | 'undone'
    >
  > & {
    revenueTypeId?: string | null;
    /** With their VAT, from `withVat`. */
    lines: readonly PostedLine[];
    payments: readonly Payment[];
  };

/** The one way into the books. Cash reaches today's register in the same step. */
export async function postTransaction(scope: Scope, posting: Posting): Promise<Transaction> {
  await lockBooks(scope);
  const { lines, payments, role = 'original', status = 'completed', ...columns } = posting;
  const id = randomUUID();
  const { last } = await scope.db
    .selectFrom('transactions')
    .select((eb) => eb.fn.max<number | null>('number').as('last'))
    .executeTakeFirstOrThrow();
  const number = (last ?? 0) + 1;
  const name = posting.name ?? nameOf(lines);
  await scope.db
    .insertInto('transactions')
    .values({
      ...columns,
      ...balancedTotals(posting),
      id,
      number,
      role,
      status,
      name,
      type: posting.type ?? 'sale',
      saleId: posting.saleId ?? id,
      reversal: role === 'storno' ? 'storno' : 'active',
      date: posting.date ?? (await todayAt(scope, posting.locationId)),
      revenueTypeId: await revenueTypeOf(scope, posting),
      createdById: scope.actor.kind === 'employee' ? scope.actor.id : null,
      searchText: searchTextFor({ ...posting, name, number }),
      createdAt: scope.now.toISOString(),
    })
    .execute();
  await insertParts(scope, id, { lines, payments });
  return announcePosted(scope, id, 'created');
}

/** After a transaction is made, or leaves `pending`. */
export async function announcePosted(
  scope: Scope,
  id: string,
  verb: string,
  before?: Transaction,
): Promise<Transaction> {
  const transaction = await readTransaction(scope, { id });
  const cash = sum(
    transaction.payments.filter(({ method }) => method === 'cash').map(({ amount }) => amount),
  );
  if (cash !== 0 && transaction.status === 'completed')
    await postCash(scope, { ...transaction, amount: cash, reason: null, transactionId: id });
  await runHook(scope, 'transaction.posted', { transaction });
  await recordTransaction(scope, verb, { before, after: transaction });
  return transaction;
}

export async function recordTransaction(
  scope: Scope,
  verb: string,
  { before, after }: { before?: Transaction; after?: Transaction },
): Promise<void> {
  const { id = '', customerId } = after ?? before ?? {};
  await recordChange(scope, transactionSubject, { verb, id, before, after, customerId });
}

export async function insertParts(
  scope: Scope,
  transactionId: string,
  { lines, payments }: Pick<Posting, 'lines' | 'payments'>,
): Promise<void> {
  await scope.db
    .insertInto('transactionLines')
    .values(
      lines.map((line, position) => ({
        ...lineSchema.parse(line),
        commissionRate: line.commissionRate ?? 0,
        commission: line.commission ?? 0,
        transactionId,
        position,
      })),
    )
    .execute();
  const rows = payments
    .filter(({ amount }) => amount !== 0)
    .map(({ method, amount, voucherId }, position) => ({
      method,
      amount,
      voucherId,
      transactionId,
      position,
    }));
  if (rows.length > 0) await scope.db.insertInto('transactionPayments').values(rows).execute();
}

export function balancedTotals({
  lines,
  payments,
  rounding = 0,
}: Posting): Pick<Transaction, 'net' | 'vat' | 'gross' | 'tip' | 'rounding'> {
  const totals = totalsOf(lines);
  if (sum(payments.map(({ amount }) => amount)) !== totals.gross + totals.tip + rounding)
    throw new Error('The payments do not make the total');
  return { ...totals, rounding };
}

export function searchTextFor(
  fields: Pick<Posting, 'name' | 'description' | 'guestName' | 'lines'> & { number: number },
): string {
  const { number, name, description, guestName, lines } = fields;
  return searchTextOf(
    `#${number}`,
    name,
    description,
    guestName,
    ...lines.map((line) => line.name),
  );
}

const revenueKeyOf: Partial<Record<PaymentMethod, RevenueType['key']>> = {
  cash: 'cash',
  card: 'card',
  stripe: 'card',
  voucher: 'voucher',
};

/** Unless one is chosen, the built-in type that goes with the largest payment. */
export async function revenueTypeOf(
  scope: Scope,
  { revenueTypeId, purpose, payments }: Posting,
): Promise<string> {
  if (revenueTypeId) return revenueTypeId;
  const [largest] = payments.toSorted(
    (first, second) => Math.abs(second.amount) - Math.abs(first.amount),
  );
  let key = (largest && revenueKeyOf[largest.method]) ?? 'other';
  if (purpose === 'forfeit') key = 'forfeitedDeposit';
  if (purpose === 'expiry') key = 'expiredGiftCard';
  const type = scope.db.selectFrom('revenueTypes').select('id').where('key', '=', key);
  return (await type.executeTakeFirstOrThrow()).id;
}

function nameOf(lines: readonly Line[]): string {
  const names = unique(lines.filter(({ kind }) => kind !== 'tip').map(({ name }) => name));
  const joined = Array.from(names.join(', '));
  return joined.length > 190 ? `${joined.slice(0, 190).join('')}…` : joined.join('');
}
