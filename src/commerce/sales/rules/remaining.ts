import type { StoredLine, Transaction } from '#commerce/finance/schemas.ts';
import { sum } from '#core/arithmetic.ts';

const refundableKinds = ['service', 'product', 'event', 'giftCard', 'coupon', 'deposit', 'tip'];

/** Each line of an original, less what its refunds have taken. */
export function remainingLines<
  Row extends Pick<
    StoredLine,
    'id' | 'kind' | 'quantity' | 'discount' | 'covered' | 'gross' | 'net' | 'vat'
  >,
>(lines: readonly Row[], refunds: readonly Pick<Transaction, 'lines'>[]): Row[] {
  return lines.map((line) => {
    const parts = [
      line,
      ...refunds
        .flatMap((refund) => refund.lines)
        .filter((part) => part.originalLineId === line.id),
    ];
    const [discount = 0, covered = 0, gross = 0, net = 0, vat = 0] = (
      ['discount', 'covered', 'gross', 'net', 'vat'] as const
    ).map((field) => sum(parts.map((part) => part[field])));
    // A deposit goes back by amount, and is one piece for as long as any of it is left.
    const quantity =
      line.kind === 'deposit'
        ? Math.sign(gross)
        : sum(parts.map((part) => Math.round(part.quantity * 1000))) / 1000;
    return { ...line, quantity, discount, covered, gross, net, vat };
  });
}

export function isRefundable({ kind, quantity }: Pick<StoredLine, 'kind' | 'quantity'>): boolean {
  return quantity > 0 && refundableKinds.includes(kind);
}

/** An original whose money has moved, and has not all gone back. */
export function isStanding({ role, reversal, status }: Transaction): boolean {
  return role === 'original' && reversal === 'active' && status === 'completed';
}
