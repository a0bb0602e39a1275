import type { Selectable } from 'kysely';
import { AppError, notFound } from '#core/errors.ts';
import type { Tables } from '#platform/database/database.ts';
import { senderAddress } from '#platform/mail/deliver-mail.ts';
import type { MailServer, SendingAccount } from '#platform/mail/smtp.ts';
import type { Subject } from '#platform/operations/changes.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import { announce } from '#platform/realtime/announcements.ts';
import type { Installation, Runtime } from '#platform/runtime.ts';
import { type Account, accountSchema, type MailSettings, type Protocol } from '../schemas.ts';

export type StoredAccount = Selectable<Tables['mailAccounts']>;

export const accountSubject: Subject = {
  name: 'mailAccount',
  message: 'EMAIL_ACCOUNTS',
  audience: ['company.view', 'email.view'],
};

export function loadAccount(scope: Scope, id: string): Promise<StoredAccount> {
  return scope.db
    .selectFrom('mailAccounts')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
}

/** Whoever changes an account's folders or mail takes this first, so that they take turns. */
export function lockAccount(scope: Scope, id: string): Promise<StoredAccount> {
  return scope.db
    .selectFrom('mailAccounts')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);
}

export function refuseDisconnected({ active }: StoredAccount): void {
  if (!active) throw new AppError('MAIL_REFUSED', { reason: 'disconnected' });
}

export async function listAccounts(scope: Scope): Promise<Account[]> {
  const rows = await scope.db
    .selectFrom('mailAccounts')
    .selectAll()
    .orderBy('createdAt')
    .orderBy('email')
    .execute();
  return rows.map(toAccount);
}

export function toAccount(row: StoredAccount): Account {
  return accountSchema.parse({
    ...row,
    syncStatus: row.active ? row.status : 'disconnected',
    problem: row.active ? row.problem : null,
  });
}

export function serverOf(
  { secrets }: Installation,
  account: StoredAccount,
  protocol: Protocol,
): MailServer {
  const { smtpUsername, sealedSmtpPassword } = account;
  const isSeparate = protocol === 'smtp' && smtpUsername && sealedSmtpPassword;
  return {
    host: account[`${protocol}Host`],
    port: account[`${protocol}Port`],
    security: account[`${protocol}Security`],
    username: isSeparate ? smtpUsername : account.username,
    // One that another secret sealed is refused like a wrong one, and can be entered again.
    password: secrets.tryOpen(isSeparate ? sealedSmtpPassword : account.sealedPassword) ?? '',
  };
}

export function announceAccount(scope: Scope, id: string): Promise<void> {
  return announce(scope, {
    message: { type: `${accountSubject.message}_UPDATE`, ids: [id] },
    audience: accountSubject.audience,
  });
}

export async function readMailSettings(scope: Scope): Promise<MailSettings> {
  return {
    sendingAccountId: (await chosenAccount(scope))?.id ?? null,
    managedAddress: senderAddress(scope.settings),
    managedDelivers: Boolean(scope.settings.SMTP_URL),
  };
}

export async function findSendingAccount(
  runtime: Runtime,
  companyId: string,
): Promise<SendingAccount | null> {
  const account = await inCompany(runtime, companyId, system, chosenAccount);
  return account ? { email: account.email, smtp: serverOf(runtime, account, 'smtp') } : null;
}

function chosenAccount(scope: Scope): Promise<StoredAccount | undefined> {
  return scope.db
    .selectFrom('mailAccounts')
    .selectAll()
    .where('sendsCompanyMail', '=', true)
    .executeTakeFirst();
}
