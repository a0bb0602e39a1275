import { randomUUID } from 'node:crypto';
import { isSame, withDefined } from '#core/collections.ts';
import { AppError, invalidField } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { cleanRichText } from '#platform/clean-rich-text.ts';
import { lock } from '#platform/database/locks.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import { createdNow, inCompany, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';
import {
  type Account,
  type AccountChanges,
  type MailChoice,
  type MailSettings,
  mostAccounts,
  type NewAccount,
  protocols,
} from '../schemas.ts';
import { serverFailure } from './connections.ts';
import {
  accountSubject,
  listAccounts,
  loadAccount,
  lockAccount,
  readMailSettings,
  refuseDisconnected,
  serverOf,
  type StoredAccount,
  toAccount,
} from './read-accounts.ts';
import { testServers } from './test-account.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    /** `isOtherMailbox`: it is new, or its IMAP server or username has changed. */
    'mailAccount.saved': { id: string; isOtherMailbox: boolean };
  }
}

const settingsSubject: Subject = { ...accountSubject, name: 'mailSettings' };

export async function createAccount(
  runtime: Runtime,
  input: NewAccount,
  staff: Staff,
): Promise<Account> {
  const account = await inCompany(runtime, staff.companyId, staff, (scope) =>
    proposeAccount(scope, input),
  );
  await requireWorking(runtime, account);
  return inCompany(runtime, staff.companyId, staff, (scope) => insertAccount(scope, input));
}

/** Without the tests, which cannot run in a transaction. */
export async function insertAccount(scope: Scope, input: NewAccount): Promise<Account> {
  await lock(scope, 'mail-accounts');
  const account = await proposeAccount(scope, input);
  const { id } = account;
  await scope.db.insertInto('mailAccounts').values(account).execute();
  await runHook(scope, 'mailAccount.saved', { id, isOtherMailbox: true });
  await recordChange(scope, accountSubject, { verb: 'created', id, after: settingsOf(account) });
  return toAccount(account);
}

export async function updateAccount(
  runtime: Runtime,
  { id, expected, ...fields }: AccountChanges,
  staff: Staff,
): Promise<Account> {
  async function propose(scope: Scope): Promise<[StoredAccount, StoredAccount]> {
    await lock(scope, 'mail-accounts');
    const before = await lockAccount(scope, id);
    refuseStale(toAccount(before), expected);
    const after = withChanges(scope, before, fields);
    if (!after.active) refuseWhileSending(before);
    await refuseTaken(scope, after);
    return [before, after];
  }
  const servers = (account: StoredAccount): unknown =>
    protocols.map((protocol) => serverOf(runtime, account, protocol));

  const [stored, tested] = await inCompany(runtime, staff.companyId, staff, propose);
  const isOtherConnection = !isSame(servers(stored), servers(tested)) || !stored.active;
  if (tested.active && isOtherConnection) await requireWorking(runtime, tested);

  return inCompany(runtime, staff.companyId, staff, async (scope) => {
    const [before, after] = await propose(scope);
    if (!isSame(servers(after), servers(tested))) throw new AppError('STALE_RECORD');
    // Taking the claim away stops a sync that still has the old connection.
    const restart = (isOtherConnection || !after.active) && {
      status: 'syncing' as const,
      problem: null,
      syncClaim: null,
      syncClaimedUntil: null,
    };
    await scope.db
      .updateTable('mailAccounts')
      .set({ ...after, ...restart, updatedAt: scope.now.toISOString() })
      .where('id', '=', id)
      .execute();
    const isOtherMailbox = before.imapHost !== after.imapHost || before.username !== after.username;
    await runHook(scope, 'mailAccount.saved', { id, isOtherMailbox });
    await recordChange(scope, accountSubject, {
      verb: 'updated',
      id,
      before: settingsOf(before),
      after: {
        ...settingsOf(after),
        ...((fields.password || fields.smtpPassword) && { password: '•••' }),
      },
    });
    return toAccount(await loadAccount(scope, id));
  });
}

/** Its mail goes from here, and stays on its server. */
export async function deleteAccount(scope: Scope, { id }: { id: string }): Promise<Done> {
  const account = await lockAccount(scope, id);
  refuseWhileSending(account);
  await scope.db.deleteFrom('mailAccounts').where('id', '=', id).execute();
  await recordChange(scope, accountSubject, { verb: 'deleted', id, before: settingsOf(account) });
  return done;
}

