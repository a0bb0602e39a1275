import type { HookPayloads } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';

/** Each keeps what an online booker typed. */
const bookerTables = ['appointments', 'participants', 'waitingEntries'] as const;

/** A correction to the record wins over what was typed online before it. */
export async function correctBookers(
  scope: Scope,
  { before, after }: HookPayloads['customer.edited'],
): Promise<void> {
  const isNewEmail = after.email !== before.email;
  if (!isNewEmail && after.name === before.name) return;
  for (const table of bookerTables)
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
