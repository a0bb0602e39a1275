import { AppError } from '#core/errors.ts';
import { fold } from '#core/text.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import type { Plan } from './plan.ts';

/** The location that a file calls `name`. A file of one place fits a company of one place, whatever it is called. */
export function chooseLocation(
  plan: Plan,
  name: string | undefined,
  namesInFile: number,
): Location {
  const { locations } = plan.setting;
  const [first] = locations;
  if (!first) throw new AppError('IMPORT_UNCLEAR', { reason: 'noLocation' });
  if (locations.length === 1 && (namesInFile <= 1 || name === undefined)) return first;
  const named = locations.filter((location) => fold(location.name) === fold(name ?? ''));
  if (named.length === 1 && named[0]) return named[0];
  const answer = plan.ask(name === undefined ? 'location' : `location:${name}`, () => ({
    text:
      name === undefined
        ? plan.t('questions.location')
        : plan.t('questions.namedLocation', { name }),
    options: locations.map((location) => ({ value: location.id, label: location.name })),
    required: name === undefined,
  }));
  return locations.find(({ id }) => id === answer) ?? first;
}
