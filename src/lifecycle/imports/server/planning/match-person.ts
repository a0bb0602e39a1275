import { groupBy } from '#core/collections.ts';
import { nameKey } from '../../rules/names.ts';
import type { Row } from '../../rules/table.ts';
import { type Contact, type Directory, personOptions } from './directory.ts';
import type { Memory } from './memory.ts';
import type { Plan } from './plan.ts';
import { contactsOf, type Person } from './read-person.ts';

type Draft = { row: Row; person: Person; id?: string };

/** Finds the record of each row of a list of people. The name alone decides only where it is the one on both sides. */
export function personMatcher<Entry extends Contact>(
  plan: Plan,
  directory: Directory<Entry>,
  memory: Memory<Entry>,
  drafts: readonly Draft[],
): (draft: Draft, dateOfBirth?: string) => Entry | undefined {
  let rowsByName: Map<string, Draft[]> | undefined;
  const birthdays = new Map<string, string | undefined>();
  return ({ row, person, id }, dateOfBirth) => {
    const key = nameKey(person.name);
    const fits = (other?: string | null): boolean => !other || (dateOfBirth ?? other) === other;
    for (const contact of [...person.emails, ...person.phones]) {
      // A father and a son can share a name and a phone.
      const mark = `${key} ${contact}`;
      if (!birthdays.has(mark)) birthdays.set(mark, dateOfBirth);
      memory.claim(fits(birthdays.get(mark)) ? mark : `${mark} ${dateOfBirth}`, row);
    }
    const sharing = directory.sharingContact(person);
    if (sharing && fits(sharing.dateOfBirth)) return sharing;
    // The same id and contact under another name: she may have married.
    const doubtful = sharing
      ? [sharing]
      : directory
          .household(person)
          .filter(
            (entry) =>
              id && memory.recordOf(personKey({ ...person, name: entry.name }, id)) === entry.id,
          );
    const namesakes =
      doubtful.length > 0
        ? doubtful
        : directory.namesakes(person).filter((entry) => fits(entry.dateOfBirth));
    if (namesakes.length === 0) return undefined;

    rowsByName ??= groupBy(drafts, (draft) => nameKey(draft.person.name));
    if (doubtful.length === 0 && namesakes.length === 1 && rowsByName.get(key)?.length === 1) {
      plan.remark(row, 'matchedByName', { name: person.name });
      return namesakes[0];
    }
    const answer = plan.ask(`row:${row.line}`, () => ({
      text: plan.t('questions.samePerson', {
        line: row.line,
        name: [person.name, contactsOf(person), dateOfBirth].filter(Boolean).join(' · '),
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
