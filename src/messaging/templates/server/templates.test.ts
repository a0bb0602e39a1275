import { expect, test } from 'vitest';
import { purposes } from '#messaging/outbox/schemas.ts';
import { createSender } from '#test/support/messaging.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';

const contents = { 'en-US': { subject: 'Hello', email: '<p>Hi {{customerName}}</p>', sms: 'Hi' } };
const template = { name: 'Mine', messageType: 'created', deviceType: 'both', contents };
let shared;

test('a new company has a template for every purpose, and each passes the checks on saving', async () => {
  const { api } = await createSalon();
  const { data } = await api.templates.list({ rowsPerPage: 50 });
  expect(data.map(({ messageType }) => messageType ?? 'registration')).toEqual(purposes);
  for (const stored of data)
    expect(await api.templates.update(stored)).toMatchObject({ name: stored.name });
});

test('a default SMS takes one segment in every language, or two with a private link', async () => {
  const { api } = await (shared ??= createSalon());
  const costly = [];
  for (const { id } of (await api.templates.lookup()).data) {
    const { contents: texts, gsm7 } = await api.templates.get({ id });
    for (const [language, { sms: content }] of Object.entries(texts)) {
      const { text, segments } = await api.templates.preview({
        type: 'sms',
        content,
        language,
        gsm7,
      });
      if (segments > (content.includes('offerLink') ? 2 : 1)) costly.push(text);
    }
  }
  expect(costly).toEqual([]);
});

test('templates that nobody renamed follow the company’s language', async () => {
  const { api } = await createSalon();
  const [, change] = (await api.templates.lookup()).data;
  await api.templates.update({ id: change.id, name: 'Lemondás' });
  await api.company.update({ defaultLanguage: 'hu-HU' });
  const { data } = await api.templates.lookup();
  expect(data.slice(0, 3).map(({ name }) => name)).toEqual([
    'Visszaigazolás',
    'Lemondás',
    'Cancellation',
  ]);
  const { contents: texts } = await api.templates.get(data[0]);
  expect(texts['hu-HU'].sms.match(/:/g)).toHaveLength(1);
});

test.each([
  [
    { contents: { 'hu-HU': { ...contents['en-US'], sms: '{{custmerName}}' } } },
    'contents.hu-HU.sms',
    'unknownKeyword',
  ],
  [
    { contents: { 'en-US': { ...contents['en-US'], subject: '{{orderNumber}}' } } },
    'contents.en-US.subject',
    'unknownKeyword',
  ],
  ...['{{customerName}', '{customerName}', '{date}}', '{{date', 'date}}', '{{{date}}}'].map(
    (sms) => [
      { contents: { 'en-US': { ...contents['en-US'], sms: `Hi ${sms}, {{time}}` } } },
      'contents.en-US.sms',
      'brokenKeyword',
    ],
  ),
  [{ contents: { 'en-US': { email: 'Hi', sms: 'Hi' } } }, 'contents.en-US.subject', 'required'],
  [{ deviceType: 'sms', contents: {} }, 'contents.en-US.sms', 'required'],
  [{ messageType: null }, 'messageType', 'required'],
  [{ name: 'REMINDER' }, 'name', 'templateName'],
  [{ templateType: 'registration' }, 'templateType', 'oneRegistration'],
])('%j is refused at %s', async (fields, path, rule) => {
  const { api } = await (shared ??= createSalon());
  expect((await refusal(api.templates.create({ ...template, ...fields }))).fields).toMatchObject({
    [path]: { rule },
  });
});

test('the chosen template is sent, cleaned, with another for the form that it lacks', async () => {
  const salon = await createSender({ method: 'twilio' });
  const { api } = salon;
  const mine = await api.templates.create({
    ...template,
    deviceType: 'email',
    contents: { 'de-DE': { subject: 'Am {{date}}', email: '<p>Hallo<script>go()</script></p>' } },
  });
  await api.notifications.updateSettings({
    rules: { created: { email: true, sms: true, templateId: mine.id } },
  });
  await salon.book(tuesday('10:00'));
  await salon.work();
  await api.templates.update({ id: mine.id, active: false });
  await salon.book(tuesday('11:00'));
  await api.notifications.sendTest({
    type: 'email',
    subject: 'For {{customerName}}',
    content: 'Hi',
  });
  await salon.work();
  expect(salon.smtp.mails.map(({ subject }) => subject.slice(0, 13))).toEqual([
    'Am 02.03.2027',
    'Test: For Emm',
    'Your booking ',
  ]);
  expect(salon.smtp.mails[0].html).toContain('<p>Hallo</p>');
  expect(salon.twilio.sent).toHaveLength(2);
});

test('a preview fills keywords, names unknown ones and measures an SMS', async () => {
  const { api } = await (shared ??= createSalon());
  const preview = (content, gsm7) => api.templates.preview({ type: 'sms', content, gsm7 });
  expect(await preview('At {{ time }} {{constructor}}')).toMatchObject({
    text: 'At 2:30 PM {{constructor}}',
    encoding: 'gsm7',
    segments: 1,
    unknownKeywords: ['constructor'],
  });
  expect(await preview('ő'.repeat(71))).toMatchObject({ encoding: 'ucs2', segments: 2 });
  expect(await preview('ő'.repeat(71), true)).toMatchObject({ encoding: 'gsm7', segments: 1 });
});
