import { productMessages } from '#catalogue/products/messages/all.ts';
import { units } from '#catalogue/products/rules/units.ts';
import { createTranslator } from '#platform/translate.ts';
import { invoiceMessages } from '../../messages/all.ts';

export const wordsIn = createTranslator(invoiceMessages);

const productWordsIn = createTranslator(productMessages);

/** What has no unit is sold by the piece. */
export function unitName(unit: string | null, language: string): string {
  return productWordsIn(language)(`units.${units.find((known) => known === unit) ?? 'pc'}`);
}
