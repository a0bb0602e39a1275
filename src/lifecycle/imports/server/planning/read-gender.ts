import { fold } from '#core/text.ts';
import { choices } from '../../rules/choices.ts';
import type { Cells } from './cells.ts';
import type { Plan } from './plan.ts';

const genders = ['female', 'male', 'other'] as const;
type Gender = (typeof genders)[number];

/** M is a woman in Spanish and F a man in Hungarian. The column's other letters tell, or else the user does. */
export function readGender(plan: Plan, cells: Cells): Gender | undefined {
  const [entry] = cells.entries('gender');
  const header = fold(entry?.header ?? '');
  const has = (letter: string): boolean => plan.textsOf('gender').has(letter);
  const lookup = (text: string): Gender | undefined => {
    const letter = fold(text);
    if (letter === 'm' && !has('f')) {
      if (has('h')) return 'female';
      if (/^(sexo|genero)$/.test(header)) return undefined;
    }
    if (letter === 'f' && !has('m')) {
      if (has('n') && /^neme?$/.test(header)) return 'male';
      if (has('n') || /^neme?$/.test(header)) return undefined;
    }
    if (letter === 'n' && /^neme?$/.test(header)) return 'female';
    return genders.find((gender) => gender === choices.gender(text));
  };
  return entry && choices.gender(entry.text) !== 'unknown'
    ? cells.state('gender', lookup, genders, (gender) => plan.t(`values.gender.${gender}`))
    : undefined;
}
