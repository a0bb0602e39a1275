import { isPiece } from '#catalogue/products/rules/units.ts';
import { withVat } from '#commerce/finance/rules/totals.ts';
import type { Payment, Transaction } from '#commerce/finance/schemas.ts';
import { markTransaction, postedLines } from '#commerce/finance/server/mark-transaction.ts';
import { type PostedLine, postTransaction } from '#commerce/finance/server/post-transaction.ts';
import { readTransaction } from '#commerce/finance/server/read-transactions.ts';
import { followRefund } from '#commerce/invoices/server/correct-advances.ts';
import { returnStock } from '#commerce/stock/server/sell-stock.ts';
import { addEntries, findEntries, type VoucherEntry } from '#commerce/vouchers/server/ledger.ts';
import { scale, stepOf, sum } from '#core/arithmetic.ts';
import { groupBy } from '#core/collections.ts';
import { AppError, invalidField, unknownReference } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { isRefundable, remainingLines } from '../rules/remaining.ts';
import type { Refund } from '../schemas.ts';
import { payBack } from './pay-back.ts';
import { stockMoveOf } from './stock-move.ts';
import { familyOf, lockReversible, refundsOf } from './storno.ts';

/** A deposit can also go back by `amount`. */
type Request = Omit<Refund, 'lines'> & {
  lines: Array<Refund['lines'][number] & { amount?: number }>;
};

type Plan = {
  lines: PostedLine[];
  entries: Array<Required<VoucherEntry>>;
  payments: Payment[];
  rounding: number;
  /** Nothing of the sale will stand. */
  isWhole: boolean;
};

/** Gives back some lines, or some of a line. */
export async function refundLines(scope: Scope, request: Request): Promise<Transaction> {
  const { id, reason } = request;
  const sale = await lockReversible(scope, id);
  const { entries, isWhole, ...posting } = await planRefund(scope, sale, request);
  if (isWhole) await markTransaction(scope, sale, 'refunded', { status: 'refunded' });
  const refund = await postTransaction(scope, {
    ...familyOf(sale),
    ...posting,
    role: 'refund',
    description: reason,
  });
  await addEntries(scope, entries, refund);
  await returnStock(scope, stockMoveOf(refund));
  await followRefund(scope, refund.id, reason);
  return readTransaction(scope, refund);
}

/** How a refund would be paid. It writes nothing. */
export async function quoteRefund(
  scope: Scope,
  request: Omit<Request, 'reason'>,
): Promise<Pick<Plan, 'payments' | 'rounding'> & { ontoGiftCards: number }> {
  const plan = await planRefund(scope, await lockReversible(scope, request.id), request);
  const returned = plan.entries.filter(({ type, lineId }) => type === 'redemption' && lineId);
  return { ...plan, ontoGiftCards: sum(returned.map(({ amount }) => amount)) };
}

async function planRefund(
  scope: Scope,
  sale: Transaction,
  request: Omit<Request, 'reason'>,
): Promise<Plan> {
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

  const isWhole = remaining.every((line) => line.quantity === 0 || emptied.has(line.id));
  // A coupon is used for as long as any of its sale stands.
  if (isWhole)
    entries.push(
      ...standing
        .filter(({ lineId }) => !lineId)
        .map((entry) => ({ ...entry, amount: -entry.amount })),
    );
  const roundedSoFar = sum(refunds.map(({ rounding }) => rounding));
  const amount = -sum(lines.map(({ gross }) => gross));
  return {
    ...(await payBack(scope, sale, { amount, entries, method: request.method, roundedSoFar })),
    isWhole,
    lines: withVat(lines, currency, remaining),
    entries: entries.filter((entry) => entry.amount !== 0),
  };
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
