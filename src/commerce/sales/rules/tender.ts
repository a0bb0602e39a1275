import { roundCash } from '#commerce/finance/rules/totals.ts';
import type { Payment, PaymentMethod } from '#commerce/finance/schemas.ts';
import { sum } from '#core/arithmetic.ts';
import { AppError } from '#core/errors.ts';

type Tendered = ReadonlyArray<{ method: PaymentMethod; amount: number }>;

/** How `tendered` stands against `toPay`. Only the part left for cash is rounded. */
export function weigh(
  toPay: number,
  tendered: Tendered,
  currency: string,
): { cash: number; rounding: number; change: number; missing: number; excess: number } {
  const cashes = tendered.filter(({ method }) => method === 'cash').map(({ amount }) => amount);
  const rest = toPay - sum(tendered.map(({ amount }) => amount)) + sum(cashes);
  const part = Math.max(rest, 0);
  const cash = cashes.length > 0 ? roundCash(part, currency) : part;
  return {
    cash,
    rounding: cash - part,
    change: Math.max(sum(cashes) - cash, 0),
    missing: Math.max(cash - sum(cashes), 0),
    excess: Math.max(-rest, 0),
  };
}

/** The payments as the books keep them: cash without its change. */
export function settle(
  toPay: number,
  tendered: Tendered,
  currency: string,
): { payments: Payment[]; rounding: number; change: number } {
  const { cash, rounding, change, missing, excess } = weigh(toPay, tendered, currency);
  if (excess > 0) throw new AppError('OVERPAYMENT', { excess });
  if (missing > 0) throw new AppError('INSUFFICIENT_PAYMENT', { missing });
  const kept: Tendered = [
    { method: 'cash', amount: cash },
    ...tendered.filter(({ method }) => method !== 'cash'),
  ];
  return {
    rounding,
    change,
    payments: kept.map(({ method, amount }) => ({ method, amount, voucherId: null })),
  };
}
