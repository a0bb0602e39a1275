import { formatCredit, parseEuros, smallestTopUp } from '#messaging/sms/rules/credit.ts';
import { creditCompany } from '#messaging/sms/server/ledger.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { StartupError } from '#platform/startup-error.ts';
import { type Command, requireCompany } from './command.ts';

export const creditSmsCommand: Command = {
  name: 'credit-sms',
  words: ['SLUG', 'EUROS'],
  flags: { note: 'TEXT' },
  run: (runtime, [slug = '', euros = ''], { note }) => creditSms(runtime, slug, euros, note),
};

/** The operator's top-up. Returns the line to print. */
export async function creditSms(
  runtime: Runtime,
  slug: string,
  euros: string,
  note?: string,
): Promise<string> {
  // A comma before three digits could as well mark thousands, so it is not guessed at.
  const amount = parseEuros(euros.replace(/,(?=\d{1,2}$)/, '.'));
  if (amount === null)
    throw new StartupError(`"${euros}" is not an amount. Write it like 25 or 12.50.`);
  if (amount < smallestTopUp) throw new StartupError('Give an amount of at least 10 euros.');
  const company = await requireCompany(runtime, slug);
  const balance = await inCompany(runtime, company.id, system, (scope) =>
    creditCompany(scope, amount, note),
  );
  return `${company.name} now has ${formatCredit(balance, 'en-US')} for SMS.`;
}
