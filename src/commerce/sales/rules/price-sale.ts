import { withVat } from '#commerce/finance/rules/totals.ts';
import type { Line } from '#commerce/finance/schemas.ts';
import { coveredPart, isAllHeld } from '#commerce/vouchers/rules/status.ts';
import type { Voucher } from '#commerce/vouchers/schemas.ts';
import { percentOf, spread, stepOf, sum } from '#core/arithmetic.ts';
import { AppError } from '#core/errors.ts';

/** With `atMost`, a card gives no more than that. */
export type Presented = Voucher & { atMost?: number };

/** What one voucher does to each line. Of a card's `amounts`, all but the `covered` is a payment. */
export type Applied = { voucher: Voucher; amounts: number[]; covered: number[] };

type Sale<Row = Line> = {
  currency: string;
  lines: readonly Row[];
  discountPercent: number;
  vouchers: readonly Presented[];
};

/** The manual discount first, then coupons, then gift cards, and VAT from what is left. */
export function priceSale<Row extends Line>(sale: Sale<Row>): { lines: Row[]; applied: Applied[] } {
  const { currency } = sale;
  const step = stepOf(currency);
  checkTogether(sale);
  const lines: Row[] = sale.lines.map((line) => ({ ...line }));
  const toPay = lines.map(({ gross }) => gross);
  const lower = (field: 'discount' | 'covered', parts: number[]): void =>
    lines.forEach((line: Line, index) => {
      line[field] += parts[index] ?? 0;
      line.gross -= parts[index] ?? 0;
    });
  /** Takes an amount off the lines that it may reach, in proportion to what they still cost. */
  const take = (voucher: Voucher | null, amountOf: (reachable: number) => number): number[] => {
    const weights = lines.map((line, index) => (reaches(voucher, line) ? (toPay[index] ?? 0) : 0));
    if (voucher && sum(weights) === 0) throw refusal(voucher, 'nothing');
    const parts = spread(Math.min(amountOf(sum(weights)), sum(weights)), weights, step);
    parts.forEach((part, index) => (toPay[index] = (toPay[index] ?? 0) - part));
    return parts;
  };

  lower(
    'discount',
    take(null, (amount) => percentOf(amount, sale.discountPercent, step)),
  );
  const applied = sale.vouchers
    .toSorted((first, second) => rankOf(first) - rankOf(second))
    .map((voucher): Applied => {
      if (voucher.kind === 'coupon') {
        const { type, discount } = voucher;
        const amounts = take(voucher, (amount) =>
          type === 'percentage' ? percentOf(amount, discount, step) : discount,
        );
        lower('discount', amounts);
        return { voucher, amounts, covered: amounts };
      }
      const free = voucher.amount - voucher.heldAmount;
      const amounts = take(voucher, () => Math.min(free, voucher.atMost ?? Infinity));
      const covered = spread(coveredPart(voucher, sum(amounts)), amounts, step);
      lower('covered', covered);
      return { voucher, amounts, covered };
    });
  return { lines: withVat(lines, currency), applied };
}

/** Percentages before amounts, and a card for named things before one that could pay for anything. */
function rankOf({ kind, type }: Voucher): number {
  return (kind === 'coupon' ? 0 : 2) + Number(type === 'amount');
}

/** Vouchers and tips are never discounted, nor paid with a voucher. */
function reaches(voucher: Voucher | null, { kind, serviceId, productId }: Line): boolean {
  if (kind !== 'service' && kind !== 'product' && kind !== 'event') return false;
  const named = [...(voucher?.serviceIds ?? []), ...(voucher?.productIds ?? [])];
  return named.length === 0 || named.includes(serviceId ?? productId ?? '');
}

function checkTogether({ vouchers, currency, discountPercent }: Sale): void {
  for (const voucher of vouchers) {
    if (voucher.status !== 'valid') throw refusal(voucher, voucher.status);
    if (isAllHeld(voucher)) throw refusal(voucher, 'held');
    if (voucher.type !== 'percentage' && voucher.currency !== currency)
      throw refusal(voucher, 'currency');
    if (!voucher.combinable && (vouchers.length > 1 || discountPercent > 0))
      throw refusal(voucher, 'alone');
  }
}

function refusal({ code }: Voucher, reason: string): AppError {
  return new AppError('VOUCHER_REFUSED', { voucherCode: code, reason });
}
