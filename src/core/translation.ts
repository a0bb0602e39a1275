import type { Language } from './languages.ts';

/** Each area's English file adds itself here, which types the keys of `t`. */
export interface Namespaces {}

/** The shape of an English file with any wording, and room for a language's extra plural forms. */
export type Translation<English> = {
  readonly [Key in keyof English]: English[Key] extends string ? string : Translation<English[Key]>;
} & { readonly [plural: `${string}_${'few' | 'many'}`]: string };

export type Catalogue<English> = Record<Language, Translation<English>>;

type FileName<Tag extends string> = Tag extends `${infer Name}-${string}` ? Name : never;

/** An area's message files, by language instead of by their names. */
export function catalogueOf<Messages>(
  files: Record<FileName<Language>, Messages>,
): Record<Language, Messages> {
  return {
    'en-US': files.en,
    'hu-HU': files.hu,
    'de-DE': files.de,
    'es-ES': files.es,
    'fr-FR': files.fr,
    'it-IT': files.it,
    'ro-RO': files.ro,
    'sk-SK': files.sk,
  };
}

/** A key as code names it: `days` for `days_one` and `days_other`. */
export type Singular<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

type WithoutReason<Key extends string> =
  Key extends Uppercase<Key> ? Key : Key extends `${infer Stem}_${string}` ? Stem : Key;

/** The dotted path of every message. */
export type MessageKey<English> = {
  [Key in keyof English & string]: English[Key] extends string
    ? Singular<Key> | WithoutReason<Singular<Key>>
    : `${Key}.${MessageKey<English[Key]>}`;
}[keyof English & string];

export type MessageValues = Readonly<Record<string, unknown>>;
