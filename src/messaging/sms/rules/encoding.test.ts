import { expect, test } from 'vitest';
import { parseEuros, withMarkup } from './credit.ts';
import { measureSms, toGsm7 } from './encoding.ts';

test.each([
  ['160 letters', 'a'.repeat(160), 'gsm7', 1],
  ['161 letters', 'a'.repeat(161), 'gsm7', 2],
  ['307 letters', 'a'.repeat(307), 'gsm7', 3],
  ['81 euro signs', '€'.repeat(81), 'gsm7', 2],
  ['a pair at the edge', `${'a'.repeat(152)}€${'a'.repeat(152)}`, 'gsm7', 3],
  ['German', 'Grüße', 'gsm7', 1],
  ['70 Hungarian letters', 'ő'.repeat(70), 'ucs2', 1],
  ['135 Hungarian letters', 'ő'.repeat(135), 'ucs2', 3],
  ['67 emoji', '🙂'.repeat(67), 'ucs2', 3],
])('%s', (_name, text, encoding, segments) => {
  expect(measureSms(text)).toMatchObject({ encoding, segments });
});

test('conversion keeps what GSM-7 has and finds the nearest for the rest', () => {
  expect(toGsm7('Győző „árvíz” – él… ș🙂')).toBe('Gyözö "arviz" - él... s');
  expect(toGsm7('Győző: маникюр')).toBe('Győző: маникюр');
});

test('prices keep four decimals', () => {
  expect([parseEuros('0.0725'), parseEuros('0.07255'), parseEuros('-1')]).toEqual([
    725,
    null,
    null,
  ]);
  expect([withMarkup(725, 10), withMarkup(725, 0), withMarkup(725, 100)]).toEqual([798, 725, 1450]);
});
