import { expect, test } from 'vitest';
import { rawMail } from '#test/support/smtp.ts';
import { answerRecipients, answerReferences, answerSubject } from './rules/answers.ts';
import { cleanForeignHtml, textOfHtml } from './server/foreign-html.ts';
import { parseMail } from './server/parse-mail.ts';

const received = new Date('2021-01-01T00:00:00Z');
const parse = (...parts) => parseMail(Buffer.from(rawMail(...parts), 'latin1'), received);

test.each([
  ['iso-8859-2', '\xd5ri Sz\xfbcs', 'Őri Szűcs'],
  ['windows-1250', '\x9aa\x9d', 'šať'],
  ['windows-1252', '\x93\x80 5\x94', '“€ 5”'],
  ['koi8-r', '\xc4\xc1', 'да'],
  ['x-unknown', 'caf\xe9', 'café'],
])('text in %s is read', async (charset, bytes, text) => {
  expect(
    (await parse('A', { 'Content-Type': `text/plain; charset=${charset}` }, bytes)).text.trim(),
  ).toBe(text);
});

test.each([
  ['a boundary that never comes', 'multipart/mixed; boundary=b', 'Hello'],
  ['no boundary', 'multipart/mixed', 'Hello'],
  ['no closing boundary', 'multipart/mixed; boundary=b', '--b\r\n\r\nHello'],
  ['only HTML', 'text/html', '<style>p{}</style><p>Hello'],
  [
    'endless nesting',
    'multipart/mixed; boundary=b',
    `${'--b\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n'.repeat(400)}Hello`,
  ],
])('a message with %s still shows', async (_name, type, body) => {
  const { subject, text } = await parse(
    '=?iso-8859-2?Q?Id=F5pont?=',
    { 'Content-Type': type },
    body,
  );
  expect([subject, text]).toEqual(['Időpont', expect.stringContaining('Hello')]);
});

test.each(['Fri, 01 Jan 2100 00:00:00 +0000', 'yesterday', null])(
  'the date %s gives way to the time of arrival',
  async (date) => {
    expect((await parse('A', { Date: date })).datedAt).toBe(received.toISOString());
  },
);

test.each([
  ['<a href="javascript:x()">a</a>', '<a target="_blank" rel="noopener noreferrer">a</a>'],
  ['<a href="/customers">a</a>', '<a>a</a>'],
  [
    '<form action="https://a.invalid"><input name=p></form><iframe src="https://a.invalid"></iframe>',
    '',
  ],
  [
    '<meta http-equiv=refresh content="0;url=https://a.invalid"><base href="https://a.invalid"><link rel=stylesheet href="https://a.invalid">',
    '',
  ],
  ['<img src="/api/v1/customers" srcset="https://a.invalid 1x" onerror="x()">', '<img />'],
  ['<svg onload="x()"></svg><b style="color:red">b</b>', '<b style="color:red">b</b>'],
])('%s is made harmless', (html, clean) => {
  expect(cleanForeignHtml(html, { remoteImages: true })).toBe(clean);
});

test('an answer to our own message goes to its recipients, and long threads keep their root', () => {
  const [own, pal] = ['own', 'pal'].map((name) => ({ name, address: `${name}@example.test` }));
  const original = { from: own, to: [pal], cc: [own], bcc: [], replyTo: [] };
  expect(answerRecipients('replyAll', original, own.address)).toEqual({ to: [pal], cc: [] });
  expect(answerSubject('reply', 'RE: Hi')).toBe('RE: Hi');
  const referenceIds = Array.from({ length: 40 }, (_, index) => `<${index}>`);
  const ids = answerReferences({ referenceIds, inReplyTo: null, messageId: '<last>' });
  expect([ids.length, ids[0], ids.at(-1)]).toEqual([20, '<0>', '<last>']);
});

test('unencoded headers and broken bodies are read in the character set that the message names', async () => {
  const type = 'multipart/mixed; boundary=b; charset=iso-8859-2';
  expect(await parse('Id\xf5pont', { 'Content-Type': type }, 'Sz\xfbcs')).toMatchObject({
    subject: 'Időpont',
    text: 'Szűcs',
  });
});

test.each([
  ['<table><tr><th>Cut</th><td>45</td></tr><tr><td>Dye</td><td>90</td></table>', 'Cut 45\nDye 90'],
  ['One<div>two</div>th<b>ree</b><hr>four<p>five<li>six', 'One two\nthree\nfour five six'],
])('the text of %s keeps its words apart', (html, text) => {
  expect(textOfHtml(html)).toBe(text);
});

test.each([
  ['nested too deeply', '<b>'.repeat(600)],
  ['of too many tags', '<p><svg></p>'.repeat(300_000)],
])('HTML that is %s is shown as its text', (_name, tags) => {
  const html = `<style>p{}</style><i>Tom &amp; &lt;Jo&gt;</i>${tags}<img src=x onerror=x() `;
  expect(cleanForeignHtml(html, { remoteImages: true })).toBe('<p>Tom &#38; &#60;Jo&#62;</p>');
});

test('a long table is not taken for deep nesting', () => {
  const html = `<table>${'<tr><td>a<br><img alt=b><td><p>c</p>'.repeat(1000)}</table>`;
  expect(cleanForeignHtml(html, { remoteImages: true })).toMatch(/^<table>/);
});
