import type { Selectable } from 'kysely';
import { sql } from 'kysely';
import { toDataURL } from 'qrcode';
import { AppError, notFound } from '#core/errors.ts';
import { type Done, done, type Page } from '#core/schemas.ts';
import { minutesAfter } from '#core/time/dates.ts';
import { shownStatus } from '#messaging/outbox/server/stored-message.ts';
import { failMessage, updateMessage } from '#messaging/outbox/server/write-message.ts';
import { readPhone } from '#organisation/company/server/read-company.ts';
import type { Tables } from '#platform/database/database.ts';
import { paginate } from '#platform/database/queries.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { hashToken, randomToken } from '#platform/secrets.ts';
import type { Device, DeviceQuery, NewPairing, Pairing, SmsStatistics } from '../schemas.ts';

export type StoredDevice = Selectable<Tables['smsDevices']>;

export const deviceSubject: Subject = {
  name: 'smsDevice',
  message: 'SMS_DEVICES',
  audience: 'company.view',
};
export const phoneApiPath = '/api/mobile/v1';
export const pairingPagePath = '/pair-phone';
export const phoneChannel = 'daybook_phones';
const pairingMinutes = 30;

/** It names its company, so that finding the phone needs no look across companies. */
export function newPhoneToken(scope: Scope): string {
  return `${scope.companyId}.${randomToken()}`;
}

/** On commit, has the company's connected phones look for messages, whichever process holds them. */
export async function wakePhones(scope: Scope): Promise<void> {
  await sql`select pg_notify(${phoneChannel}, ${scope.companyId})`.execute(scope.db);
}

export async function listDevices(scope: Scope, query: DeviceQuery): Promise<Page<Device>> {
  const all = scope.db.selectFrom('smsDevices').selectAll().orderBy('position');
  const page = await paginate(
    query.status ? all.where('tokenHash', query.status === 'active' ? 'is not' : 'is', null) : all,
    query,
  );
  return { ...page, data: page.data.map((device) => toDevice(scope, device)) };
}

export async function startPairing(
  scope: Scope,
  { deviceId, name, phone }: NewPairing,
  language = '',
): Promise<Pairing> {
  if (deviceId && (await lockDevice(scope, deviceId)).tokenHash)
    throw new AppError('DEVICE_ACTIVE');
  const privateToken = newPhoneToken(scope);
  const expiresAt = minutesAfter(scope.now, pairingMinutes);
  const columns = {
    name,
    phone: await readPhone(scope, phone),
    pairingHash: hashToken(privateToken),
    pairingExpiresAt: expiresAt,
  };
  const { id } = await scope.db
    .insertInto('smsDevices')
    .values({ ...columns, id: deviceId })
    .onConflict((conflict) => conflict.columns(['companyId', 'id']).doUpdateSet(columns))
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordChange(scope, deviceSubject, {
    verb: deviceId ? 'reactivated' : 'created',
    id,
    after: { name },
  });

  const { publicUrl } = scope.settings;
  // After the #, the token reaches no server's log.
  const pageUrl = `${publicUrl}${pairingPagePath}?language=${encodeURIComponent(language.slice(0, 2))}#${privateToken}`;
  return {
    deviceId: id,
    apiUrl: `${publicUrl}${phoneApiPath}`,
    privateToken,
    pageUrl,
    qrCode: await toDataURL(pageUrl, { margin: 2, scale: 5 }),
    expiresAt,
  };
}

/** What the phone has fetched may still go out, so no other phone is offered it. */
export async function deactivateDevice(scope: Scope, { id }: { id: string }): Promise<Device> {
  const { name } = await lockDevice(scope, id);
  const after = await scope.db
    .updateTable('smsDevices')
    .set({
      name: null,
      phone: null,
      model: null,
      usesPush: false,
      pairingHash: null,
      pairingExpiresAt: null,
      tokenHash: null,
      connectionId: null,
      onlineUntil: null,
      registeredAt: null,
      lastSeenAt: null,
      lastConnectedAt: null,
    })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  const held = await scope.db
    .selectFrom('messages')
    .selectAll()
    .where('deviceId', '=', id)
    .where('awaitsDevice', '=', true)
    .forUpdate()
    .execute();
  for (const message of held) {
    await updateMessage(scope, message.id, { awaitsDevice: false });
    await failMessage(scope, message, 'unknown');
  }
  await wakePhones(scope);
  await recordChange(scope, deviceSubject, { verb: 'deactivated', id, before: { name } });
  return toDevice(scope, after);
}

export async function deleteDevice(scope: Scope, { id }: { id: string }): Promise<Done> {
  if ((await lockDevice(scope, id)).tokenHash) throw new AppError('DEVICE_ACTIVE');
  await scope.db.deleteFrom('smsDevices').where('id', '=', id).execute();
  await recordChange(scope, deviceSubject, { verb: 'deleted', id });
  return done;
}

export async function readSmsStatistics(scope: Scope): Promise<SmsStatistics> {
  const devices = (await scope.db.selectFrom('smsDevices').selectAll().execute()).map((device) =>
    toDevice(scope, device),
  );
  const counts = await scope.db
    .selectFrom('messages')
    .select((eb) => [shownStatus.as('shown'), eb.fn.countAll<number>().as('count')])
    .where('channel', '=', 'sms')
    .groupBy('shown')
    .execute();
  const count = (...statuses: string[]): number =>
    counts.reduce((sum, row) => sum + (statuses.includes(row.shown) ? row.count : 0), 0);
  const [successful, failed, pending] = [
    count('sent', 'delivered'),
    count('failed'),
    count('queued'),
  ];
  return {
    devices: {
      totalDevices: devices.length,
      activeDevices: devices.filter(({ status }) => status === 'active').length,
      registeredDevices: devices.filter(({ registeredAt }) => registeredAt).length,
      onlineDevices: devices.filter(({ connectionStatus }) => connectionStatus === 'online').length,
    },
    sms: { totalSent: successful + failed + pending, successful, failed, pending },
  };
}

function lockDevice(scope: Scope, id: string): Promise<StoredDevice> {
  return scope.db
    .selectFrom('smsDevices')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow(notFound);
}

function toDevice({ now }: Scope, device: StoredDevice): Device {
  const isAhead = (instant: string | null): boolean => instant !== null && new Date(instant) > now;
  return {
    ...device,
    platform: 'android',
    status: device.tokenHash ? 'active' : 'inactive',
    connectionStatus: isAhead(device.onlineUntil) ? 'online' : 'offline',
    isPairing: isAhead(device.pairingExpiresAt),
  };
}
