/** Each has a `messages` file in every area. */
export const languages = [
  'en-US',
  'hu-HU',
  'de-DE',
  'es-ES',
  'fr-FR',
  'it-IT',
  'ro-RO',
  'sk-SK',
] as const;
export type Language = (typeof languages)[number];

export const defaultLanguage = 'en-US';

/** The first of our languages among tags such as `hu`, `hu-HU` or `hu;q=0.9`. */
export function pickLanguage(wanted: ReadonlyArray<string | null | undefined>): Language {
  for (const tag of wanted) {
    const prefix = tag?.trim().toLowerCase().split(/[-;]/)[0];
    const match = languages.find((language) => language.startsWith(`${prefix}-`));
    if (match) return match;
  }
  return defaultLanguage;
}

/** A language's name in that language. */
export function languageName(language: Language): string {
  const name =
    new Intl.DisplayNames(language, { type: 'language' }).of(language.slice(0, 2)) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}
