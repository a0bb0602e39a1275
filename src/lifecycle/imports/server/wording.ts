import type { AppError, FieldProblems } from '#core/errors.ts';
import { errorBody } from '#platform/http/error-body.ts';
import { createTranslator, type Translate } from '#platform/translate.ts';
import { importMessages } from '../messages/all.ts';
import type { messages } from '../messages/en.ts';
import { type Field, fields, labelOf } from '../rules/fields.ts';

export type Words = Translate<typeof messages>;

export const importWords: (language: string | null) => Words = createTranslator(importMessages);

const columnOfProperty: Partial<Record<string, Field>> = {
  durationMinutes: 'duration',
  basic: 'price',
  premium: 'premiumPrice',
  vip: 'vipPrice',
  amountStart: 'balance',
  ownerName: 'customer',
  guestName: 'customer',
  street: 'address',
  descriptions: 'description',
  validityEnd: 'validUntil',
  serviceName: 'service',
  customerId: 'customer',
  employeeId: 'employee',
  locationId: 'location',
  categoryId: 'category',
  start: 'date',
};

function columnOf(path: keyof FieldProblems): Field | undefined {
  return path
    .split('.')
    .map((part) => columnOfProperty[part] ?? fields.find((field) => field === part))
    .findLast(Boolean);
}

/** A refusal in one line, with the name of the column where there is one. */
export function describeRefusal(
  error: AppError,
  { language, kind }: { language: string; kind: string },
): string {
  const { message, data } = errorBody(error, language);
  const [path, problem] = Object.entries(data?.fields ?? {})[0] ?? [];
  const column = path && columnOf(path);
  return column
    ? `${importWords(language)(labelOf(column, kind))}: ${problem}`
    : (problem ?? message);
}
