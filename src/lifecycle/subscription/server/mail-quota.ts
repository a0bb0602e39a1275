import { remaining, remainingEmails } from '#organisation/entitlements/rules/holdings.ts';
import {
  lockSubscription,
  noteWarning,
  readHoldings,
  setUsed,
} from '#organisation/entitlements/server/periods.ts';
import { NoEmailsLeft } from '#platform/mail/managed-mail.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { warnOfEmails } from './warn.ts';

/** The counts at which those who can pay are told. */
const warningCounts = [50, 0];

/** From the period that ends first. */
export async function takeEmail(scope: Scope): Promise<void> {
  await lockSubscription(scope);
  const holdings = await readHoldings(scope);
  const period = remaining(holdings, 'email').find(({ used, quantity }) => used < quantity);
  if (!period) throw new NoEmailsLeft('No managed emails are left');
  await setUsed(scope, period.id, period.used + 1);
  const left = remainingEmails(holdings) - 1;
  if (warningCounts.includes(left) && (await noteWarning(scope, period.id, 'warnedEmails', left)))
    await warnOfEmails(scope, left);
}

export async function giveEmailBack(scope: Scope): Promise<void> {
  await lockSubscription(scope);
  const period = remaining(await readHoldings(scope), 'email').findLast(({ used }) => used > 0);
  if (period) await setUsed(scope, period.id, period.used - 1);
}
