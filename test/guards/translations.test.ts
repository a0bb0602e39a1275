import { describe, expect, test } from 'vitest';
import { errorStatuses } from '#core/errors.ts';
import { languages } from '#core/languages.ts';
import { messages as core } from '#core/messages/en.ts';

const files = import.meta.glob('/src/**/messages/??.ts', { eager: true, import: 'messages' });
const folders = Object.keys(files)
  .filter((file) => file.endsWith('/en.ts'))
  .map((file) => file.slice(0, -'/en.ts'.length));
const pluralSuffix = /_(zero|one|two|few|many|other)$/;

function flatten(messages, prefix = '') {
  return Object.entries(messages ?? {}).flatMap(([key, value]) =>
    typeof value === 'string' ? [[`${prefix}${key}`, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const placeholders = (text) =>
  [...new Set(text.match(/\{\{[^}]*\}\}/g))]
    .filter((name) => name !== '{{count}}')
    .toSorted((first, second) => first.localeCompare(second))
    .join();

/** Every key that is missing, extra, empty or has other placeholders than the English. */
function faults(english, translated, language) {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const wanted = new Map(
    flatten(english).flatMap(([key, text]) =>
      pluralSuffix.test(key)
        ? forms.map((form) => [key.replace(pluralSuffix, `_${form}`), text])
        : [[key, text]],
    ),
  );
  const given = new Map(flatten(translated));
  return [...new Set([...wanted.keys(), ...given.keys()])].filter(
    (key) =>
      !wanted.has(key) ||
      !given.get(key)?.trim() ||
      placeholders(given.get(key)) !== placeholders(wanted.get(key)),
  );
}

describe.each(languages)('%s', (language) => {
  test.each(folders)('%s is complete', (folder) => {
    expect(
      faults(files[`${folder}/en.ts`], files[`${folder}/${language.slice(0, 2)}.ts`], language),
    ).toEqual([]);
  });
});

test('the check sees a missing key, a missing plural form and a changed placeholder', () => {
  const english = { a: 'A', b: 'Hello {{name}}', c_one: 'one', c_other: 'many', d: 'D' };
  expect(
    faults(
      english,
      { b: 'Salut {{nume}}', c_one: 'unu', c_other: 'multe', d: 'D' },
      'ro-RO',
    ).toSorted((first, second) => first.localeCompare(second)),
  ).toEqual(['a', 'b', 'c_few']);
});

test('every error code has a message', () => {
  expect(Object.keys(errorStatuses).filter((code) => !core.errors[code])).toEqual([]);
});
