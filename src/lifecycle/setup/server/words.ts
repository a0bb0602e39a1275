import { createTranslator } from '#platform/translate.ts';
import { messages as english } from '../messages/en.ts';
import { messages as hungarian } from '../messages/hu.ts';

export const wordsIn = createTranslator<typeof english>({ 'en-US': english, 'hu-HU': hungarian });
