// Where a customer is named with no link to her record. A namesake's notice goes too, which costs little.
import { sql } from 'kysely';
import { fold } from '#core/text.ts';
import { nameWords } from '#lifecycle/imports/rules/names.ts';
import { sealContent } from '#messaging/outbox/server/stored-message.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import { blankChanges } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Person } from './find-person.ts';

export async function eraseMentions(
  scope: Scope,
  person: Person,
  nobody: string,
  erasedIds: readonly string[],
): Promise<void> {
  const { db, secrets } = scope;
  const { ids } = person;
  const mentions = mentionTest(person);
  const notices = await db
    .selectFrom('notices')
    .select(['id', 'link', sql<string>`"values"::text`.as('text')])
    .execute();
  // One about her visit or her mail may call her something else.
  const opened = new Set([...person.appointmentIds, ...erasedIds]);
  const told = notices.filter(
    ({ link, text }) => mentions(text) || opened.has(/open=([\w-]+)/.exec(link ?? '')?.[1] ?? ''),
  );
  await db
    .deleteFrom('notices')
    .where(
      isAnyOf(
        'id',
        told.map(({ id }) => id),
      ),
    )
    .execute();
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

  // A phone names a shared contact's file after the person.
  const imports = await db.selectFrom('imports').select(['id', 'fileName']).execute();
  const named = imports.filter(({ fileName }) => mentions(fileName)).map(({ id }) => id);
  await db.updateTable('imports').set({ fileName: nobody }).where(isAnyOf('id', named)).execute();
  await blankChanges(scope, named);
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
