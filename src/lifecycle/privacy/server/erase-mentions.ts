// Where a customer is named with no link to her record. A namesake's notice goes too, which costs little.
import { sql } from 'kysely';
import { fold } from '#core/text.ts';
import { nameWords } from '#lifecycle/imports/rules/names.ts';
import { sealContent } from '#messaging/outbox/server/stored-message.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Person } from './find-person.ts';

export async function eraseMentions(scope: Scope, person: Person, nobody: string): Promise<void> {
  const { db, secrets } = scope;
  const { ids, names, contacts } = person;
  const mentions = mentionTest(person);
  await sql`delete from notices where exists (select from jsonb_each_text("values") where value = any(${[...names, ...contacts]}))`.execute(
    db,
  );
  await sql`delete from booking_news where news::text like any(${ids.map((id) => `%${id}%`)})`.execute(
    db,
  );

  const unlinked = await db
    .selectFrom('messages')
    .select(['id', 'sealedContent'])
    .where('customerId', 'is', null)
    .execute();
  const aboutHer = unlinked
    .filter(({ sealedContent }) => mentions(secrets.tryOpen(sealedContent) ?? ''))
    .map(({ id }) => id);
  const hers = sql<boolean>`(${isAnyOf('customerId', ids)} or ${isAnyOf('id', aboutHer)})`;
  await db
    .deleteFrom('messages')
    .where(hers)
    .where(sql<boolean>`not exists (select from sms_ledger where message_id = messages.id)`)
    .execute();
  // The prepaid ledger refers to the rest.
  await db
    .updateTable('messages')
    .set({
      address: '',
      recipientName: nobody,
      searchText: '',
      failureDetail: null,
      expiresAt: scope.now.toISOString(),
      sealedContent: sealContent(scope, { text: '' }),
    })
    .where(hers)
    .execute();

  const answers = await db
    .selectFrom('idempotencyKeys')
    .select(['keyHash', 'sealedResponse'])
    .execute();
  const naming = answers.filter(
    ({ sealedResponse }) => sealedResponse && mentions(secrets.tryOpen(sealedResponse) ?? ''),
  );
  await db
    .deleteFrom('idempotencyKeys')
    .where(
      isAnyOf(
        'keyHash',
        naming.map(({ keyHash }) => keyHash),
      ),
    )
    .execute();

  const notes = await db
    .selectFrom('importNotes')
    .select(['position', sql<string>`text || ' ' || cells::text`.as('text')])
    .execute();
  const positions = notes.filter(({ text }) => mentions(text)).map(({ position }) => position);
  await db
    .updateTable('importNotes')
    .set({ text: nobody, cells: '[]' })
    .where(sql<boolean>`position = any(${positions})`)
    .execute();
}

/** Her id, a contact, or every word of her name. */
function mentionTest({ ids, names, contacts }: Person): (text: string) => boolean {
  const wordsOf = (text: string): string[] =>
    nameWords(text.replaceAll(/\\[nt]|[^\p{L}\p{M}\p{N}]/gu, ' '));
  const spellings = names.map(wordsOf).filter((words) => words.length > 0);
  return (text) => {
    const folded = fold(text);
    const words = new Set(wordsOf(text));
    return (
      [...ids, ...contacts].some((mark) => folded.includes(mark)) ||
      spellings.some((name) => name.every((word) => words.has(word)))
    );
  };
}
