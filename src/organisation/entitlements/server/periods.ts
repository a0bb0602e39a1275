import { addDays } from '#core/time/dates.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import { lock } from '#platform/database/locks.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { coveredUntil, type Holdings, quantityOn } from '../rules/holdings.ts';
import type { Period, Plan } from '../schemas.ts';

export const subscriptionSubject: Subject = {
  name: 'subscription',
  message: 'SUBSCRIPTION',
  audience: 'signedIn',
};

export const periodColumns = [
  'id',
  'plan',
  'source',
  'startsOn',
  'endsOn',
  'months',
  'quantity',
  'used',
  'amount',
  'note',
] as const;

const trialDays = 14;

export function isBilled({ settings }: Pick<Scope, 'settings'>): boolean {
  return settings.DAYBOOK_BILLING === 'on';
}

export function lockSubscription(scope: Scope): Promise<void> {
  return lock(scope, 'subscription');
}

export async function readHoldings(scope: Scope): Promise<Holdings> {
  const periods = await scope.db
    .selectFrom('subscriptionPeriods')
    .select(periodColumns)
    .orderBy('startsOn')
    .orderBy('position')
    .execute();
  const date = await todayAt(scope);
  // The base plan never waits to begin. It seems to only when the company has moved to a later zone.
  const begun = periods.find(({ plan, endsOn }) => plan === 'base' && endsOn > date)?.startsOn;
  return { periods, today: begun && begun > date ? begun : date };
}

export async function countActiveLocations(scope: Scope): Promise<number> {
  const rows = await scope.db
    .selectFrom('locations')
    .select('id')
    .where('active', '=', true)
    .where('archivedAt', 'is', null)
    .execute();
  return rows.length;
}

type NewPeriod = Omit<Period, 'id' | 'used' | 'months' | 'amount' | 'note'> & Partial<Period>;

/** Call it under `lockSubscription`. */
export async function addPeriods(scope: Scope, periods: NewPeriod[]): Promise<void> {
  for (const period of periods) {
    const after = await scope.db
      .insertInto('subscriptionPeriods')
      .values({ ...period, createdAt: scope.now.toISOString() })
      .returning(periodColumns)
      .executeTakeFirstOrThrow();
    await recordChange(scope, subscriptionSubject, { verb: 'updated', id: after.id, after });
  }
}

export type Gift = {
  plan: Exclude<Plan, 'location'>;
  days: number;
  locations?: number;
  note?: string;
};

/** Free time, after what is already held. The base plan has the locations of the day before it, and never fewer than are in use. */
export async function giveTime(
  scope: Scope,
  { plan, days, locations, note }: Gift,
  source: Period['source'] = 'grant',
): Promise<void> {
  await lockSubscription(scope);
  const holdings = await readHoldings(scope);
  const startsOn = coveredUntil(holdings, plan);
  const time = { source, note, startsOn, endsOn: addDays(startsOn, days) };
  const emails = scope.settings.DAYBOOK_MONTHLY_EMAILS * Math.ceil(days / 31);
  await addPeriods(scope, [{ ...time, plan, quantity: plan === 'email' ? emails : 1 }]);
  const held = 1 + quantityOn(holdings, 'location', addDays(startsOn, -1));
  const further = Math.max(locations ?? held, await countActiveLocations(scope)) - 1;
  if (plan === 'base' && further > 0)
    await addPeriods(scope, [{ ...time, plan: 'location', quantity: further }]);
}

/** Once: on registering, or when the operator first switches billing on. */
export async function startTrial(scope: Scope): Promise<void> {
  if (!isBilled(scope)) return;
  await lockSubscription(scope);
  if ((await readHoldings(scope)).periods.some(({ plan }) => plan === 'base')) return;
  for (const plan of ['base', 'ai', 'email'] as const)
    await giveTime(scope, { plan, days: trialDays }, 'trial');
}

export async function setUsed(scope: Scope, id: string, used: number): Promise<void> {
  await scope.db.updateTable('subscriptionPeriods').set({ used }).where('id', '=', id).execute();
}

/** True the first time that a period has this few days, or emails, left. */
export async function noteWarning(
  scope: Scope,
  id: string,
  column: 'warnedDays' | 'warnedEmails',
  left: number,
): Promise<boolean> {
  const noted = await scope.db
    .updateTable('subscriptionPeriods')
    .set(column, left)
    .where('id', '=', id)
    .where((eb) => eb(column, 'is', null).or(column, '>', left))
    .returning('id')
    .executeTakeFirst();
  return noted !== undefined;
}
