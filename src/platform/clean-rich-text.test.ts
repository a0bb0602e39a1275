import { expect, test } from 'vitest';
import { toHtml, toPlainText } from '#core/rich-text.ts';
import { cleanRichText } from './clean-rich-text.ts';

test.each([
  ['<p onclick="go()">Hi<script>go()</script></p>', '<p>Hi</p>'],
  ['<p><a href="javascript:go()">Hi</a><img src="x"></p>', '<p><a>Hi</a></p>'],
  ['<h2 style="color:red"><b>Hi</b></h2>', '<h2><strong>Hi</strong></h2>'],
  [
    '<p><a target="_top" href="https://example.test">Hi</a></p>',
    '<p><a href="https://example.test">Hi</a></p>',
  ],
  ['Under 12s & <3 hours', 'Under 12s & <3 hours'],
])('%s is stored as %s', (given, stored) => {
  expect(cleanRichText(given)).toBe(stored);
});

test('plain text keeps its lines and signs through the editor’s HTML', () => {
  const plain = 'Cut & <dry>\nwith "care"\n\nAsk us';
  expect(toHtml(plain)).toMatch(/^<p>Cut [^<]+<br>[^<]+<\/p><p>Ask us<\/p>$/);
  expect(toPlainText(cleanRichText(toHtml(plain)))).toBe(plain);
});

test('lists and links can be read without markup', () => {
  expect(
    toPlainText(
      '<ul><li><p>Wash</p></li><li><p>Cut</p></li></ul><p><a href="https://example.test/a">Prices</a></p>',
    ),
  ).toBe('- Wash\n- Cut\n\nPrices (https://example.test/a)');
});
