import { type BackendModule, createInstance, type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';
import { type Language, pickLanguage } from '#core/languages.ts';
import type { Namespaces } from '#core/translation.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'kit';
    resources: Namespaces;
  }
}

/** From `import.meta.glob`: `…/<namespace>/messages/<language>.ts`. */
type MessageFiles = Record<string, () => Promise<MessageFile>>;
export type MessageFile = { messages: ResourceKey };

const storageKey = 'daybook.language';

export const i18n = createInstance();

/** The saved choice comes first, then the first of `preferred` that we have. */
export async function startLanguages(
  files: MessageFiles,
  namespaces: string[],
  preferred: readonly string[],
): Promise<void> {
  const backend: BackendModule = {
    type: 'backend',
    init: () => undefined,
    read(language, namespace, done) {
      const load = Object.entries(files).find(([path]) =>
        path.endsWith(`/${namespace}/messages/${language.slice(0, 2)}.ts`),
      )?.[1];
      if (!load) return done(new Error(`No messages for ${namespace}`), false);
      load().then(
        ({ messages }) => done(null, messages),
        (error: Error) => done(error, true),
      );
    },
  };
  i18n.on('languageChanged', (language) => {
    document.documentElement.lang = language;
  });
  await i18n
    .use(backend)
    .use(initReactI18next)
    .init({
      lng: pickLanguage([savedLanguage(), ...preferred]),
      // Every language is complete, which a test checks, so a second one is never loaded.
      fallbackLng: false,
      load: 'currentOnly',
      ns: namespaces,
      defaultNS: 'kit',
      interpolation: { escapeValue: false },
    });
}

export function currentLanguage(): Language {
  return pickLanguage([i18n.language]);
}

export async function chooseLanguage(language: Language): Promise<void> {
  try {
    localStorage.setItem(storageKey, language);
  } catch {
    // Storage can be blocked. The choice then lasts for this visit.
  }
  await i18n.changeLanguage(language);
}

export function savedLanguage(): string | null {
  try {
    return localStorage.getItem(storageKey);
  } catch {
    return null;
  }
}
