import { withDefined } from '#core/collections.ts';
import { AppError, invalidField } from '#core/errors.ts';
import { readPhone } from '#organisation/company/server/read-company.ts';
import { lock } from '#platform/database/locks.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import type { Settings } from '#platform/settings.ts';
import type { SmsChanges, SmsSettings } from '../schemas.ts';
import type { TwilioAccount } from './twilio.ts';

type Stored = Omit<SmsSettings, 'hasAuthToken' | 'isUnreadable' | 'offersPrepaid'> & {
  sealedAuthToken: string | null;
};
export type SendingMethod = Exclude<SmsSettings['method'], 'none'>;

const subject: Subject = {
  name: 'smsSettings',
  message: 'SMS',
  audience: ['company.view', 'templates.view'],
};
const unset: Stored = {
  method: 'none',
  status: 'active',
  accountSid: null,
  sealedAuthToken: null,
  phone: null,
  senderName: null,
  showsSenderName: false,
};

export async function readSmsSettings(scope: Scope): Promise<SmsSettings> {
  const { sealedAuthToken, ...stored } = await readStored(scope);
  const isUnreadable = scope.secrets.isForeign(sealedAuthToken);
  return {
    ...stored,
    hasAuthToken: sealedAuthToken !== null && !isUnreadable,
    isUnreadable,
    offersPrepaid: operatorAccount(scope.settings) !== null,
  };
}

export async function updateSmsSettings(
  scope: Scope,
  { expected, authToken, ...changes }: SmsChanges,
): Promise<SmsSettings> {
  await lock(scope, 'sms-settings');
  const before = await readSmsSettings(scope);
  refuseStale(before, expected);
  const next = withDefined(await readStored(scope), {
    ...changes,
    phone: await readPhone(scope, changes.phone),
    sealedAuthToken: authToken ? scope.secrets.seal(authToken) : undefined,
  });
  if (changes.method === 'prepaid' && !before.offersPrepaid)
    throw invalidField('method', 'noPrepaid');
  const needed = {
    accountSid: next.accountSid,
    authToken: next.sealedAuthToken,
    phone: next.phone,
    senderName: next.senderName,
  };
  const missing = Object.entries(needed).filter(([, value]) => !value);
  if (next.method === 'twilio' && missing.length > 0)
    throw new AppError(
      'INVALID_INPUT',
      {},
      Object.fromEntries(missing.map(([name]) => [name, { rule: 'required' }])),
    );

  await scope.db
    .insertInto('smsSettings')
    .values(next)
    .onConflict((conflict) => conflict.column('companyId').doUpdateSet(next))
    .execute();
  const after = await readSmsSettings(scope);
  await recordChange(scope, subject, {
    verb: 'updated',
    id: scope.companyId,
    before,
    after: authToken ? { ...after, hasNewAuthToken: true } : after,
  });
  return after;
}

/** How an SMS would go now, if at all. */
export async function sendingMethod(scope: Scope, isTest = false): Promise<SendingMethod | null> {
  const { method, status } = await readStored(scope);
  return method !== 'none' && (status === 'active' || (status === 'testing' && isTest))
    ? method
    : null;
}

export async function twilioAccount(
  scope: Scope,
  method: SendingMethod | null,
): Promise<TwilioAccount | null> {
  if (method !== 'twilio') return method === 'prepaid' ? operatorAccount(scope.settings) : null;
  const { accountSid, sealedAuthToken, phone, senderName, showsSenderName } =
    await readStored(scope);
  const sender = showsSenderName ? senderName : phone;
  const authToken = sealedAuthToken && scope.secrets.tryOpen(sealedAuthToken);
  return accountSid && authToken && sender ? { accountSid, sender, authToken } : null;
}

function operatorAccount(settings: Settings): TwilioAccount | null {
  const {
    DAYBOOK_TWILIO_ACCOUNT_SID: accountSid,
    DAYBOOK_TWILIO_AUTH_TOKEN: authToken,
    DAYBOOK_TWILIO_SENDER: sender,
  } = settings;
  return accountSid && authToken && sender && settings.DAYBOOK_SMS_PRICES
    ? { accountSid, authToken, sender }
    : null;
}

async function readStored(scope: Scope): Promise<Stored> {
  const stored = await scope.db
    .selectFrom('smsSettings')
    .select([
      'method',
      'status',
      'accountSid',
      'sealedAuthToken',
      'phone',
      'senderName',
      'showsSenderName',
    ])
    .executeTakeFirst();
  return stored ?? unset;
}
