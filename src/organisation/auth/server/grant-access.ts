// Two ways to let a colleague sign in. Both give control of her account, so both are guarded alike.
import { randomInt } from 'node:crypto';
import { AppError } from '#core/errors.ts';
import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Employee } from '#organisation/employees/schemas.ts';
import { saveInvitation } from '#organisation/employees/server/account.ts';
import { requireNoLesserRights } from '#organisation/employees/server/guard-access.ts';
import { readEmployee } from '#organisation/employees/server/read-employees.ts';
import { queueMail } from '#platform/mail/queue-mail.ts';
import { lockRow } from '#platform/operations/archive.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { hashToken, randomToken } from '#platform/secrets.ts';
import { invitationPath, passwordSchema, type SentInvitation } from '../schemas.ts';
import { setPassword } from './change-password.ts';
import { invitationMail } from './invitation-mail.ts';

const invitationDays = 7;
const invitationsPerHour = 100;
// It is read out or copied by hand, so it has no characters that look alike.
const passwordCharacters = 'abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789';

export async function generatePassword(
  scope: StaffScope,
  { id }: { id: string },
): Promise<{ password: string }> {
  await lockColleague(scope, id);
  const password = randomPassword();
  await setPassword(scope, id, password);
  return { password };
}

/** A new link ends the last one. A password that she already has works until she follows it. */
export async function invite(scope: StaffScope, { id }: { id: string }): Promise<SentInvitation> {
  const employee = await lockColleague(scope, id);
  await refuseFlood(scope);
  const company = await readCompany(scope);
  const token = `${company.id}_${randomToken()}`;
  const expiresAt = minutesAfter(scope.now, invitationDays * minutesPerDay);
  await saveInvitation(scope, id, { hash: hashToken(token), expiresAt });
  // After the `#`, the token reaches no server's log.
  const url = `${scope.settings.publicUrl}${invitationPath}?language=${company.defaultLanguage}#${token}`;
  await queueMail(scope, invitationMail(company, employee, url, invitationDays));
  return { expiresAt, delivery: scope.settings.SMTP_URL ? 'email' : 'outbox' };
}

async function lockColleague(scope: StaffScope, id: string): Promise<Employee> {
  // Changing your own password takes the current one.
  if (id === scope.actor.id) throw new AppError('FORBIDDEN', { reason: 'ownPassword' });
  await lockRow(scope, 'employees', id);
  const employee = await readEmployee(scope, { id });
  await requireNoLesserRights(scope, id);
  if (!employee.active) throw new AppError('EMPLOYEE_INACTIVE');
  return employee;
}

async function refuseFlood(scope: StaffScope): Promise<void> {
  if (scope.settings.DAYBOOK_RATE_LIMITS === 'off') return;
  const recent = await scope.db
    .selectFrom('changes')
    .select('recordId')
    .where('type', '=', 'employee.invited')
    .where('occurredAt', '>', minutesAfter(scope.now, -60))
    .execute();
  if (recent.length >= invitationsPerHour)
    throw new AppError('TOO_MANY_REQUESTS', { retryAfterSeconds: 3600 });
}

function randomPassword(): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => passwordCharacters[randomInt(passwordCharacters.length)]).join(
      '',
    );
  const password = [group(), group(), group()].join('-');
  return passwordSchema.safeParse(password).success ? password : randomPassword();
}
