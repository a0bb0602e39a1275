import { expect, test } from 'vitest';
import { importer } from '#test/support/imports.ts';
import { createSalon, tuesday } from '#test/support/salon.ts';

const dora = { name: 'Dóra Nagy', email: 'dora@example.test', phone: '+36205550101' };

test.each(['customers', 'leads'])(
  'the consent of %s lapses with its address, unless it is given afresh',
  async (kind) => {
    const { api, setNow } = await createSalon();
    const { id, emailConsentAt } = await api[kind].create({ name: dora.name, emailConsent: true });
    const since = async (changes) => (await api[kind].update({ id, ...changes })).emailConsentAt;
    setNow(tuesday('10:00'));
    expect(await since({ email: dora.email })).toBe(emailConsentAt);
    expect(await since({ email: dora.email.toUpperCase(), phone: dora.phone })).toBe(
      emailConsentAt,
    );
    expect(await since({ email: 'new@example.test', emailConsent: true })).toBe(
      '2027-03-02T09:00:00.000Z',
    );
    expect(await since({ email: 'third@example.test' })).toBeNull();
  },
);

test('consent to SMS goes with the number, however that is spelled', async () => {
  const { api } = await createSalon();
  const { id } = await api.customers.create({ ...dora, emailConsent: true, smsConsent: true });
  expect((await api.customers.update({ id, phone: '06 20 555 0101' })).smsConsent).toBe(true);
  expect(await api.customers.update({ id, phone: '06 20 555 0102' })).toMatchObject({
    emailConsent: true,
    smsConsent: false,
  });
});

test.each(['customers', 'leads'])(
  'an import that replaces an address of %s needs a yes, and its undo restores consent',
  async (kind) => {
    const salon = await createSalon();
    const { api } = salon;
    const person = await api[kind].create({ ...dora, emailConsent: true });
    for (const [answer, emailConsent] of [
      ['', false],
      ['Yes', true],
    ]) {
      const { id } = await importer(salon, kind)(
        'Name,Phone,Email,Accepts Marketing',
        `${dora.name},${dora.phone},new@example.test,${answer}`,
      );
      expect(await api[kind].get(person)).toMatchObject({
        email: 'new@example.test',
        emailConsent,
      });
      await api.imports.undo({ id });
      expect(await api[kind].get(person)).toMatchObject({ email: dora.email, emailConsent: true });
    }
  },
);

test('the list and its export can be narrowed to those who agreed to offers', async () => {
  const { api } = await createSalon();
  await api.customers.create({ ...dora, smsConsent: true });
  await api.customers.create({ name: 'Emil', email: 'emil@example.test', emailConsent: true });
  const names = async (consent) =>
    (await api.customers.list({ consent })).data.map(({ name }) => name);
  expect([await names('sms'), await names('email')]).toEqual([[dora.name], ['Emil']]);
  const file = await (await api.exports.customers({ consent: 'sms', format: 'csv' })).text();
  expect([file.includes(dora.name), file.includes('Emil')]).toEqual([true, false]);
});
