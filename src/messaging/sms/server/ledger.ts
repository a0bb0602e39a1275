import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { invalidField } from '#core/errors.ts';
import type { ListQuery, Page } from '#core/schemas.ts';
import type { MessageFailure } from '#messaging/outbox/schemas.ts';
import type { StoredMessage } from '#messaging/outbox/server/stored-message.ts';
import { lock } from '#platform/database/locks.ts';
import { paginate } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { announce } from '#platform/realtime/announcements.ts';
import type { Settings } from '#platform/settings.ts';
import { parseEuros, smallestTopUp, withMarkup } from '../rules/credit.ts';
import type { Balance, LedgerEntry } from '../schemas.ts';

type NewEntry = Pick<LedgerEntry, 'kind' | 'amount'> & { messageId?: string; note?: string };

export async function readBalance(scope: Scope): Promise<Balance> {
  return {
    balance: await balanceOf(scope),
    markupPercent: scope.settings.DAYBOOK_SMS_MARKUP,
    prices: pricesOf(scope.settings),
  };
}

export function listLedger(
  scope: Scope,
  query: Pick<ListQuery, 'page' | 'rowsPerPage'>,
): Promise<Page<LedgerEntry>> {
  return paginate(
    scope.db
      .selectFrom('smsLedger')
      .select(['id', 'kind', 'amount', 'balance', 'note', 'createdAt'])
      .orderBy('position', 'desc'),
    query,
  );
}

/** Of one prepaid segment. Nothing is sent to a country that the operator has not priced. */
export function priceIn(settings: Settings, country: string | null | undefined): number | null {
  return pricesOf(settings).find((entry) => entry.country === country)?.price ?? null;
}

/** A top-up, in ten-thousandths of a euro. Returns the new balance. */
export async function creditCompany(scope: Scope, amount: number, note?: string): Promise<number> {
  if (amount < smallestTopUp) throw invalidField('amount', 'tooSmall', { minimum: smallestTopUp });
  await lock(scope, 'sms-credit');
  return append(scope, { kind: 'credit', amount, note });
}

/** Once for each message, however often it is tried. Returns why it cannot be paid for. */
export async function chargeMessage(
  scope: Scope,
  message: StoredMessage,
): Promise<MessageFailure | null> {
  await lock(scope, 'sms-credit');
  if ((await entriesOf(scope, message)).length > 0) return null;
  const country = parsePhoneNumberFromString(message.address)?.country;
  const price = priceIn(scope.settings, country);
  if (price === null) return 'noPrice';
  const cost = price * (message.segments ?? 1);
  if (cost > (await balanceOf(scope))) return 'noCredit';
  await appendFor(scope, message, 'charge', -cost);
  return null;
}

export async function refundMessage(
  scope: Scope,
  { message }: { message: StoredMessage },
): Promise<void> {
  if (message.method !== 'prepaid') return;
  await lock(scope, 'sms-credit');
  const paid = paidIn(await entriesOf(scope, message));
  if (paid > 0) await appendFor(scope, message, 'refund', paid);
}

/** A refunded message went out after all. It costs what it first did, as far as the balance reaches. */
export async function rechargeMessage(
  scope: Scope,
  { message }: { message: StoredMessage },
): Promise<void> {
  if (message.method !== 'prepaid') return;
  await lock(scope, 'sms-credit');
  const entries = await entriesOf(scope, message);
  const cost = Math.min(paidIn(entries.slice(0, 1)) - paidIn(entries), await balanceOf(scope));
  if (cost > 0) await appendFor(scope, message, 'charge', -cost);
}

function paidIn(entries: Array<{ amount: number }>): number {
  return entries.reduce((sum, { amount }) => sum - amount, 0);
}

function appendFor(
  scope: Scope,
  { id, recipientName }: StoredMessage,
  kind: NewEntry['kind'],
  amount: number,
): Promise<number> {
  return append(scope, { kind, amount, messageId: id, note: recipientName });
}

function pricesOf({
  DAYBOOK_SMS_PRICES: list,
  DAYBOOK_SMS_MARKUP: markup,
}: Settings): Balance['prices'] {
  return (list?.split(',') ?? []).map((entry) => {
    const [country = '', euros = ''] = entry.trim().split('=');
    return { country, price: withMarkup(parseEuros(euros) ?? 0, markup) };
  });
}

function entriesOf(scope: Scope, { id }: StoredMessage): Promise<Array<{ amount: number }>> {
  return scope.db
    .selectFrom('smsLedger')
    .select('amount')
    .where('messageId', '=', id)
    .orderBy('position')
    .execute();
}

async function balanceOf(scope: Scope): Promise<number> {
  const last = await scope.db
    .selectFrom('smsLedger')
    .select('balance')
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.balance ?? 0;
}

async function append(scope: Scope, entry: NewEntry): Promise<number> {
  const balance = (await balanceOf(scope)) + entry.amount;
  await scope.db
    .insertInto('smsLedger')
    .values({ ...entry, balance, createdAt: scope.now.toISOString() })
    .execute();
  await announce(scope, { message: { type: 'SMS_BALANCE', ids: [] }, audience: 'company.view' });
  return balance;
}
