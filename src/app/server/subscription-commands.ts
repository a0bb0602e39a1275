import { readSubscription } from '#lifecycle/subscription/server/read-subscription.ts';
import { findAllCompanies } from '#organisation/company/server/find-company.ts';
import { stateOf } from '#organisation/entitlements/rules/holdings.ts';
import { giveTime, readHoldings } from '#organisation/entitlements/server/periods.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import { StartupError } from '#platform/startup-error.ts';
import { type Command, requireCompany } from './command.ts';

export const companiesCommand: Command = {
  name: 'companies',
  words: [],
  flags: {},
  async run(runtime) {
    const rows = [['SLUG', 'STATUS', 'ENDS', 'LOCATIONS', 'AI', 'EMAILS', 'FOUNDER', 'NAME']];
    for (const { id, slug, name, founderEmail } of await findAllCompanies(runtime)) {
      const held = await inCompany(runtime, id, system, readSubscription);
      rows.push([
        slug,
        held.isTrial ? 'trial' : held.status,
        held.endDate ?? '-',
        `${held.locationsUsed}/${held.locationsAllowed ?? '-'}`,
        held.isActiveAi ? 'yes' : 'no',
        String(held.emailSubscription.remainingEmails ?? '-'),
        founderEmail,
        name,
      ]);
    }
    return aligned(rows);
  },
};

export const grantCommand: Command = {
  name: 'grant',
  words: ['SLUG', 'DAYS'],
  flags: { plan: 'base|ai|email', locations: 'N', note: 'TEXT' },
  async run(runtime, [slug = '', days = ''], { plan = 'base', locations, note }) {
    if (plan !== 'base' && plan !== 'ai' && plan !== 'email')
      throw new StartupError('--plan must be base, ai or email.');
    if (locations && plan !== 'base')
      throw new StartupError('--locations goes with the base plan.');
    const gift = {
      days: counted('DAYS', days, 3660),
      locations: locations === undefined ? undefined : counted('--locations', locations, 1000),
    };
    const company = await requireCompany(runtime, slug);
    const { endDate } = await inCompany(runtime, company.id, system, async (scope) => {
      await giveTime(scope, { ...gift, plan, note });
      return stateOf(await readHoldings(scope), plan);
    });
    return `The ${plan} plan of ${company.name} now ends on ${endDate}.`;
  },
};

function counted(name: string, text: string, most: number): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  throw new StartupError(`${name} must be a whole number from 1 to ${most}.`);
}

function aligned(rows: string[][]): string {
  const widths: number[] = [];
  for (const row of rows)
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, cell.length);
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
