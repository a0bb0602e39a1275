import { type Language, languages } from '#core/languages.ts';
import { type Channel, channels, type Purpose } from '#messaging/outbox/schemas.ts';
import type { Content } from '#messaging/outbox/server/stored-message.ts';
import { insertMessage, type NewMessage } from '#messaging/outbox/server/write-message.ts';
import { measureSms } from '#messaging/sms/rules/encoding.ts';
import { sendingMethod } from '#messaging/sms/server/sms-settings.ts';
import {
  fillHtml,
  fillSms,
  fillSubject,
  type KeywordValues,
} from '#messaging/templates/rules/keywords.ts';
import { companyValues } from '#messaging/templates/rules/preview.ts';
import { hasForm, type Template, type TemplateContent } from '#messaging/templates/schemas.ts';
import { activeTemplates } from '#messaging/templates/server/read-templates.ts';
import type { Company } from '#organisation/company/schemas.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { composeRichMail } from '#platform/mail/compose-mail.ts';
import type { Mail } from '#platform/mail/deliver-mail.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { createTranslator } from '#platform/translate.ts';
import { notificationsMessages } from '../messages/all.ts';
import type { Booking } from './booking.ts';
import { readNotificationSettings } from './notification-settings.ts';

export const translator = createTranslator(notificationsMessages);

type Letter = {
  customerId: string;
  /** What was typed online is used in place of the record, of which a guest must learn nothing. */
  booker?: Booking['booker'];
  /** Tried before the company's choice. */
  templateIds?: Array<string | null | undefined>;
  /** Only this one, if it is on. */
  channel?: Channel;
  outlines?: Content['outlines'];
  values: (language: Language, company: Company, channel: Channel) => KeywordValues;
  calendar?: (
    company: Company,
    attendee: { name: string; email: string },
  ) => Promise<Mail['calendar']>;
  columns: Pick<
    NewMessage,
    'expiresAt' | 'bookingIds' | 'employeeIds' | 'quietFrom' | 'quietUntil'
  >;
};

type Recipient = {
  id: string;
  name: string;
  email: string | null;
  phone: string | null;
  language: string | null;
};

/** Puts a message in the outbox for each channel that is on, has a template and can reach the customer. */
export async function writeToCustomer(
  scope: Scope,
  purpose: Purpose,
  letter: Letter,
): Promise<string[]> {
  const rule = (await readNotificationSettings(scope)).rules[purpose];
  const customer = await findRecipient(scope, letter.customerId);
  if (!rule || !customer) return [];
  const recipient = { ...customer, ...letter.booker };
  const company = await readCompany(scope);
  const templates = await activeTemplates(scope, purpose);
  const preferred = [...(letter.templateIds ?? []), rule.templateId].flatMap((id) =>
    templates.filter((template) => template.id === id),
  );
  const { outlines } = letter;
  const ids: string[] = [];

  for (const channel of channels.filter(
    (name) => rule[name] && name === (letter.channel ?? name),
  )) {
    const address = channel === 'email' ? recipient.email : recipient.phone;
    const template = [...preferred, ...templates].find((candidate) => hasForm(candidate, channel));
    const wording =
      template && wordingOf(template, channel, [recipient.language, company.defaultLanguage]);
    if (!address || !wording) continue;
    const { language, content } = wording;
    const own = letter.values(language, company, channel);
    const values = {
      ...companyValues(company),
      customerName: recipient.name,
      manageLink: company.bookingUrl,
      ...own,
    };
    const message = {
      ...letter.columns,
      purpose,
      address,
      recipientName: recipient.name,
      customerId: customer.id,
    };
    if (channel === 'sms') {
      const id = await insertSms(
        scope,
        message,
        fillSms(content.sms, values, template.gsm7),
        outlines,
      );
      if (id) ids.push(id);
      continue;
    }
    const calendar = await letter.calendar?.(company, { name: recipient.name, email: address });
    const mail = {
      language,
      subject: fillSubject(content.subject, values),
      html: fillHtml(content.email, values),
      action: actionOf(purpose, own, language),
      calendar,
    };
    ids.push(
      await insertMessage(scope, {
        ...message,
        channel,
        content: { ...mailContent(company, mail), outlines },
      }),
    );
  }
  return ids;
}

/** Nothing while SMS is off. */
export async function insertSms(
  scope: Scope,
  message: Omit<NewMessage, 'channel' | 'content'>,
  text: string,
  outlines?: Content['outlines'],
): Promise<string | undefined> {
  const method = await sendingMethod(scope, message.purpose === 'test');
  if (!method || !text) return undefined;
  return insertMessage(scope, {
    ...message,
    channel: 'sms',
    method,
    segments: measureSms(text).segments,
    content: { text, outlines },
  });
}

export function mailContent(
  company: Company,
  {
    subject,
    calendar,
    ...body
  }: Parameters<typeof composeRichMail>[0] & Pick<Mail, 'subject' | 'calendar'>,
): Content {
  const { text, html } = composeRichMail(body);
  return {
    text,
    mail: {
      senderName: company.name,
      replyTo: company.email ?? undefined,
      subject,
      html,
      calendar,
    },
  };
}

/** Follows a merge. A deleted customer is not written to. */
export async function findRecipient(scope: Scope, id: string): Promise<Recipient | undefined> {
  const row = await scope.db
    .selectFrom('customers')
    .select(['id', 'name', 'email', 'phone', 'language', 'archivedAt', 'mergedIntoId'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (row?.mergedIntoId) return findRecipient(scope, row.mergedIntoId);
  return row?.archivedAt ? undefined : row;
}

function wordingOf(
  { contents }: Template,
  channel: Channel,
  wanted: Array<string | null>,
): { language: Language; content: TemplateContent } | undefined {
  const written = languages.flatMap((language) =>
    contents[language]?.[channel] ? [{ language, content: contents[language] }] : [],
  );
  return (
    wanted.flatMap((tag) => written.filter(({ language }) => language === tag))[0] ?? written[0]
  );
}

function actionOf(
  purpose: Purpose,
  values: KeywordValues,
  language: Language,
): { label: string; url: string } | undefined {
  const name = (['manageLink', 'offerLink', 'orderLink'] as const).find((link) => values[link]);
  return (
    name && {
      label: translator(language)(`actions.${purpose === 'completed' ? 'review' : name}`),
      url: values[name] ?? '',
    }
  );
}
