import { isPiece } from '#catalogue/products/rules/units.ts';
import { roundCash, withVat } from '#commerce/finance/rules/totals.ts';
import {
  type Payment,
  type PaymentType,
  paymentTypes,
  type Transaction,
} from '#commerce/finance/schemas.ts';
import { markTransaction, postedLines } from '#commerce/finance/server/mark-transaction.ts';
import { type PostedLine, postTransaction } from '#commerce/finance/server/post-transaction.ts';
import { readTransaction } from '#commerce/finance/server/read-transactions.ts';
import { liveInvoiceOf } from '#commerce/invoices/server/issue-invoice.ts';
import { issueCorrectiveInvoice } from '#commerce/invoices/server/reverse-invoice.ts';
import { returnStock } from '#commerce/stock/server/sell-stock.ts';
import { addEntries, findEntries, type VoucherEntry } from '#commerce/vouchers/server/ledger.ts';
import { scale, stepOf, sum } from '#core/arithmetic.ts';
import { groupBy } from '#core/collections.ts';
import { AppError, invalidField, unknownReference } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { isRefundable, remainingLines } from '../rules/remaining.ts';
import type { Refund } from '../schemas.ts';
import { stockMoveOf } from './stock-move.ts';
import { familyOf, lockReversible, refundsOf } from './storno.ts';

/** A deposit can also go back by `amount`. */
type Request = Omit<Refund, 'lines'> & {
  lines: Array<Refund['lines'][number] & { amount?: number }>;
};

/** Gives back some lines, or some of a line. What gift cards paid returns to them, and an open balance shrinks first. */
export async function refundLines(scope: Scope, request: Request): Promise<Transaction> {
  const sale = await lockReversible(scope, request.id);
  const { id, currency } = sale;
  const step = stepOf(currency);
  const refunds = await refundsOf(scope, id);
  const sold = await postedLines(scope, id);
  const remaining = remainingLines(sold, refunds);
  const earlier = (
    await Promise.all(refunds.map((refund) => postedLines(scope, refund.id)))
  ).flat();
  const standing = standingEntries(await findEntries(scope, 'saleId', id));
  const lines: PostedLine[] = [];
  const entries: Array<Required<VoucherEntry>> = [];
  const emptied = new Set<string>();

  for (const [index, { lineId, quantity, amount }] of request.lines.entries()) {
    const line = remaining.find((each) => each.id === lineId);
    if (!line) throw unknownReference(`lines.${index}.lineId`);
    if (lines.some(({ originalLineId }) => originalLineId === lineId))
      throw invalidField(`lines.${index}.lineId`, 'listedTwice');
    const count = quantity ?? line.quantity;
    if (!isRefundable(line) || count > line.quantity)
      throw new AppError('CANNOT_REVERSE', { reason: 'line' });
    if (isPiece(line.unit) && !Number.isInteger(count))
      throw invalidField(`lines.${index}.quantity`, 'wholeNumber');
    const [part, whole] = amount
      ? [amount, line.gross]
      : [Math.round(count * 1000), Math.round(line.quantity * 1000)];
    if (part === whole) emptied.add(lineId);
    const back = (value: number): number =>
      0 - (part === whole ? value : scale(value, part, whole, step));

    // Each card's share is rounded by itself, so the line follows from them.
    const own = standing.filter((entry) => entry.lineId === lineId);
    const returned = own.map((entry) => {
      const covered = back(entry.covered);
      return { ...entry, covered, amount: covered + back(entry.amount - entry.covered) };
    });
    const redeemed = returned.filter(({ type }) => type === 'redemption');
    const byCards = sum(redeemed.map((entry) => entry.amount - entry.covered));
    const onCards = sum(
      own.filter(({ type }) => type === 'redemption').map((entry) => entry.covered - entry.amount),
    );
    const commission =
      line.commission +
      sum(earlier.filter((each) => each.originalLineId === lineId).map((each) => each.commission));
    const gross = back(line.gross - onCards) - byCards;
    entries.push(...returned);
    lines.push({
      ...line,
      originalLineId: lineId,
      quantity: -count,
      unitPrice: line.kind === 'deposit' ? -gross : line.unitPrice,
      discount: back(line.discount),
      covered: 0 - sum(redeemed.map(({ covered }) => covered)),
      gross,
      commission: back(commission),
    });
  }

  if (remaining.every((line) => line.quantity === 0 || emptied.has(line.id))) {
    await markTransaction(scope, sale, 'refunded', { status: 'refunded' });
    // A coupon is used for as long as any of its sale stands.
    entries.push(
      ...standing
        .filter(({ lineId }) => !lineId)
        .map((entry) => ({ ...entry, amount: -entry.amount })),
    );
  }
  const refund = await postTransaction(scope, {
    ...familyOf(sale),
    ...payBack(
      sale,
      -sum(lines.map(({ gross }) => gross)),
      entries,
      request.method ?? usualMethod(sale),
    ),
    role: 'refund',
    description: request.reason,
    lines: withVat(lines, currency, remaining),
  });
  await addEntries(
    scope,
    entries.filter(({ amount }) => amount !== 0),
    refund,
  );
  await returnStock(scope, stockMoveOf(refund));
  const invoice = await liveInvoiceOf(scope, id);
  if (invoice)
    await issueCorrectiveInvoice(scope, {
      invoiceId: invoice.id,
      transactionId: refund.id,
      reason: request.reason,
    });
  return readTransaction(scope, refund);
}

/** The sum of each voucher's entries on each line. */
function standingEntries(entries: Array<Required<VoucherEntry>>): Array<Required<VoucherEntry>> {
  const groups = groupBy(
    entries,
    ({ voucherId, lineId, type }) => `${voucherId} ${lineId} ${type}`,
  );
  return [...groups.values()].flatMap((group) =>
    group.slice(0, 1).map((first) => ({
      ...first,
      amount: sum(group.map(({ amount }) => amount)),
      covered: sum(group.map(({ covered }) => covered)),
    })),
  );
}

function payBack(
  { owed, currency }: Transaction,
  amount: number,
  entries: Array<Required<VoucherEntry>>,
  method: PaymentType,
): { payments: Payment[]; rounding: number } {
  const redeemed = entries.filter(({ type, lineId }) => type === 'redemption' && lineId);
  const toCards = Array.from(
    groupBy(redeemed, ({ voucherId }) => voucherId),
    ([voucherId, own]): Payment => ({
      method: 'voucher',
      voucherId,
      amount: -sum(own.map((entry) => entry.amount - entry.covered)),
    }),
  );
  const rest = amount + sum(toCards.map((payment) => payment.amount));
  const forgiven = Math.min(owed, rest);
  const money = method === 'cash' ? roundCash(rest - forgiven, currency) : rest - forgiven;
  return {
    rounding: rest - forgiven - money,
    payments: [
      ...toCards,
      { method: 'later', amount: -forgiven, voucherId: null },
      { method, amount: -money, voucherId: null },
    ],
  };
}

function usualMethod({ payments }: Transaction): PaymentType {
  const largestFirst = payments
    .filter(({ voucherId }) => !voucherId)
    .toSorted((first, second) => second.amount - first.amount);
  return (
    largestFirst.flatMap(({ method }) => paymentTypes.filter((type) => type === method))[0] ??
    'cash'
  );
}
