import { countryCodes } from '#core/countries.ts';
import { type Language, languages } from '#core/languages.ts';
import { importMessages } from '../messages/all.ts';
import type { messages as english } from '../messages/en.ts';
import { cellWords } from './cell-words.ts';
import { vocabulary, wordKey } from './vocabulary.ts';

export type Lookup<Choice> = (text: string) => Choice | undefined;

/** Our own exports write a choice's label, so every label is understood too. */
function withLabels<Choice extends string>(
  group: keyof (typeof english)['values'],
  words: Readonly<Record<Choice, string>>,
): Lookup<Choice> {
  const all: Record<Choice, string> = { ...words };
  for (const messages of Object.values(importMessages)) {
    const labels: Partial<Record<string, string>> = messages.values[group];
    for (const choice in all) all[choice] += `|${choice}|${labels[choice] ?? choice}`;
  }
  return vocabulary(all);
}

export const choices = {
  flag: withLabels('flag', cellWords.flag),
  gender: withLabels('gender', cellWords.gender),
  customerStatus: withLabels('customerStatus', cellWords.customerStatus),
  visitStatus: withLabels('visitStatus', cellWords.visitStatus),
  cardStatus: withLabels('cardStatus', cellWords.cardStatus),
  leadStatus: withLabels('leadStatus', cellWords.leadStatus),
  leadSource: withLabels('leadSource', cellWords.leadSource),
  unit: vocabulary(cellWords.unit),
  other: vocabulary(cellWords.other),
};

const countries = new Map<string, string>();

/** A code, or a country's name in one of our languages. */
export function countryOf(text: string): string | undefined {
  if (countryCodes.includes(text.toUpperCase())) return text.toUpperCase();
  if (countries.size === 0) {
    countries.set('uk', 'GB').set('usa', 'US').set('unitedstatesofamerica', 'US');
    for (const language of languages) {
      const names = new Intl.DisplayNames(language, { type: 'region' });
      for (const code of countryCodes) countries.set(wordKey(names.of(code) ?? code), code);
    }
  }
  return countries.get(wordKey(text));
}

const languageNames = new Map<string, Language>();

/** A tag, or a language's name in one of our languages. */
export function languageOf(text: string): Language | undefined {
  if (languageNames.size === 0) {
    for (const spoken of languages) {
      const names = new Intl.DisplayNames(spoken, { type: 'language' });
      for (const language of languages) {
        const code = language.slice(0, 2);
        languageNames.set(code, language).set(wordKey(names.of(code) ?? code), language);
      }
    }
  }
  return languageNames.get(wordKey(text.replace(/^(\w\w)[-_]\w\w$/, '$1')));
}
