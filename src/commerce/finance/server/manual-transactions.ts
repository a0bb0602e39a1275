import {
  lockBooks,
  requireOwnLocation,
  requireWhole,
  tillAt,
} from '#commerce/cash-register/server/till.ts';
import { changedKeys, withDefined } from '#core/collections.ts';
import { AppError, invalidField } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { resolveVat } from '#core/vat.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { manualFieldsOf } from '../rules/manual-fields.ts';
import { lineOf, withVat } from '../rules/totals.ts';
import type {
  ManualFields,
  NewTransaction,
  Outcome,
  Transaction,
  TransactionChanges,
} from '../schemas.ts';
import {
  announcePosted,
  balancedTotals,
  insertParts,
  type Posting,
  postTransaction,
  recordTransaction,
  revenueTypeOf,
  searchTextFor,
} from './post-transaction.ts';
import { readTransaction } from './read-transactions.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    /** A pending transaction is about to be rewritten or deleted. */
    'transaction.withdrawing': { transactionId: string };
  }
}

export async function createTransaction(
  scope: Scope,
  { status, ...fields }: NewTransaction,
): Promise<Transaction> {
  const posting = await toPosting(scope, fields);
  if (status === 'completed') {
    const today = await todayAt(scope, fields.locationId);
    if (fields.date > today) throw invalidField('date', 'futureDate');
    if (fields.paymentType === 'cash') {
      if (fields.date !== today) throw invalidField('date', 'onlyToday');
      await requireOwnLocation(scope, fields.locationId);
    }
  }
  return postTransaction(scope, { ...posting, status });
}

/** The name and the description can always change, and the rest only while it is pending. */
export async function updateTransaction(
  scope: Scope,
  { id, expected, description, ...changes }: TransactionChanges,
): Promise<Transaction> {
  await lockBooks(scope);
  const before = await readTransaction(scope, { id });
  const stored = manualFieldsOf(before);
  refuseStale({ ...stored, description: before.description }, expected);
  const next = withDefined(stored, changes);
  const words = {
    name: next.name,
    description: description === undefined ? before.description : description,
  };
  const row = scope.db.updateTable('transactions').where('id', '=', id);

  if (changedKeys(stored, next).some((key) => key !== 'name')) {
    await withdraw(scope, before);
    if (before.purpose !== 'manual')
      throw new AppError('TRANSACTION_SETTLED', { reason: 'balance' });
    const posting = await toPosting(scope, next);
    const { type, locationId, currency, date, customerId } = posting;
    await deleteParts(scope, id);
    await insertParts(scope, id, posting);
    const revenueTypeId = await revenueTypeOf(scope, posting);
    await row
      .set({
        type,
        locationId,
        currency,
        date,
        customerId,
        revenueTypeId,
        ...balancedTotals(posting),
      })
      .execute();
  }
  const lines = before.purpose === 'manual' ? [] : before.lines;
  await row.set({ ...words, searchText: searchTextFor({ ...before, ...words, lines }) }).execute();
  const after = await readTransaction(scope, { id });
  await recordTransaction(scope, 'updated', { before, after });
  return after;
}

/** Completing it dates it today, when the money has moved. */
export async function resolveTransaction(
  scope: Scope,
  { id, status }: Outcome,
): Promise<Transaction> {
  await lockBooks(scope);
  const before = await readTransaction(scope, { id });
  if (before.status !== 'pending') throw new AppError('TRANSACTION_SETTLED');
  if (status === 'completed' && before.payments.some(({ method }) => method === 'cash'))
    await requireOwnLocation(scope, before.locationId);
  const date = status === 'completed' ? await todayAt(scope, before.locationId) : before.date;
  await scope.db.updateTable('transactions').set({ status, date }).where('id', '=', id).execute();
  return announcePosted(scope, id, status, before);
}

export async function deleteTransaction(scope: Scope, { id }: { id: string }): Promise<Done> {
  await lockBooks(scope);
  const before = await readTransaction(scope, { id });
  await withdraw(scope, before);
  await deleteParts(scope, id);
  await scope.db.deleteFrom('transactions').where('id', '=', id).execute();
  await recordTransaction(scope, 'deleted', { before });
  return done;
}

async function withdraw(scope: Scope, { id, status }: Transaction): Promise<void> {
  if (status !== 'pending') throw new AppError('TRANSACTION_SETTLED');
  await runHook(scope, 'transaction.withdrawing', { transactionId: id });
}

async function deleteParts(scope: Scope, id: string): Promise<void> {
  for (const table of ['transactionLines', 'transactionPayments'] as const)
    await scope.db.deleteFrom(table).where('transactionId', '=', id).execute();
}

async function toPosting(scope: Scope, fields: ManualFields): Promise<Posting> {
  const { amount, paymentType, vatRate, ...columns } = fields;
  const { customerId, revenueTypeId, currency, name } = fields;
  await tillAt(scope, fields);
  requireWhole(amount, currency, 'amount');
  await requireLive(scope, 'customers', customerId ? [customerId] : [], 'customerId');
  await requireLive(scope, 'revenueTypes', revenueTypeId ? [revenueTypeId] : [], 'revenueTypeId');
  const isIncome = fields.type === 'manual_in';
  const gross = isIncome ? amount : -amount;
  // Nothing says what VAT a supplier charged, so an expense has none unless it is given.
  const vat = resolveVat(
    { vatRate: vatRate ?? (isIncome ? undefined : 0) },
    await readCompany(scope),
  );
  return {
    ...columns,
    purpose: 'manual',
    lines: withVat(
      [lineOf({ kind: isIncome ? 'income' : 'expense', name, gross, isTaxed: true, ...vat })],
      currency,
    ),
    payments: [{ method: paymentType, amount: gross, voucherId: null }],
  };
}
