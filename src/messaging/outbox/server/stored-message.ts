import type { Selectable } from 'kysely';
import { z } from 'zod';
import type { Tables } from '#platform/database/database.ts';
import { mailSchema } from '#platform/mail/deliver-mail.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { announce } from '#platform/realtime/announcements.ts';
import type { Installation } from '#platform/runtime.ts';

export type StoredMessage = Selectable<Tables['messages']>;

/** An SMS has only `text`. */
const contentSchema = z.object({
  text: z.string(),
  mail: mailSchema.omit({ to: true, text: true }).optional(),
});
export type Content = z.infer<typeof contentSchema>;

export function openContent(
  { secrets }: Installation,
  { sealedContent }: Pick<StoredMessage, 'sealedContent'>,
): Content {
  return contentSchema.parse(JSON.parse(secrets.open(sealedContent)));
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
