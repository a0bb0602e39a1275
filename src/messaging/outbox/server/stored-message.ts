import { foldLines } from 'ical-generator';
import { type Selectable, sql } from 'kysely';
import { z } from 'zod';
import type { Tables } from '#platform/database/database.ts';
import { mailSchema } from '#platform/mail/deliver-mail.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { announce } from '#platform/realtime/announcements.ts';
import type { Installation } from '#platform/runtime.ts';
import type { Message } from '../schemas.ts';

export type StoredMessage = Selectable<Tables['messages']>;

/** As people see it. A withdrawal ends a message as a failure does, but nothing went wrong. */
export const shownStatus = sql<Message['status']>`(case
  when status = 'sending' then 'queued' when failure = 'outdated' then 'withdrawn' else status end)`;

/** An SMS has no `mail`. */
const contentSchema = z.object({
  text: z.string(),
  mail: mailSchema.omit({ to: true, text: true }).optional(),
  /** How each booking stood when this was written, by its id. */
  outlines: z.record(z.string(), z.string()).optional(),
});
export type Content = z.infer<typeof contentSchema>;

export function openContent(
  { secrets }: Installation,
  { sealedContent }: Pick<StoredMessage, 'sealedContent'>,
): Content {
  return contentSchema.parse(JSON.parse(secrets.open(sealedContent)));
}

/** Null after a restore without the secret. */
export function tryOpenContent(
  { secrets }: Installation,
  { sealedContent }: Pick<StoredMessage, 'sealedContent'>,
): Content | null {
  const text = secrets.tryOpen(sealedContent);
  return text === null ? null : contentSchema.parse(JSON.parse(text));
}

export function sealContent({ secrets }: Installation, content: Content): string {
  return secrets.seal(JSON.stringify(content));
}

/** A calendar takes an invitation only if it names the address that it came to. */
export function readdress(content: Content, address: string): Content {
  const { mail } = content;
  if (!mail?.calendar) return content;
  const file = mail.calendar.content
    .replaceAll(/\r\n[ \t]/g, '')
    .replaceAll(/^(ATTENDEE.*:MAILTO:).*$/gim, (_line, start: string) => `${start}${address}`);
  return {
    ...content,
    mail: { ...mail, calendar: { ...mail.calendar, content: foldLines(file) } },
  };
}

export function announceMessage(
  scope: Scope,
  type: 'MESSAGES_CREATE' | 'MESSAGES_UPDATE' | 'SMS_SENT' | 'SMS_FAILED',
  { id, employeeIds }: Pick<StoredMessage, 'id' | 'employeeIds'>,
): Promise<void> {
  return announce(scope, {
    message: { type, ids: [id] },
    // The SMS statistics follow it too.
    audience: type.startsWith('SMS')
      ? 'customers.messages'
      : ['customers.messages', 'company.view'],
    employeeIds,
  });
}
