import { createTranslator } from '#platform/translate.ts';
import { productMessages } from '../messages/all.ts';
import { countedKey, units } from '../rules/units.ts';

const wordsIn = createTranslator(productMessages);

/** What has no unit is sold by the piece. */
export function unitName(unit: string | null, quantity: number, language: string): string {
  const key = countedKey(units.find((known) => known === unit) ?? 'pc');
  return wordsIn(language)(key, { count: Math.abs(quantity) });
}

export function quantityWords(
  { quantity, unit }: { quantity: number; unit: string | null },
  language: string,
): string {
  return `${quantity.toLocaleString(language)} ${unitName(unit, quantity, language)}`;
}
