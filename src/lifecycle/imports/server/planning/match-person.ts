import { groupBy } from '#core/collections.ts';
import { nameKey } from '../../rules/names.ts';
import type { Row } from '../../rules/table.ts';
import { type Contact, type Directory, personOptions } from './directory.ts';
import type { Memory } from './memory.ts';
import type { Plan } from './plan.ts';
import { contactsOf, type Person } from './read-person.ts';

type Draft = { row: Row; person: Person };

/** Finds the record of each row of a list of people. The name alone decides only where it is the one on both sides. */
export function personMatcher<Entry extends Contact>(
  plan: Plan,
  directory: Directory<Entry>,
  memory: Memory<Entry>,
  drafts: readonly Draft[],
): (draft: Draft, couldBe?: (entry: Entry) => boolean) => Entry | undefined {
  let rowsByName: Map<string, Draft[]> | undefined;
  return ({ row, person }, couldBe = () => true) => {
    const key = nameKey(person.name);
    const sharing = directory.sharingContact(person);
    for (const contact of [...person.emails, ...person.phones])
      memory.claim(`${key} ${contact}`, row);
    const namesakes = sharing ? [] : directory.namesakes(person).filter(couldBe);
    if (namesakes.length === 0) return sharing;

    rowsByName ??= groupBy(drafts, (draft) => nameKey(draft.person.name));
    if (namesakes.length === 1 && rowsByName.get(key)?.length === 1) {
      plan.remark(row, 'matchedByName', { name: person.name });
      return namesakes[0];
    }
    const answer = plan.ask(`row:${row.line}`, () => ({
      text: plan.t('questions.samePerson', {
        line: row.line,
        name: [person.name, contactsOf(person)].filter(Boolean).join(' · '),
      }),
      options: [
        ...personOptions(plan, namesakes),
        { value: 'new', label: plan.t('answers.someoneElse') },
      ],
    }));
    return directory.byId.get(answer);
  };
}

/** Another product's ids may be mere row numbers, so the name counts with them. */
export function personKey(
  { name, emails, phones }: Person,
  id: string | undefined,
  dateOfBirth?: string,
): unknown[] {
  return [nameKey(name), id ?? [emails[0], phones[0], dateOfBirth]];
}
