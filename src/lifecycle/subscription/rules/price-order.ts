import { percentOf, scale, sum } from '#core/arithmetic.ts';
import { AppError, invalidField } from '#core/errors.ts';
import { addDays, dayNumber, monthStart } from '#core/time/dates.ts';
import {
  allowedLocations,
  coveredUntil,
  type Holdings,
  quantityOn,
  stretches,
} from '#organisation/entitlements/rules/holdings.ts';
import { type Plan, plans } from '#organisation/entitlements/schemas.ts';
import type { Line, Order, PriceList, Quote } from '../schemas.ts';

export type Position = Holdings & { prices: PriceList; locationsUsed: number };

/** Stripe's, in euro cents. */
const smallestPayment = 50;
/** Of a trial or a grant, which has no price to take a share of. */
const daysPerMonth = 30;

/** The same day of a later month, or that month's last. */
export function monthsLater(date: string, months: number): string {
  const sameDay = addDays(monthStart(date, months), Number(date.slice(8)) - 1);
  const lastDay = addDays(monthStart(date, months + 1), -1);
  return sameDay < lastDay ? sameDay : lastDay;
}

export function priceOrder(position: Position, order: Order): Quote {
  const [first, ...others] = linesOf(position, order);
  if (!first) throw new AppError('PURCHASE_REFUSED', { reason: 'nothing' });
  const rest = sum(others.map(({ amount }) => amount));
  const amount = Math.max(first.amount + rest, smallestPayment);
  return { lines: [{ ...first, amount: amount - rest }, ...others], amount };
}

/** A term begins where the held time ends, which may have moved between ordering and paying. */
export function datedOnPayment(holdings: Holdings, kind: Order['kind'], lines: Line[]): Line[] {
  if (kind === 'modify' || kind === 'sms') return lines;
  const startsOn = coveredUntil(holdings, kind === 'email' ? 'email' : 'base');
  return lines.map((line) => ({
    ...line,
    startsOn,
    endsOn: monthsLater(startsOn, line.months ?? 1),
  }));
}

function linesOf(position: Position, order: Order): Line[] {
  const { today, locationsUsed, prices } = position;
  const end = coveredUntil(position, 'base');
  if (order.kind === 'subscribe') {
    const { months, locations = Math.max(locationsUsed, 1), ai } = order;
    if (locations < locationsUsed)
      throw invalidField('locations', 'locationsInUse', { minimum: locationsUsed });
    return term(prices, end, months, { base: 1, location: locations - 1, ai: ai ? 1 : 0 });
  }
  if (end === today) throw new AppError('PURCHASE_REFUSED', { reason: 'inactive' });
  switch (order.kind) {
    case 'extend': {
      const last = (plan: Plan): number => quantityOn(position, plan, addDays(end, -1));
      const location = Math.max(last('location'), locationsUsed - 1);
      return term(prices, end, order.months, { base: 1, location, ai: Math.min(last('ai'), 1) });
    }
    case 'modify': {
      const { locationNames: names = [], ai } = order;
      const further = names.length > 0 ? allowedLocations(position) - 1 + names.length : 0;
      return [
        ...fillUp(position, 'location', further).map((line) => ({
          ...line,
          note: names.join(', '),
        })),
        ...fillUp(position, 'ai', ai ? 1 : 0),
      ];
    }
    case 'email':
      return term(prices, coveredUntil(position, 'email'), order.months, { email: 1 }).map(
        (line) => ({ ...line, quantity: prices.monthlyEmails * order.months }),
      );
    case 'sms': {
      const { amount } = order;
      return [
        {
          plan: 'sms',
          quantity: 1,
          months: null,
          startsOn: today,
          endsOn: today,
          amount,
          note: null,
        },
      ];
    }
  }
}

function termPrice({ monthly, discounts }: PriceList, plan: Plan, months: number): number {
  const full = monthly[plan] * months;
  return full - percentOf(full, discounts.find((offer) => offer.months === months)?.percent ?? 0);
}

function term(
  prices: PriceList,
  startsOn: string,
  months: number,
  quantities: Partial<Record<Plan, number>>,
): Line[] {
  const endsOn = monthsLater(startsOn, months);
  return plans.flatMap((plan) => {
    const quantity = quantities[plan] ?? 0;
    const amount = termPrice(prices, plan, months) * quantity;
    return quantity > 0 ? { plan, quantity, months, startsOn, endsOn, amount, note: null } : [];
  });
}

/** Brings a plan up to `wanted` on every day that is left, each at its share of its own period's price. */
function fillUp(position: Position, plan: Plan, wanted: number): Line[] {
  return stretches(position, plan).flatMap(({ base, startsOn, endsOn, quantity: held }) => {
    const quantity = wanted - held;
    if (quantity <= 0) return [];
    const amount = scale(
      termPrice(position.prices, plan, base.months ?? 1) * quantity,
      dayNumber(endsOn) - dayNumber(startsOn),
      base.months ? dayNumber(base.endsOn) - dayNumber(base.startsOn) : daysPerMonth,
    );
    return { plan, quantity, months: null, startsOn, endsOn, amount, note: null };
  });
}
