import { nameKey } from '../../rules/names.ts';
import type { Row } from '../../rules/table.ts';
import { type Contact, type Directory, personOptions } from './directory.ts';
import type { Plan } from './plan.ts';
import type { Person } from './read-person.ts';

/** The customer whom a visit or a card names. Null keeps the name alone, and undefined means that there is none. */
export function chooseCustomer(
  plan: Plan,
  directory: Directory<Contact>,
  row: Row,
  person: Person,
  what: string,
): Contact | null | undefined {
  const sharing = directory.sharingContact(person);
  const namesakes = sharing ? [sharing] : directory.namesakes(person);
  if (namesakes.length < 2) return namesakes[0];
  const { name } = person;
  const options = [
    ...personOptions(plan, namesakes),
    { value: 'guest', label: plan.t('answers.nameOnly') },
  ];
  const forAll = plan.ask(`customer:${nameKey(name)}`, () => ({
    text: plan.t('questions.namesake', { name }),
    options: [...options, { value: 'each', label: plan.t('answers.eachRow') }],
  }));
  const answer =
    forAll === 'each'
      ? plan.ask(`row:${row.line}`, () => ({
          text: plan.t('questions.namesakeInRow', { name, line: row.line, what }),
          options,
        }))
      : forAll;
  return directory.byId.get(answer) ?? null;
}
