import { minutesAfter } from '#core/time/dates.ts';
import type { Channel, MessageFailure } from '#messaging/outbox/schemas.ts';
import { sendByMail } from '#messaging/outbox/server/send-by-mail.ts';
import { tryOpenContent, type StoredMessage } from '#messaging/outbox/server/stored-message.ts';
import {
  failMessage,
  lockMessage,
  type Outcome,
  settleMessage,
  updateMessage,
} from '#messaging/outbox/server/write-message.ts';
import { wakePhones } from '#messaging/sms/server/devices.ts';
import { chargeMessage } from '#messaging/sms/server/ledger.ts';
import {
  readSmsSettings,
  sendingMethod,
  twilioAccount,
} from '#messaging/sms/server/sms-settings.ts';
import { sendByTwilio } from '#messaging/sms/server/twilio.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';

type Send = (runtime: Runtime) => Promise<Outcome>;

/** Longer than any provider is waited for. */
const claimMinutes = 5;

/** Claims a message that is due, sends it with no transaction open, and says whether there was one. */
export async function dispatchNext(
  runtime: Runtime,
  companyId: string,
  channels: Channel[],
): Promise<boolean> {
  const claim = await inCompany(runtime, companyId, system, async (scope) => {
    const message = await scope.db
      .selectFrom('messages')
      .selectAll()
      .where('dueAt', '<=', scope.now.toISOString())
      .where('channel', 'in', channels)
      .orderBy('dueAt')
      .orderBy('position')
      .limit(1)
      .forUpdate()
      .skipLocked()
      .executeTakeFirst();
    if (!message) return undefined;
    const step = await nextStep(scope, message);
    if (typeof step === 'string') await failMessage(scope, message, step);
    if (typeof step !== 'function') return {};
    await updateMessage(scope, message.id, {
      status: 'sending',
      attempts: message.attempts + 1,
      dueAt: minutesAfter(scope.now, claimMinutes),
    });
    return { id: message.id, send: step };
  });
  if (!claim?.send) return claim !== undefined;

  const outcome = await claim.send(runtime);
  await inCompany(runtime, companyId, system, async (scope) => {
    const message = await lockMessage(scope, claim.id);
    if (message) await settleMessage(scope, message, outcome);
  });
  return true;
}

/** How to send it, or why it fails, or nothing when it has been left to wait. */
async function nextStep(
  scope: Scope,
  message: StoredMessage,
): Promise<Send | MessageFailure | undefined> {
  const { id, channel, method, expiresAt, quietFrom, quietUntil } = message;
  const now = scope.now.toISOString();
  // Its sender died. An email goes again under the same Message-ID, and an SMS has no such guard.
  if (message.status === 'sending' && channel === 'sms') return 'unknown';
  const content = tryOpenContent(scope, message);
  if (!content) return 'unreadable';
  if (expiresAt <= now) return message.deviceId ? 'unknown' : 'expired';
  if (
    channel === 'sms' &&
    !message.deviceId &&
    method !== (await sendingMethod(scope, message.purpose === 'test'))
  )
    return 'smsOff';

  const quietEnd = quietUntil && quietUntil > now ? quietUntil : undefined;
  if (method === 'device' || (quietEnd && quietFrom && quietFrom <= now)) {
    if (method === 'device') await wakePhones(scope);
    await updateMessage(scope, id, {
      dueAt: quietEnd && quietEnd < expiresAt ? quietEnd : expiresAt,
    });
    return undefined;
  }

  const { text, mail } = content;
  if (mail)
    return (runtime) => sendByMail(runtime, message, { ...mail, text, to: message.address });
  const account = await twilioAccount(scope, method);
  if (!account)
    return method === 'twilio' && (await readSmsSettings(scope)).isUnreadable
      ? 'unreadable'
      : 'smsOff';
  const unpaid = method === 'prepaid' ? await chargeMessage(scope, message) : null;
  return unpaid ?? ((runtime) => sendByTwilio(runtime, account, message, text));
}
