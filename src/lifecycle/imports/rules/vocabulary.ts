import { fold } from '#core/text.ts';

/** The form in which a header or a choice is looked up. */
export function wordKey(text: string): string {
  return fold(text).replaceAll(/[^\p{L}\p{N}]/gu, '');
}

/** Looks a cell up among the spellings of each choice, which are joined by `|`. */
export function vocabulary<Choice extends string>(
  words: Readonly<Record<Choice, string>>,
): (text: string) => Choice | undefined {
  const choices = new Map<string, Choice>();
  for (const choice in words)
    for (const word of words[choice].split('|')) choices.set(wordKey(word), choice);
  return (text) => choices.get(wordKey(text));
}
