// A text can grow after its limit is checked. An answer that then failed its schema would break the whole list.
import { expect, test } from 'vitest';
import { createClass } from '#test/support/events.ts';
import { createSalon, refusal } from '#test/support/salon.ts';

test('a customer can be read after a merge has joined two long alerts and notes', async () => {
  const { api, customer } = await createSalon();
  const texts = (letter) => ({ alert: letter.repeat(150), notes: letter.repeat(6000) });
  await api.customers.update({ id: customer.id, ...texts('a') });
  const twin = await api.customers.create({ name: 'Twin', ...texts('b') });
  await api.customers.merge({ id: customer.id, duplicateId: twin.id });
  const [{ alert, notes }] = (await api.customers.list({})).data;
  expect([alert.length, notes.length]).toEqual([302, 12_002]);
  expect((await api.customers.lookup({})).data[0].alert).toBe(alert);
});

test('formatted text can be read after cleaning has made it longer than its limit', async () => {
  const { api, employee, service, event } = await createClass();
  const text = `<p>${'a<br>'.repeat(1990)}</p>`;
  const [{ id: templateId }] = (await api.templates.list({})).data;
  const contents = { 'en-US': { subject: 'Hello', email: text, sms: 'Hello' } };
  const stored = [
    (await api.employees.update({ id: employee.id, description: text })).description,
    (await api.employees.update({ id: employee.id, references: text })).references,
    (await api.events.update({ id: event.id, description: text })).description,
    (await api.services.update({ id: service.id, descriptions: { 'en-US': text } })).descriptions[
      'en-US'
    ],
    (await api.pageSettings.update({ welcome: text })).welcome,
    (await api.templates.update({ id: templateId, contents })).contents['en-US'].email,
  ];
  expect(stored).toEqual(Array(6).fill(text.replaceAll('<br>', '<br />')));
});

test('a website’s limit counts the scheme that is put before it', async () => {
  const { api } = await createSalon();
  const website = `example.com/${'a'.repeat(185)}`;
  for (const call of [
    () => api.company.update({ website }),
    () => api.leads.create({ name: 'Lea', website }),
  ])
    expect((await refusal(call())).fields).toMatchObject({ website: { rule: 'tooLong' } });
});
