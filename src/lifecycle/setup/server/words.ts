import { createTranslator } from '#platform/translate.ts';
import { setupMessages } from '../messages/all.ts';

export const wordsIn = createTranslator(setupMessages);
