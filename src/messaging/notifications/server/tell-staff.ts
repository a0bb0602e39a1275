import { pickLanguage } from '#core/languages.ts';
import type { NotificationArea } from '#core/notifications.ts';
import { toHtml } from '#core/rich-text.ts';
import type { Right } from '#core/rights.ts';
import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import { formatWall } from '#core/time/format.ts';
import type { StoredMessage } from '#messaging/outbox/server/stored-message.ts';
import { insertMessage } from '#messaging/outbox/server/write-message.ts';
import { fillSms } from '#messaging/templates/rules/keywords.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { rightsOf } from '#organisation/permissions/server/rights-of.ts';
import type { UnsentMail } from '#platform/mail/queue-mail.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Notice } from '#relations/notices/schemas.ts';
import { notify } from '#relations/notices/server/notify.ts';
import type { messages } from '../messages/en.ts';
import type { News } from './tell-news.ts';
import { insertSms, mailContent, translator } from './write-to-customer.ts';

type Listener = {
  id: string;
  name: string;
  email: string;
  phone: string | null;
  language: string | null;
  channels: string[];
  /** Holding an area shows nobody what her rights would hide. */
  hears: (area: NotificationArea, needed?: Right) => boolean;
};

type Word = {
  key: keyof typeof messages.notices;
  values: (language: string) => Record<string, string>;
  link: `/${string}`;
  toast?: Notice['toast'];
  bookingIds?: string[];
};

export async function tellStaff(
  scope: Scope,
  { type, booking, staffIds, actorId }: News,
  dateCount: number,
): Promise<void> {
  if (type === 'waitingListJoined' || type === 'waitingListPromoted') return;
  const { kind, start, recordId, customerName, title } = booking;
  const subject = kind === 'appointment' ? 'Appointments' : 'Events';
  const date = `/calendar?date=${start.slice(0, 10)}` as const;
  const word: Word = {
    key: type,
    values: (language) => ({
      what: [customerName, title].filter(Boolean).join(' · '),
      when: `${formatWall(start, 'dateTime', language)}${dateCount > 1 ? ` (+${dateCount - 1})` : ''}`,
    }),
    link:
      type === 'deleted' ? date : `${date}&${kind === 'appointment' ? 'open' : kind}=${recordId}`,
    bookingIds: [booking.id],
  };
  for (const listener of await findListeners(scope)) {
    const hears =
      listener.hears(`all${subject}`, 'calendar.view') ||
      (listener.hears(`own${subject}`) && staffIds?.includes(listener.id));
    if (hears && listener.id !== actorId) await tell(scope, listener, word);
  }
}

/** Only of a customer's message, or a failing mail server would report on its own reports. */
export async function tellOfFailure(
  scope: Scope,
  { message }: { message: StoredMessage },
): Promise<void> {
  if (!message.customerId || message.failure === 'outdated') return;
  const word: Word = {
    key: 'failed',
    values: () => ({ name: message.recipientName }),
    link: `/messages?open=${message.id}`,
    // A failed SMS has the merged toast.
    toast: message.channel === 'sms' ? 'none' : 'negative',
  };
  for (const listener of await findListeners(scope))
    if (listener.hears('failedMessages', 'customers.messages')) await tell(scope, listener, word);
}

/** Of a voucher or word of a payment, which the message log does not hold. */
export async function tellOfUnsentMail(
  scope: Scope,
  { to, subject, link, reason }: UnsentMail,
): Promise<void> {
  const word: Word = {
    key: `${reason}Mail`,
    values: () => ({ to, subject }),
    link,
    toast: 'negative',
  };
  for (const listener of await findListeners(scope))
    if (listener.hears('failedMessages', 'customers.contactDetails'))
      await tell(scope, listener, word);
}

async function tell(
  scope: Scope,
  listener: Listener,
  { key, link, toast, bookingIds, ...word }: Word,
): Promise<void> {
  const { id, channels, email, phone } = listener;
  const company = await readCompany(scope);
  const language = pickLanguage([listener.language, company.defaultLanguage]);
  const values = word.values(language);
  if (channels.includes('app'))
    await notify(scope, id, { message: `notifications:notices.${key}`, values, link, toast });

  const t = translator(language);
  const text = t(`notices.${key}`, values);
  const message = {
    purpose: 'staff' as const,
    recipientName: listener.name,
    bookingIds,
    employeeIds: [id],
    expiresAt: minutesAfter(scope.now, minutesPerDay),
  };
  if (channels.includes('sms') && phone)
    await insertSms(scope, { ...message, address: phone }, fillSms(text, {}, true));
  if (!channels.includes('email')) return;
  const action = { label: t('actions.open'), url: `${scope.settings.publicUrl}${link}` };
  await insertMessage(scope, {
    ...message,
    channel: 'email',
    address: email,
    content: mailContent(company, { language, subject: text, html: toHtml(text), action }),
  });
}

async function findListeners(scope: Scope): Promise<Listener[]> {
  const rows = await scope.db
    .selectFrom('employees')
    .leftJoin('permissionCategories as category', 'category.id', 'employees.permissionCategoryId')
    .select([
      'employees.id',
      'employees.name',
      'email',
      'phone',
      'language',
      'notificationChannels as channels',
      'employees.notificationAreas as ownAreas',
    ])
    .select(['key', 'category.active', 'rights', 'ownCalendarOnly', 'category.notificationAreas'])
    .where('employees.active', '=', true)
    .where('archivedAt', 'is', null)
    .execute();
  return rows.map((row) => {
    const areas = row.ownAreas ?? (row.active ? row.notificationAreas : null) ?? [];
    return {
      ...row,
      hears: (area, needed) =>
        areas.includes(area) &&
        (!needed || (!row.ownCalendarOnly && rightsOf(row).includes(needed))),
    };
  });
}
