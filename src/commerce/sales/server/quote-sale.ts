import { requireWhole, type Till, tillAt } from '#commerce/cash-register/server/till.ts';
import { lineOf, totalsOf } from '#commerce/finance/rules/totals.ts';
import type { Line, Payment } from '#commerce/finance/schemas.ts';
import { findShortages } from '#commerce/stock/server/sell-stock.ts';
import { readByCode } from '#commerce/vouchers/server/read-vouchers.ts';
import { sum } from '#core/arithmetic.ts';
import { AppError, invalidField, unknownReference } from '#core/errors.ts';
import { requireRight, type Scope } from '#platform/operations/scope.ts';
import { type Applied, type Presented, priceSale } from '../rules/price-sale.ts';
import { weigh } from '../rules/tender.ts';
import type { Basket, Quote, QuoteRequest, Tender } from '../schemas.ts';
import { type BasketLine, loadLines } from './load-lines.ts';
import { readBill, type VisitBill } from './read-bill.ts';
import { productsOf } from './stock-move.ts';

export type PricedBasket = {
  till: Till;
  bill: VisitBill | null;
  discountPercent: number;
  lines: BasketLine[];
  applied: Applied[];
  /** By gift cards and the deposit. */
  prepaid: Payment[];
  toPay: number;
  /** The payments that are not gift cards. */
  tendered: Tender[];
};

export async function quoteSale(
  scope: Scope,
  { paymentMethod, ...basket }: QuoteRequest,
): Promise<Quote> {
  const { till, lines, applied, prepaid, toPay, tendered, discountPercent } = await priceBasket(
    scope,
    basket,
  );
  const { currency } = till;
  const rest = paymentMethod ? [{ method: paymentMethod, amount: 0 }] : [];
  const { rounding } = weigh(toPay, [...tendered, ...rest], currency);
  const totals = totalsOf(lines);
  return {
    ...totals,
    currency,
    rounding,
    lines,
    discountPercent,
    toPay,
    due: totals.gross + totals.tip + rounding,
    shortages: await findShortages(scope, till.locationId, productsOf(lines)),
    deposit: prepaid.find(({ method }) => method === 'deposit')?.amount ?? 0,
    vouchers: applied.map(({ voucher, amounts }) => ({
      ...voucher,
      amount: sum(amounts),
      left: Math.max(voucher.amount - sum(amounts), 0),
    })),
  };
}

/** The one calculation behind both a quote and a sale. It writes nothing. */
export async function priceBasket(scope: Scope, basket: Basket): Promise<PricedBasket> {
  const bill = basket.appointmentId || basket.participantId ? await readBill(scope, basket) : null;
  const till = await tillAt(scope, { ...basket, currency: basket.currency ?? bill?.currency });
  const { currency, location } = till;
  if (bill) {
    requireOpen(bill);
    if (bill.locationId !== till.locationId) throw invalidField('locationId', 'likeTheVisit');
    if (bill.currency !== currency && (bill.deposit > 0 || bill.participantId))
      throw invalidField('currency', 'likeTheVisit');
  }
  const { discountPercent = location.discountBase } = basket;
  if (discountPercent > location.discountBase && scope.actor.kind === 'employee')
    requireRight(scope.actor, 'finance.discount');
  basket.payments.forEach(({ amount }, index) =>
    requireWhole(amount, currency, `payments.${index}.amount`),
  );

  const { lines, applied } = priceSale({
    currency,
    discountPercent,
    lines: [
      ...(await loadLines(scope, till, basket.items, bill)),
      ...(await tipLines(scope, basket, currency)),
    ],
    vouchers: await presented(scope, basket, till),
  });
  const byCards = applied
    .map(({ voucher, amounts, covered }): Payment => ({
      method: 'voucher',
      voucherId: voucher.id,
      amount: sum(amounts) - sum(covered),
    }))
    .filter(({ amount }) => amount > 0);
  const { gross, tip } = totalsOf(lines);
  const afterCards = gross - sum(byCards.map(({ amount }) => amount));
  const deposit = Math.min(bill?.deposit ?? 0, afterCards);
  return {
    till,
    bill,
    discountPercent,
    lines,
    applied,
    prepaid: [...byCards, { method: 'deposit', amount: deposit, voucherId: null }],
    toPay: afterCards - deposit + tip,
    tendered: basket.payments.filter((payment) => !isCard(payment)),
  };
}

export function requireOpen({ isOpen, priceLeft, transactions, appointmentId }: VisitBill): void {
  if (isOpen) return;
  if (priceLeft === 0 && transactions.length > 0) throw new AppError('ALREADY_PAID');
  throw appointmentId
    ? new AppError('APPOINTMENT_NOT_ACTIVE')
    : new AppError('STATUS_REFUSED', { reason: 'noSeat' });
}

function isCard({ method, code }: Tender): boolean {
  return method === 'voucher' && code !== undefined;
}

/** A voucher that is entered twice counts once. */
async function presented(
  scope: Scope,
  { codes, payments }: Basket,
  { today }: Till,
): Promise<Presented[]> {
  const entered = [
    ...codes.map((code) => ({ code, amount: Infinity })),
    ...payments.filter(isCard).map(({ code = '', amount }) => ({ code, amount })),
  ];
  const vouchers = new Map<string, Presented>();
  for (const { code, amount } of entered) {
    const voucher = await readByCode(scope, code, today);
    vouchers.set(voucher.id, {
      ...voucher,
      atMost: amount + (vouchers.get(voucher.id)?.atMost ?? 0),
    });
  }
  return [...vouchers.values()];
}

async function tipLines(scope: Scope, { tips }: Basket, currency: string): Promise<Line[]> {
  const lines: Line[] = [];
  for (const [index, { amount, employeeId = null }] of tips.entries()) {
    requireWhole(amount, currency, `tips.${index}.amount`);
    const employee = scope.db.selectFrom('employees').select('name').where('id', '=', employeeId);
    const { name } = employeeId
      ? await employee.executeTakeFirstOrThrow(() => unknownReference(`tips.${index}.employeeId`))
      : { name: '' };
    if (amount > 0) lines.push(lineOf({ kind: 'tip', name, gross: amount, employeeId }));
  }
  return lines;
}
