// What SMS Gateway for Android asks of its server.
import type { Updateable } from 'kysely';
import { z } from 'zod';
import { AppError } from '#core/errors.ts';
import { idSchema, lineSchema } from '#core/schemas.ts';
import { tryOpenContent } from '#messaging/outbox/server/stored-message.ts';
import {
  lockMessage,
  type Outcome,
  settleMessage,
  updateMessage,
} from '#messaging/outbox/server/write-message.ts';
import type { Tables } from '#platform/database/database.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { hashToken } from '#platform/secrets.ts';
import { deviceSubject, newPhoneToken, type StoredDevice } from './devices.ts';
import { sendingMethod } from './sms-settings.ts';

export const phoneInfoSchema = z.object({
  id: z.string().nullish(),
  name: lineSchema.nullish().catch(null),
  pushToken: z.string().nullish(),
});

export const reportsSchema = z
  .array(
    z.object({
      id: z.string(),
      state: z.string(),
      recipients: z.array(z.object({ error: z.string().nullish() })).nullish(),
    }),
  )
  .max(1000);
type Report = z.infer<typeof reportsSchema>[number];

const mostListed = 100;

/** The app signs up again with the same token after a 401, so it must work only once. */
export function registerPhone(
  runtime: Runtime,
  pairingToken: string,
  info: z.infer<typeof phoneInfoSchema>,
): Promise<{ id: string; token: string; login: string }> {
  return inCompany(runtime, companyOf(pairingToken), system, async (scope) => {
    const token = newPhoneToken(scope);
    const now = scope.now.toISOString();
    const { id } = await scope.db
      .updateTable('smsDevices')
      .set({
        tokenHash: hashToken(token),
        pairingHash: null,
        pairingExpiresAt: null,
        model: info.name,
        usesPush: Boolean(info.pushToken),
        registeredAt: now,
        lastSeenAt: now,
      })
      .where('pairingHash', '=', hashToken(pairingToken))
      .where('pairingExpiresAt', '>', now)
      .returning('id')
      .executeTakeFirstOrThrow(unauthorised);
    await recordChange(scope, deviceSubject, { verb: 'registered', id });
    return { id, token, login: id.slice(0, 6).toUpperCase() };
  });
}

/** One transaction for the phone that holds this token, which counts as seeing it. */
export function asPhone<Result>(
  runtime: Runtime,
  token: string,
  work: (scope: Scope, device: StoredDevice) => Promise<Result>,
): Promise<Result> {
  return inCompany(runtime, companyOf(token), system, async (scope) => {
    const device = await scope.db
      .updateTable('smsDevices')
      .set({ lastSeenAt: scope.now.toISOString() })
      .where('tokenHash', '=', hashToken(token))
      .returningAll()
      .executeTakeFirstOrThrow(unauthorised);
    return work(scope, device);
  });
}

export async function updatePhone(
  scope: Scope,
  id: string,
  columns: Updateable<Tables['smsDevices']>,
): Promise<void> {
  await scope.db.updateTable('smsDevices').set(columns).where('id', '=', id).execute();
}

/** Gives the phone what no phone has yet, and lists again what it has not reported on. */
export async function listForPhone(
  scope: Scope,
  device: StoredDevice,
  order: 'asc' | 'desc',
): Promise<object[]> {
  const now = scope.now.toISOString();
  const fresh = await scope.db
    .selectFrom('messages')
    .select(['id', 'purpose'])
    .where('dueAt', 'is not', null)
    .where('status', '=', 'queued')
    .where('method', '=', 'device')
    .where('deviceId', 'is', null)
    .where('expiresAt', '>', now)
    .where((eb) =>
      eb('quietFrom', 'is', null).or('quietFrom', '>', now).or('quietUntil', '<=', now),
    )
    .orderBy('position')
    .limit(mostListed)
    .forUpdate()
    .skipLocked()
    .execute();
  for (const { id, purpose } of fresh) {
    if ((await sendingMethod(scope, purpose === 'test')) === 'device')
      await updateMessage(scope, id, { deviceId: device.id, awaitsDevice: true });
  }

  const held = await scope.db
    .selectFrom('messages')
    .selectAll()
    .where('deviceId', '=', device.id)
    .where('awaitsDevice', '=', true)
    .where('expiresAt', '>', now)
    .orderBy('position', order)
    .limit(mostListed)
    .execute();
  return held.flatMap((message) => {
    const content = tryOpenContent(scope, message);
    if (!content) return [];
    const { text } = content;
    return {
      id: message.id,
      textMessage: { text },
      // Older versions of the app read this one.
      message: text,
      phoneNumbers: [message.address],
      withDeliveryReport: true,
      state: message.status === 'failed' ? 'Cancelling' : 'Pending',
      createdAt: new Date(message.createdAt).toISOString(),
      validUntil: new Date(message.expiresAt).toISOString(),
    };
  });
}

/** A report on a message that this phone was never given is ignored. */
export async function takeReports(
  scope: Scope,
  device: StoredDevice,
  reports: Report[],
): Promise<void> {
  for (const report of reports) {
    const id = idSchema.safeParse(report.id).data;
    const message = id ? await lockMessage(scope, id) : undefined;
    if (message?.deviceId !== device.id || ['Pending', 'Cancelling'].includes(report.state))
      continue;
    const outcome = outcomeOf(report);
    // A withdrawn one stays listed until the phone says how it ended.
    if (outcome || message.failure !== 'outdated')
      await updateMessage(scope, message.id, { awaitsDevice: false });
    if (outcome) await settleMessage(scope, message, outcome);
  }
}

function outcomeOf({ state, recipients }: Report): Outcome | undefined {
  const detail = recipients?.find(({ error }) => error)?.error;
  const outcomes = new Map<string, Outcome>([
    ['Sent', { status: 'sent' }],
    ['Delivered', { status: 'delivered' }],
    [
      'Failed',
      { status: 'failed', failure: detail === 'TTL expired' ? 'expired' : 'undelivered', detail },
    ],
    ['Cancelled', { status: 'failed', failure: 'outdated' }],
  ]);
  return outcomes.get(state);
}

function companyOf(token: string): string {
  const companyId = idSchema.safeParse(token.split('.')[0]).data;
  if (!companyId) throw unauthorised();
  return companyId;
}

function unauthorised(): AppError {
  return new AppError('UNAUTHORIZED');
}
