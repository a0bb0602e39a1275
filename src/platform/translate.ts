import { createInstance } from 'i18next';
import { defaultLanguage, pickLanguage } from '#core/languages.ts';
import type { Catalogue, MessageKey, MessageValues } from '#core/translation.ts';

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
  // The browser's namespaces type `t`, which knows nothing of this catalogue and is too large to check.
  const t: unknown = instance.t;
  if (!(t instanceof Function)) throw new Error('The translator did not start.');
  return (language) =>
    (key: string, values = {}) =>
      String(
        t.call(instance, key, {
          defaultValue: key,
          lng: pickLanguage([language]),
          replace: values,
          context: typeof values.reason === 'string' ? values.reason : undefined,
          count: typeof values.count === 'number' ? values.count : undefined,
        }),
      );
}
