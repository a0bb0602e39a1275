import { expect, test } from 'vitest';
import { haircut, setupAnswer, yoga } from '#test/fakes/model.ts';
import { assistedSalon } from '#test/support/assistants.ts';
import { refusal } from '#test/support/salon.ts';

const prompt = { prompt: 'Our price list' };
const source =
  '<p>Dear {{customerName}}, <strong>see</strong> <a href="https://a.test">our page</a>.</p>';
const german = source.replace('Dear', 'Hallo');

test('reviewed drafts are saved together, and share their category', async () => {
  const { api, says, locationId, employee } = await assistedSalon();
  const where = { locationIds: [locationId], employeeIds: [employee.id] };
  says(
    { services: [haircut, { ...haircut, name: 'Colour', category: 'hair', price: null }] },
    { events: [yoga, { ...yoga, price: 0, occasions: 1 }] },
  );
  const { services } = await api.assistants.services(prompt);
  expect(
    Object.keys((await refusal(api.assistants.saveServices({ services, ...where }))).fields),
  ).toEqual(['services.1.price']);
  expect(
    (await refusal(api.assistants.saveServices({ services: [], ...where }))).fields.services.rule,
  ).toBe('nothingToSave');
  services[1].price = 900_000;
  const { ids } = await api.assistants.saveServices({ services, ...where });
  expect(await api.services.get({ id: ids[1] })).toMatchObject({
    ...where,
    categoryName: 'Hair',
    prices: { basic: 900_000 },
    descriptions: { 'en-US': 'With a wash.' },
  });

  await api.assistants.saveEvents({ ...(await api.assistants.events(prompt)), ...where });
  expect((await api.events.list({ sortBy: 'price' })).data).toMatchObject([
    { paymentType: 'free', multiItems: false },
    { paymentType: 'paid', price: 9000, multiItems: true, countNr: 6, maxCustomer: 12 },
  ]);
});

test('a setup holds only what its forms accept, priced in its own currency', async () => {
  const { api, says } = await assistedSalon();
  const location = {
    ...setupAnswer.location,
    country: 'JP',
    openingHours: [{ weekday: 8, start: '9', end: '5' }],
  };
  says(setupAnswer, {
    ...setupAnswer,
    location,
    settings: { defaultCurrency: '', defaultLanguage: 'ja', baseVat: 0 },
    services: [{ ...haircut, price: 4000 }],
  });
  const first = await api.assistants.setup(prompt);
  expect(first.settings).toEqual({ defaultCurrency: 'eur', defaultLanguage: 'de-DE' });
  expect(first.company).toEqual({ description: 'A small salon.' });
  expect(first.services.map(({ price }) => price)).toEqual([3850, null]);
  const second = await api.assistants.setup(prompt);
  expect(second.settings).toEqual({ defaultCurrency: 'jpy', baseVat: 0 });
  expect([second.location.openingHours, second.services[0].price]).toEqual([undefined, 4000]);
});

test('a rewrite that loses or changes a keyword, a link or formatting is refused', async () => {
  const { api, says, model } = await assistedSalon();
  const damaged = [
    german.replace('{{customerName}}', '{{Kundenname}}'),
    german.replace('{{customerName}}', '{customerName}'),
    german.replace('Hallo', '{{price}}'),
    german.replace('a.test', 'b.test'),
    german.replaceAll(/<\/?strong>/g, ''),
    '',
  ];
  for (const action of ['improve', 'shorten', 'translate']) {
    const request = { action, text: source, language: 'de-DE' };
    for (const text of damaged) {
      says({ text }, { text });
      expect((await refusal(api.assistants.text(request))).data.reason).toBe('malformed');
    }
    says({ text: german });
    expect(await api.assistants.text(request)).toEqual({ text: german });
  }
  expect(model.requests.at(-1).body.messages[0].content).toContain('into German');
});

test('a new text is sanitised, needs a prompt, and uses only the keywords that it may', async () => {
  const { api, says } = await assistedSalon();
  const request = { action: 'write', prompt: 'Greet them', keywords: ['customerName'] };
  says(
    { text: 'Hi {{name}}' },
    { text: 'Hi <b onclick="x()">{{customerName}}</b><script>x()</script>' },
  );
  expect((await api.assistants.text(request)).text).toBe(
    '<p>Hi <strong>{{customerName}}</strong></p>',
  );
  expect((await refusal(api.assistants.text({ ...request, prompt: ' ' }))).fields.prompt.rule).toBe(
    'required',
  );
  expect(
    Object.keys((await refusal(api.assistants.text({ action: 'translate', text: 'Hi' }))).fields),
  ).toEqual(['language']);
});

test('a generated template passes its form’s rules in each language, and can be translated', async () => {
  const { api, says } = await assistedSalon();
  const kind = { purpose: 'today', deviceType: 'both', languages: ['en-US', 'hu-HU'] };
  const content = { subject: 'See you {{date}}', email: source, sms: 'At {{time}}' };
  const answer = (changes) => ({
    name: 'Friendly',
    contents: [
      { ...content, language: 'en-US' },
      { ...content, language: 'hu-HU', ...changes },
    ],
  });
  const write = { ...kind, action: 'write', prompt: 'Friendly' };
  for (const changes of [{ sms: '{{orderTotal}}' }, { subject: '' }, { language: 'de-DE' }]) {
    says(answer(changes), answer(changes));
    expect((await refusal(api.assistants.template(write))).data.reason).toBe('malformed');
  }
  says(answer());
  const saved = await api.templates.create({
    ...(await api.assistants.template(write)),
    deviceType: 'both',
    messageType: 'today',
  });
  expect(saved.contents).toEqual({ 'en-US': content, 'hu-HU': content });

  says(answer({ sms: 'Ekkor' }), answer({ sms: 'Ekkor: {{time}}' }));
  const { contents } = await api.assistants.template({
    ...kind,
    languages: ['hu-HU'],
    action: 'translate',
    source: content,
  });
  expect(contents).toEqual({ 'hu-HU': { ...content, sms: 'Ekkor: {{time}}' } });
});
