import { createInstance } from 'i18next';
import { defaultLanguage, pickLanguage } from '#core/languages.ts';
import type { Catalogue, MessageKey, MessageValues } from '#core/translation.ts';

declare module '#core/translation.ts' {
  interface Namespaces {
    /** The one namespace of a server's translator. `Translate` checks its keys. */
    translation: Record<string, string>;
  }
}

export type Translate<English> = (key: MessageKey<English>, values?: MessageValues) => string;

/** Server-side wording from an area's messages. The result is plain text: HTML mail escapes it later. */
export function createTranslator<English>(
  catalogue: Catalogue<English>,
): (language: string | null) => Translate<English> {
  const instance = createInstance({
    resources: Object.fromEntries(
      Object.entries(catalogue).map(([language, translation]) => [language, { translation }]),
    ),
    defaultNS: 'translation',
    fallbackLng: defaultLanguage,
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  void instance.init();
  return (language) =>
    (key: string, values = {}) =>
      instance.getFixedT(pickLanguage([language]), 'translation')(key, {
        replace: values,
        context: typeof values.reason === 'string' ? values.reason : undefined,
        count: typeof values.count === 'number' ? values.count : undefined,
      });
}
