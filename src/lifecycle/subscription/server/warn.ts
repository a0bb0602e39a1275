import { formatWall } from '#core/time/format.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { expiringDays, stateOf } from '#organisation/entitlements/rules/holdings.ts';
import { noteWarning, readHoldings } from '#organisation/entitlements/server/periods.ts';
import { employeesWith } from '#organisation/permissions/server/rights-of.ts';
import { composeMail } from '#platform/mail/compose-mail.ts';
import { queueMail } from '#platform/mail/queue-mail.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { notify } from '#relations/notices/server/notify.ts';
import { subscriptionPath } from '../schemas.ts';
import { wordsIn } from './operator.ts';
import { announceSubscription } from './purchases.ts';

/** Days left, the nearest first. */
const warningDays = [0, 1, expiringDays];

/** Tells those who can pay, once at each of the warning days. */
export async function warnOfExpiry(scope: Scope): Promise<void> {
  const holdings = await readHoldings(scope);
  const baseEnd = stateOf(holdings, 'base').endDate;
  for (const plan of ['base', 'ai', 'email'] as const) {
    const { status, active, endDate, daysLeft } = stateOf(holdings, plan);
    const days = warningDays.find((most) => daysLeft <= most);
    const last = holdings.periods.find(
      (period) => period.plan === plan && period.endsOn === endDate,
    );
    if (!last || days === undefined || status === 'upcoming') continue;
    // What ends with the base plan or after it needs no warning of its own.
    if (plan !== 'base' && last.endsOn >= (baseEnd ?? '')) continue;
    if (!(await noteWarning(scope, last.id, 'warnedDays', days))) continue;
    await tell(scope, plan, `${active ? 'ending' : 'ended'}.${plan}`, (language) => ({
      date: formatWall(last.endsOn, 'date', language),
    }));
  }
}

export function warnOfEmails(scope: Scope, left: number): Promise<void> {
  return tell(scope, 'email', left > 0 ? 'fewEmails' : 'noEmails', () => ({ count: left }));
}

type Warned = 'base' | 'ai' | 'email';

async function tell(
  scope: Scope,
  plan: Warned,
  news: `${'ending' | 'ended'}.${Warned}` | 'fewEmails' | 'noEmails',
  valuesIn: (language: string) => Record<string, string | number>,
): Promise<void> {
  const { name, defaultLanguage } = await readCompany(scope);
  for (const id of await employeesWith(scope, 'company.edit')) {
    const employee = await scope.db
      .selectFrom('employees')
      .select(['email', 'language'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    const language = employee.language ?? defaultLanguage;
    const t = wordsIn(language);
    const values = valuesIn(language);
    const heading = t(`notices.${news}`, values);
    const action = { label: t('mail.open'), url: scope.settings.publicUrl + subscriptionPath };
    await notify(scope, id, {
      message: `subscription:notices.${news}`,
      values,
      link: subscriptionPath,
    });
    await queueMail(scope, {
      senderName: scope.settings.DAYBOOK_OPERATOR_NAME ?? 'Daybook',
      replyTo: scope.settings.DAYBOOK_OPERATOR_EMAIL,
      to: employee.email,
      subject: `${name}: ${heading}`,
      ...composeMail({ language, heading, paragraphs: [t(`mail.without.${plan}`)], action }),
    });
  }
  await announceSubscription(scope);
}
