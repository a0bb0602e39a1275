import { sql } from 'kysely';
import { AppError, invalidField } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import type { Message } from '#messaging/outbox/schemas.ts';
import { readMessage, readStoredMessage } from '#messaging/outbox/server/read-messages.ts';
import {
  openContent,
  readdress,
  type StoredMessage,
} from '#messaging/outbox/server/stored-message.ts';
import { insertMessage } from '#messaging/outbox/server/write-message.ts';
import type { TestSend } from '#messaging/templates/schemas.ts';
import { previewTemplate } from '#messaging/templates/server/preview-template.ts';
import { readCompany, readPhone } from '#organisation/company/server/read-company.ts';
import { readEmployee } from '#organisation/employees/server/read-employees.ts';
import { lock } from '#platform/database/locks.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { startMessaging } from './jobs.ts';
import { findStanding, isAsTold, outlineOf, type Standing } from './standing.ts';
import { findRecipient, insertSms, mailContent, translator } from './write-to-customer.ts';

const mostTestsAnHour = 20;

/** The same words as a new message, so that the history keeps both. */
export async function resendMessage(scope: StaffScope, { id }: { id: string }): Promise<Message> {
  await lock(scope, 'resend');
  const original = await readStoredMessage(scope, id);
  const { channel, purpose, customerId, recipientName, bookingIds, employeeIds } = original;
  if (original.dueAt) throw new AppError('MESSAGE_NOT_RESENT', { reason: 'queued' });
  if (!customerId) throw new AppError('MESSAGE_NOT_RESENT');
  const standings: Array<Standing | undefined> = [];
  for (const bookingId of bookingIds) standings.push(await findStanding(scope, bookingId));
  if (isOutdated(scope, original, standings) || (await isOvertaken(scope, original)))
    throw new AppError('MESSAGE_NOT_RESENT', { reason: 'outdated' });
  if (await hasWaitingCopy(scope, original))
    throw new AppError('MESSAGE_NOT_RESENT', { reason: 'queued' });
  const customer = await findRecipient(scope, customerId);
  if (!customer) throw new AppError('MESSAGE_NOT_RESENT');

  const booking = standings[0]?.booking;
  const booker = booking?.customerId === customerId ? booking.booker : null;
  const address =
    (channel === 'email' ? (booker ?? customer).email : customer.phone) ?? original.address;
  const expiresAt =
    purpose === 'today' ? original.expiresAt : minutesAfter(scope.now, minutesPerDay);
  const message = {
    purpose,
    customerId,
    recipientName,
    bookingIds,
    employeeIds,
    address,
    expiresAt,
  };
  const content = readdress(openContent(scope, original), address);
  const newId =
    channel === 'sms'
      ? await insertSms(scope, message, content.text, content.outlines)
      : await insertMessage(scope, { ...message, channel, content });
  if (!newId) throw new AppError('SMS_OFF');
  await startMessaging(scope);
  return readMessage(scope, { id: newId });
}

export async function sendTest(scope: StaffScope, request: TestSend): Promise<Done> {
  await refuseManyTests(scope);
  const sender = await readEmployee(scope, scope.actor);
  const { text, html = '', subject } = await previewTemplate(scope, request);
  const message = {
    purpose: 'test' as const,
    recipientName: sender.name,
    employeeIds: [sender.id],
    expiresAt: minutesAfter(scope.now, 60),
  };
  if (request.type === 'sms') {
    const address = await readPhone(scope, request.phone || sender.phone);
    if (!address || !text) throw invalidField(address ? 'content' : 'phone', 'required');
    if (!(await insertSms(scope, { ...message, address }, text))) throw new AppError('SMS_OFF');
  } else {
    const company = await readCompany(scope);
    const language = request.language ?? company.defaultLanguage;
    const content = mailContent(company, {
      language,
      html,
      subject: translator(language)('testSubject', { subject }),
    });
    await insertMessage(scope, { ...message, channel: 'email', address: sender.email, content });
  }
  await startMessaging(scope);
  return done;
}

/** Its bookings no longer stand as it says, or their time is over. */
function isOutdated(
  scope: StaffScope,
  message: StoredMessage,
  standings: Array<Standing | undefined>,
): boolean {
  const { failure, purpose, expiresAt } = message;
  if (failure === 'outdated' || (purpose === 'today' && new Date(expiresAt) <= scope.now))
    return true;
  if (standings.some((standing) => !isAsTold(message, standing))) return true;
  if (standings.length === 0 || ['cancelled', 'deleted', 'completed'].includes(purpose))
    return false;
  const { outlines } = openContent(scope, message);
  const bookings = standings.flatMap((standing) => standing?.booking ?? []);
  return (
    bookings.every(({ end }) => new Date(end) <= scope.now) ||
    bookings.some((booking) => outlines && outlines[booking.id] !== outlineOf(booking))
  );
}

async function hasWaitingCopy(scope: StaffScope, message: StoredMessage): Promise<boolean> {
  const waiting = await scope.db
    .selectFrom('messages')
    .select('sealedContent')
    .where('customerId', '=', message.customerId)
    .where('channel', '=', message.channel)
    .where('dueAt', 'is not', null)
    .execute();
  const { text } = openContent(scope, message);
  return waiting.some((other) => openContent(scope, other).text === text);
}

/** The customer has since been sent a change to the same booking. */
async function isOvertaken(scope: StaffScope, message: StoredMessage): Promise<boolean> {
  const later = await scope.db
    .selectFrom('messages')
    .select('sealedContent')
    .where('customerId', '=', message.customerId)
    .where('channel', '=', message.channel)
    .where('position', '>', message.position)
    .where('purpose', 'in', [
      'created',
      'updating',
      'cancelled',
      'deleted',
      'waitingListJoined',
      'waitingListPromoted',
    ])
    .where(sql<boolean>`booking_ids && ${message.bookingIds}`)
    .execute();
  // An earlier resend of the same words changes nothing.
  const { text } = openContent(scope, message);
  return later.some((other) => openContent(scope, other).text !== text);
}

async function refuseManyTests(scope: StaffScope): Promise<void> {
  await lock(scope, 'test-messages');
  const recent = await scope.db
    .selectFrom('messages')
    .select('createdAt')
    .where('purpose', '=', 'test')
    .where('createdAt', '>', minutesAfter(scope.now, -60))
    .orderBy('createdAt')
    .execute();
  if (recent[0] && recent.length >= mostTestsAnHour)
    throw new AppError('TOO_MANY_REQUESTS', {
      retryAfterSeconds:
        Math.ceil((Date.parse(recent[0].createdAt) - scope.now.getTime()) / 1000) + 3600,
    });
}