export async function chooseSendingAccount(
  scope: Scope,
  { sendingAccountId }: MailChoice,
): Promise<MailSettings> {
  await lock(scope, 'mail-accounts');
  const chosen = sendingAccountId ? await lockAccount(scope, sendingAccountId) : undefined;
  if (chosen) refuseDisconnected(chosen);
  const accounts = scope.db.updateTable('mailAccounts');
  const former = await accounts
    .set({ sendsCompanyMail: false })
    .where('sendsCompanyMail', '=', true)
    .returning('email')
    .executeTakeFirst();
  if (chosen) await accounts.set({ sendsCompanyMail: true }).where('id', '=', chosen.id).execute();
  await recordChange(scope, settingsSubject, {
    verb: 'updated',
    id: scope.companyId,
    before: { email: former?.email ?? null },
    after: { email: chosen?.email ?? null },
  });
  return readMailSettings(scope);
}

async function proposeAccount(scope: Scope, input: NewAccount): Promise<StoredAccount> {
  const { password, smtpPassword, ...fields } = input;
  const blank: StoredAccount = {
    ...fields,
    ...createdNow(scope),
    companyId: scope.companyId,
    id: randomUUID(),
    displayName: null,
    signature: null,
    imapSecurity: input.imapPort === 993 ? 'tls' : 'starttls',
    smtpSecurity: input.smtpPort === 465 ? 'tls' : 'starttls',
    sealedPassword: '',
    smtpUsername: null,
    sealedSmtpPassword: null,
    syncIntervalMinutes: 5,
    active: true,
    sendsCompanyMail: false,
    status: 'syncing',
    problem: null,
    syncProgress: 0,
    syncDueAt: null,
    syncClaim: null,
    syncClaimedUntil: null,
    syncedAt: null,
  };
  if ((await listAccounts(scope)).length >= mostAccounts)
    throw new AppError('MAIL_REFUSED', { reason: 'tooManyAccounts', maximum: mostAccounts });
  await refuseTaken(scope, blank);
  return withChanges(scope, blank, input);
}

/** A stored password is never sent to another server, or whoever may edit could read it there. */
function withChanges(
  scope: Scope,
  before: StoredAccount,
  { password, smtpPassword, ...fields }: Omit<AccountChanges, 'id' | 'expected'>,
): StoredAccount {
  const after = withDefined(before, { ...fields, signature: cleanRichText(fields.signature) });
  const changed = (...keys: Array<keyof StoredAccount>): boolean =>
    keys.some((key) => before[key] !== after[key]);
  const hasSmtpMoved = changed('smtpHost', 'smtpUsername');
  if (!password && (changed('imapHost', 'username') || (hasSmtpMoved && !after.smtpUsername)))
    throw invalidField('password', 'mailPasswordAgain');
  if (!smtpPassword && hasSmtpMoved && after.smtpUsername)
    throw invalidField('smtpPassword', before.smtpUsername ? 'mailPasswordAgain' : 'required');
  if (smtpPassword && !after.smtpUsername) throw invalidField('smtpUsername', 'required');
  const sealedSmtp = smtpPassword ? scope.secrets.seal(smtpPassword) : before.sealedSmtpPassword;
  return {
    ...after,
    sealedPassword: password ? scope.secrets.seal(password) : before.sealedPassword,
    sealedSmtpPassword: after.smtpUsername ? sealedSmtp : null,
  };
}

async function requireWorking(runtime: Runtime, account: StoredAccount): Promise<void> {
  const problems = await testServers(runtime, account);
  for (const protocol of protocols) {
    const problem = problems[protocol];
    if (problem) throw serverFailure(protocol, problem);
  }
}

async function refuseTaken(scope: Scope, { id, email }: StoredAccount): Promise<void> {
  if ((await listAccounts(scope)).some((other) => other.email === email && other.id !== id))
    throw invalidField('email', 'mailAccountTaken');
}

function refuseWhileSending({ sendsCompanyMail }: StoredAccount): void {
  if (sendsCompanyMail) throw new AppError('MAIL_REFUSED', { reason: 'sendsCompanyMail' });
}

function settingsOf(account: StoredAccount): Record<string, unknown> {
  const { id, syncStatus, syncProgress, problem, syncedAt, ...settings } = toAccount(account);
  return settings;
}
