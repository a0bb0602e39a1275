import { parseArgs } from 'node:util';
import { formatCredit, parseEuros, smallestTopUp } from '#messaging/sms/rules/credit.ts';
import { creditCompany } from '#messaging/sms/server/ledger.ts';
import { findCompanyBySlug } from '#organisation/company/server/find-company.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { readSettings } from '#platform/settings.ts';
import { StartupError } from '#platform/startup-error.ts';
import { openRuntime } from './open-runtime.ts';

const usage = 'Usage: daybook credit-sms SLUG EUROS [--note TEXT] [--data DIR]';

export async function runCreditSms(flags: string[]): Promise<void> {
  const { slug, euros, note, dataFolder } = readOptions(flags);
  const { runtime, close } = await openRuntime(
    readSettings(process.env, { dataFolder, ownUrl: 'http://localhost' }),
  );
  try {
    runtime.print(await creditSms(runtime, slug, euros, note));
  } finally {
    await close();
  }
}

function readOptions(args: string[]): {
  slug: string;
  euros: string;
  note?: string;
  dataFolder: string;
} {
  try {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { note: { type: 'string' }, data: { type: 'string', default: 'data' } },
    });
    const [slug, euros, surplus] = positionals;
    if (slug && euros && !surplus)
      return { slug, euros, note: values.note, dataFolder: values.data };
  } catch {
    // The usage says more than the parser's message.
  }
  throw new StartupError(usage);
}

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
  const company = await findCompanyBySlug(runtime, slug);
  if (!company) throw new StartupError(`No company has the booking page /book/${slug}.`);
  const balance = await inCompany(runtime, company.id, system, (scope) =>
    creditCompany(scope, amount, note),
  );
  return `${company.name} now has ${formatCredit(balance, 'en-US')} for SMS.`;
}
