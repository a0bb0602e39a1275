import { createTranslator } from '#platform/translate.ts';
import { invoiceMessages } from '../../messages/all.ts';

export const wordsIn = createTranslator(invoiceMessages);
