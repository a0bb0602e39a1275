import type { Updateable } from 'kysely';
import { minutesAfter } from '#core/time/dates.ts';
import type { Tables } from '#platform/database/database.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { runHook } from '#platform/operations/hooks.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import type { MessageFailure } from '../schemas.ts';
import {
  announceMessage,
  type Content,
  sealContent,
  type StoredMessage,
} from './stored-message.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'message.failed': { message: StoredMessage };
    /** It had counted as failed, and went out after all. */
    'message.recovered': { message: StoredMessage };
  }
}

export type NewMessage = Pick<
  StoredMessage,
  'channel' | 'purpose' | 'address' | 'recipientName' | 'expiresAt'
> &
  Partial<
    Pick<
      StoredMessage,
      | 'customerId'
      | 'bookingIds'
      | 'employeeIds'
      | 'method'
      | 'segments'
      | 'quietFrom'
      | 'quietUntil'
    >
  > & {
    content: Content;
  };

/** What a provider said. `retry` is a failure that may pass, and that certainly sent nothing. */
export type Outcome =
  | { status: 'sent' | 'delivered' }
  | { status: 'failed' | 'retry'; failure: MessageFailure; detail?: string | null };

const mostAttempts = 12;
const longestPauseMinutes = 60;
/** We only presumed these, so a provider's word overrules them. */
const presumed: Array<MessageFailure | null> = ['unknown', 'expired', 'outdated'];

export async function insertMessage(
  scope: Scope,
  { content, ...columns }: NewMessage,
): Promise<string> {
  const message = await scope.db
    .insertInto('messages')
    .values({
      ...columns,
      sealedContent: sealContent(scope, content),
      searchText: searchTextOf(columns.recipientName),
      dueAt: scope.now.toISOString(),
      ...createdNow(scope),
    })
    .returning(['id', 'employeeIds'])
    .executeTakeFirstOrThrow();
  await announceMessage(scope, 'MESSAGES_CREATE', message);
  return message.id;
}

export function lockMessage(scope: Scope, id: string): Promise<StoredMessage | undefined> {
  return scope.db
    .selectFrom('messages')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirst();
}

/** For what the history does not show. */
export async function updateMessage(
  scope: Scope,
  id: string,
  columns: Updateable<Tables['messages']>,
): Promise<void> {
  await scope.db.updateTable('messages').set(columns).where('id', '=', id).execute();
}

/** Moves a locked message on. Reports repeat and come in any order, so it never moves back. */
export async function settleMessage(
  scope: Scope,
  message: StoredMessage,
  outcome: Outcome,
): Promise<void> {
  if (!isNews(message, outcome)) return;
  const retries = outcome.status === 'retry' && message.attempts < mostAttempts;
  const ending = outcome.status === 'retry' ? 'failed' : outcome.status;
  const changes = {
    status: retries ? ('queued' as const) : ending,
    failure: 'failure' in outcome ? outcome.failure : null,
    failureDetail:
      'failure' in outcome ? (outcome.detail?.replaceAll('\0', '').slice(0, 500) ?? null) : null,
    dueAt: retries
      ? minutesAfter(scope.now, Math.min(2 ** (message.attempts - 1), longestPauseMinutes))
      : null,
    updatedAt: scope.now.toISOString(),
  };
  await updateMessage(scope, message.id, changes);
  await announceMessage(scope, 'MESSAGES_UPDATE', message);

  const hasFailed = changes.status === 'failed';
  if (hasFailed && message.status !== 'failed')
    await runHook(scope, 'message.failed', { message: { ...message, ...changes } });
  if (!hasFailed && message.status === 'failed')
    await runHook(scope, 'message.recovered', { message });
  if (message.channel !== 'sms' || retries || changes.failure === 'outdated') return;
  if (hasFailed || message.status !== 'sent')
    await announceMessage(scope, hasFailed ? 'SMS_FAILED' : 'SMS_SENT', message);
}

export function failMessage(
  scope: Scope,
  message: StoredMessage,
  failure: MessageFailure,
): Promise<void> {
  return settleMessage(scope, message, {
    status: 'failed',
    failure,
    detail: message.failureDetail,
  });
}

/** A phone that holds it is offered it once more, to be told to cancel it. */
export async function withdrawMessage(scope: Scope, message: StoredMessage): Promise<void> {
  await failMessage(scope, message, 'outdated');
  if (message.deviceId) await updateMessage(scope, message.id, { awaitsDevice: true });
}

export async function moveCustomerMessages(
  scope: Scope,
  { fromId, toId }: { fromId: string; toId: string },
): Promise<void> {
  await scope.db
    .updateTable('messages')
    .set({ customerId: toId })
    .where('customerId', '=', fromId)
    .execute();
}

function isNews({ status, failure }: StoredMessage, outcome: Outcome): boolean {
  if (status === 'delivered') return false;
  if (outcome.status === 'delivered') return true;
  if (outcome.status === 'retry') return status === 'sending';
  const isPresumption = 'failure' in outcome && presumed.includes(outcome.failure);
  if (status === 'failed') return presumed.includes(failure) && !isPresumption;
  return status !== 'sent' || (outcome.status === 'failed' && !isPresumption);
}
