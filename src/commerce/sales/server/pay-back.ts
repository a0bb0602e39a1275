import { sql } from 'kysely';
import { roundCash } from '#commerce/finance/rules/totals.ts';
import {
  type Payment,
  type PaymentType,
  paymentTypes,
  type Transaction,
} from '#commerce/finance/schemas.ts';
import { isFor } from '#commerce/finance/server/balances.ts';
import { findTransactions, readHistory } from '#commerce/finance/server/read-transactions.ts';
import type { VoucherEntry } from '#commerce/vouchers/server/ledger.ts';
import { sum } from '#core/arithmetic.ts';
import { groupBy } from '#core/collections.ts';
import type { Scope } from '#platform/operations/scope.ts';

type Source = { method: PaymentType; amount: number };

type Request = {
  amount: number;
  entries: Array<Required<VoucherEntry>>;
  method?: PaymentType;
  /** By the sale's earlier refunds. Carrying it on keeps their cash from adding up to more than was paid. */
  roundedSoFar: number;
};

/** How a refund of `amount` is paid: to gift cards, off the open balance, and the rest by `method` or the ways it came. */
export async function payBack(
  scope: Scope,
  sale: Transaction,
  { amount, entries, method, roundedSoFar }: Request,
): Promise<{ payments: Payment[]; rounding: number }> {
  const redeemed = entries.filter(({ type, lineId }) => type === 'redemption' && lineId);
  const payments = Array.from(
    groupBy(redeemed, ({ voucherId }) => voucherId),
    ([voucherId, own]): Payment => ({
      method: 'voucher',
      voucherId,
      amount: -sum(own.map((entry) => entry.amount - entry.covered)),
    }),
  );
  let left = amount + sum(payments.map((payment) => payment.amount));
  const forgiven = Math.min(sale.owed, left);
  payments.push({ method: 'later', amount: -forgiven, voucherId: null });
  left -= forgiven;

  const sources = method ? [] : await sourcesOf(scope, sale);
  // The last way takes whatever remains, which rounding may have made a little more than came by it.
  const last = method ?? sources.pop()?.method ?? 'cash';
  for (const source of sources) {
    const part = Math.min(left, source.amount);
    payments.push({ method: source.method, amount: -part, voucherId: null });
    left -= part;
  }
  const money = last === 'cash' ? roundCash(left + roundedSoFar, sale.currency) : left;
  payments.push({ method: last, amount: -money, voucherId: null });
  return { rounding: left - money, payments: payments.filter((payment) => payment.amount !== 0) };
}

/** What came for a sale and has not gone back, through its deposits and later payments too. Cash is last. */
async function sourcesOf(scope: Scope, sale: Transaction): Promise<Source[]> {
  const usedDeposit = sale.payments.some(({ method }) => method === 'deposit');
  const related = [
    ...(await readHistory(scope, sale)).data,
    ...(usedDeposit
      ? await findTransactions(scope, sql`purpose = 'deposit' and ${isFor(sale)}`)
      : []),
  ];
  const money = related
    .filter(({ status }) => status === 'completed' || status === 'refunded')
    .flatMap(({ payments }) => payments.filter(({ voucherId }) => !voucherId));
  return paymentTypes
    .map((method) => ({
      method,
      amount: sum(money.filter((payment) => payment.method === method).map(({ amount }) => amount)),
    }))
    .filter(({ amount }) => amount > 0)
    .toSorted(
      (first, second) =>
        Number(first.method === 'cash') - Number(second.method === 'cash') ||
        second.amount - first.amount,
    );
}
