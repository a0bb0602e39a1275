import { sum } from '#core/arithmetic.ts';
import { dayNumber } from '#core/time/dates.ts';
import type { Period, Plan, PlanState, PlanStatus } from '../schemas.ts';

/** All that a company has held, in the order of starting, and its date. */
export type Holdings = { periods: Period[]; today: string };

export const expiringDays = 7;

/** The periods of a plan that are running or still to come. */
export function remaining({ periods, today }: Holdings, plan: Plan): Period[] {
  return periods.filter((period) => period.plan === plan && period.endsOn > today);
}

/** The first day from `date` on that a plan does not cover. */
export function coveredUntil(holdings: Holdings, plan: Plan, date = holdings.today): string {
  return remaining(holdings, plan).reduce(
    (end, { startsOn, endsOn }) => (startsOn <= end && endsOn > end ? endsOn : end),
    date,
  );
}

export function quantityOn({ periods }: Holdings, plan: Plan, date: string): number {
  return sum(
    periods
      .filter((period) => period.plan === plan && period.startsOn <= date && date < period.endsOn)
      .map(({ quantity }) => quantity),
  );
}

export function stateOf(holdings: Holdings, plan: Plan): PlanState {
  const { periods, today } = holdings;
  const end = coveredUntil(holdings, plan);
  if (end > today) {
    const daysLeft = dayNumber(end) - dayNumber(today);
    const status = daysLeft <= expiringDays ? 'expiringSoon' : 'active';
    return { status, active: true, endDate: end, daysLeft };
  }
  const [next] = remaining(holdings, plan);
  const idle = { active: false, daysLeft: 0 };
  if (next)
    return { ...idle, status: 'upcoming', endDate: coveredUntil(holdings, plan, next.startsOn) };
  const ends = periods.filter((period) => period.plan === plan).map(({ endsOn }) => endsOn);
  const endDate = ends.toSorted().at(-1) ?? null;
  return { ...idle, status: endDate ? 'expired' : 'inactive', endDate };
}

export function statusOfPeriod({ startsOn, endsOn }: Period, today: string): PlanStatus {
  if (endsOn <= today) return 'expired';
  return startsOn > today ? 'upcoming' : 'active';
}

/** What is left of the base plan, cut wherever any of `plan`'s periods starts or ends. */
export function stretches(
  holdings: Holdings,
  plan: Plan,
): Array<{ base: Period; startsOn: string; endsOn: string; quantity: number }> {
  const edges = remaining(holdings, plan).flatMap(({ startsOn, endsOn }) => [startsOn, endsOn]);
  return remaining(holdings, 'base').flatMap((base) => {
    const first = base.startsOn > holdings.today ? base.startsOn : holdings.today;
    const inside = edges.filter((edge) => edge > first && edge < base.endsOn);
    return [first, ...new Set(inside)].toSorted().map((startsOn, index, starts) => ({
      base,
      startsOn,
      endsOn: starts[index + 1] ?? base.endsOn,
      quantity: quantityOn(holdings, plan, startsOn),
    }));
  });
}

/** The fewest on any day that is paid for, so that a smaller future period cannot be outgrown. */
export function allowedLocations(holdings: Holdings): number {
  const further = stretches(holdings, 'location').map(({ quantity }) => quantity);
  return 1 + (further.length > 0 ? Math.min(...further) : 0);
}

/** Emails can be used ahead, so that buying more helps at once. */
export function remainingEmails(holdings: Holdings): number {
  return sum(remaining(holdings, 'email').map(({ quantity, used }) => quantity - used));
}
