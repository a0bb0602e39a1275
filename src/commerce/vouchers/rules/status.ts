import { scale, stepOf } from '#core/arithmetic.ts';
import type { Voucher } from '../schemas.ts';

export function lastDayOf({ kind, endDate, validityEnd }: Omit<Voucher, 'status'>): string | null {
  return kind === 'coupon' ? endDate : validityEnd;
}

export function statusOn(voucher: Omit<Voucher, 'status'>, today: string): Voucher['status'] {
  const { kind, amount, uses, usageLimit, startDate } = voucher;
  if (!voucher.active) return 'inactive';
  if (voucher.issued && ((kind === 'giftCard' && amount === 0) || uses >= (usageLimit ?? Infinity)))
    return 'usedUp';
  if ((lastDayOf(voucher) ?? today) < today) return 'expired';
  if (!voucher.issued) return (voucher.endDate ?? today) < today ? 'expired' : 'unsold';
  return (startDate ?? today) > today ? 'notYet' : 'valid';
}

/** All that is left of it is kept for unpaid orders. */
export function isAllHeld({
  kind,
  amount,
  heldAmount,
  uses,
  heldUses,
  usageLimit,
}: Voucher): boolean {
  if (heldUses === 0) return false;
  return (
    uses + heldUses >= (usageLimit ?? Infinity) || (kind === 'giftCard' && heldAmount >= amount)
  );
}

/**
 * How much of the next `spent` brings no revenue now: all of it if the card was taxed when sold,
 * and otherwise the share of its value that nobody paid for.
 */
export function coveredPart(
  card: Pick<Voucher, 'taxedWhenSold' | 'amountStart' | 'amount' | 'price' | 'currency'>,
  spent: number,
): number {
  if (card.taxedWhenSold) return spent;
  const giftIn = (amount: number): number =>
    scale(amount, card.amountStart - card.price, card.amountStart, stepOf(card.currency));
  return giftIn(card.amount) - giftIn(card.amount - spent);
}
