import { describe, expect, test } from 'vitest';
import { errorStatuses, invalidField } from '#core/errors.ts';
import { languages } from '#core/languages.ts';
import { messages as core } from '#core/messages/en.ts';
import { errorBody } from '#platform/http/error-body.ts';

const files = import.meta.glob('/src/**/messages/??.ts', { eager: true, import: 'messages' });
const folders = Object.keys(files)
  .filter((file) => file.endsWith('/en.ts'))
  .map((file) => file.slice(0, -'/en.ts'.length));
const pluralSuffix = /_(zero|one|two|few|many|other)$/;

const isCounted = (text) => /\{\{count\b/.test(text);

function flatten(messages, prefix = '') {
  return Object.entries(messages ?? {}).flatMap(([key, value]) =>
    typeof value === 'string' ? [[`${prefix}${key}`, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const placeholders = (text) =>
  [...new Set(text.match(/\{\{[^}]*\}\}/g))]
    .filter((name) => !isCounted(name))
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
      // Only the singular may spell its number out.
      (!key.endsWith('_one') && isCounted(given.get(key)) !== isCounted(wanted.get(key))) ||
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

test('the check sees a missing key, a missing plural form, a changed placeholder and a lost count', () => {
  const english = {
    a: 'A',
    b: 'Hello {{name}}',
    c_one: 'one',
    c_other: '{{count}} of them',
    d: 'D',
  };
  expect(
    faults(
      english,
      { b: 'Salut {{nume}}', c_one: 'unu', c_other: 'multe', d: 'D' },
      'ro-RO',
    ).toSorted((first, second) => first.localeCompare(second)),
  ).toEqual(['a', 'b', 'c_few', 'c_other']);
});

// A number, at most two adjectives, and a word that ends like a plural. The named
// placeholders are counted already, or are the subject of a verb.
const numberAndNoun =
  /\{\{(?!(?:count|name|amount|provider|voucherCode)\b)[^}]*\}\} (?:(?:new|more|active|upcoming|online|email|\w+ed) ){0,2}(?!(?:is|has|was|as|its|this)\b)[a-z-]+s\b/;

/** Keys whose number would stand before a noun that cannot agree with it. */
function withoutPlural(english) {
  return flatten(english)
    .filter(
      ([key, text]) =>
        numberAndNoun.test(text) ||
        (!pluralSuffix.test(key) && /\{\{count\b[^}]*\}\} \p{L}/u.test(text)),
    )
    .map(([key]) => key);
}

test('a number before a noun is a count, with plural forms', () => {
  const english = {
    a: '{{occasions}} visits',
    b: 'Over {{maximum, number}} new emails',
    c: '{{count}} people',
    d_other: '{{count}} visits',
    e: '{{name}} has {{size}} MB',
  };
  expect(withoutPlural(english)).toEqual(['a', 'b', 'c']);
  expect(folders.flatMap((folder) => withoutPlural(files[`${folder}/en.ts`]))).toEqual([]);
});

test.each([
  ['sk-SK', 3, 'Zadajte aspoň 3 znaky.'],
  ['sk-SK', 5, 'Zadajte aspoň 5 znakov.'],
  ['ro-RO', 20, 'Introduceți cel puțin 20 de caractere.'],
])('a refusal in %s agrees with its limit of %i', (language, minimum, text) => {
  const { data } = errorBody(invalidField('name', 'tooShort', { minimum }), language);
  expect(data.fields.name).toBe(text);
});

test('every error code has a message', () => {
  expect(
    Object.keys(errorStatuses).filter(
      (code) => !(core.errors[code] ?? core.errors[`${code}_other`]),
    ),
  ).toEqual([]);
});
