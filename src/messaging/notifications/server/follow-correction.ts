import type { Channel } from '#messaging/outbox/schemas.ts';
import { tryOpenContent, readdress, sealContent } from '#messaging/outbox/server/stored-message.ts';
import { updateMessage, withdrawMessage } from '#messaging/outbox/server/write-message.ts';
import type { HookPayloads } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';

/** A corrected address or number reaches the messages that still wait. */
export async function followCorrection(
  scope: Scope,
  { before, after }: HookPayloads['customer.edited'],
): Promise<void> {
  if (after.email !== before.email) await redirect(scope, before.id, 'email', after.email);
  if (after.phone !== before.phone) await redirect(scope, before.id, 'sms', after.phone);
}

async function redirect(
  scope: Scope,
  customerId: string,
  channel: Channel,
  address: string | null,
): Promise<void> {
  const waiting = await scope.db
    .selectFrom('messages')
    .selectAll()
    .where('customerId', '=', customerId)
    .where('channel', '=', channel)
    .where('status', '=', 'queued')
    .where('deviceId', 'is', null)
    .orderBy('position')
    .forUpdate()
    .execute();
  for (const message of waiting) {
    const content = tryOpenContent(scope, message);
    if (!address || !content) await withdrawMessage(scope, message);
    else
      await updateMessage(scope, message.id, {
        address,
        sealedContent: sealContent(scope, readdress(content, address)),
      });
  }
}
