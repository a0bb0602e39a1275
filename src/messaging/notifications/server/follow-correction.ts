import type { Channel } from '#messaging/outbox/schemas.ts';
import { tryOpenContent, readdress, sealContent } from '#messaging/outbox/server/stored-message.ts';
import { updateMessage, withdrawMessage } from '#messaging/outbox/server/write-message.ts';
import type { HookPayloads } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';

/** Each keeps what an online booker typed. */
const bookerTables = ['appointments', 'participants', 'waitingEntries'] as const;

/** A correction to the record wins over what was typed online before it, and reaches what still waits. */
export async function followCorrection(
  scope: Scope,
  { before, after }: HookPayloads['customer.edited'],
): Promise<void> {
  const isNewEmail = after.email !== before.email;
  for (const table of isNewEmail || after.name !== before.name ? bookerTables : []) {
    await scope.db
      .updateTable(table)
      .set({ bookerName: after.name, bookerEmail: after.email })
      .where('customerId', '=', before.id)
      // A guest at another address learns nothing of the record, not even its new name.
      .where((eb) =>
        isNewEmail ? eb('bookerEmail', 'is not', null) : eb('bookerEmail', '=', after.email),
      )
      .execute();
  }
  if (isNewEmail) await redirect(scope, before.id, 'email', after.email);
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
