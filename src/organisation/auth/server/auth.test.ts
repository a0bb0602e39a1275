import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { install } from '#test/support/installation.ts';
import { codeIn } from '#test/support/mailbox.ts';
import { createSalon, refusal } from '#test/support/salon.ts';
import { newEmail, password } from '#test/support/samples.ts';
import { setPassword } from './change-password.ts';

const wrong = (code) => (code === '00000' ? '00001' : '00000');

async function startRegistering(fields = {}) {
  const app = await install();
  const { auth } = app.client();
  const form = {
    companyName: `Szépség ${randomUUID()}`,
    name: 'Olga Owner',
    email: newEmail(),
    password,
    ...fields,
  };
  const sent = await auth.sendRegistrationCode(form);
  const lastCode = async () => codeIn((await app.mailsTo(form.email)).at(-1));
  const register = (verificationCode, changes = {}) =>
    auth.register({ ...form, token: sent.token, verificationCode, ...changes });
  return { app, auth, form, sent, lastCode, register, code: await lastCode() };
}

describe('registering', () => {
  test('the mailed code makes a company whose founder is its Admin', async () => {
    const { app, auth, form, sent, code, register } = await startRegistering({ language: 'hu-HU' });
    expect(Object.values(sent)).not.toContain(code);
    expect((await app.mailsTo(form.email))[0].subject).toBe(`${code} az Ön Daybook-kódja`);
    await register(code);
    const session = await auth.login({ email: form.email.toUpperCase(), password });
    expect(session).toMatchObject({
      firstSettings: true,
      user: { name: 'Olga Owner', admin: true },
      company: { defaultLanguage: 'hu-HU', slug: expect.stringMatching(/^szepseg-/) },
    });
  });

  test('three wrong codes end it, even for the right one', async () => {
    const { code, register } = await startRegistering();
    expect(await refusal(register(wrong(code)))).toMatchObject({
      code: 'INVALID_CODE',
      data: { attemptsLeft: 2 },
    });
    expect(await refusal(register(wrong(code)))).toMatchObject({
      code: 'INVALID_CODE',
      data: { attemptsLeft: 1 },
    });
    expect((await refusal(register(wrong(code)))).code).toBe('TOO_MANY_ATTEMPTS');
    expect((await refusal(register(code))).code).toBe('TOO_MANY_ATTEMPTS');
  });

  test('a code expires after ten minutes, works once, and only for its address', async () => {
    const { app, code, register } = await startRegistering();
    app.setNow('2027-03-01T06:10:00Z');
    expect((await refusal(register(code))).code).toBe('INVALID_CODE');
    app.setNow('2027-03-01T06:09:59Z');
    expect((await refusal(register(code, { email: newEmail() }))).code).toBe('INVALID_CODE');
    await register(code);
    expect((await refusal(register(code, { companyName: randomUUID() }))).code).toBe(
      'INVALID_CODE',
    );
  });

  test('a code is sent again three times, and the last one works', async () => {
    const { auth, sent, lastCode, register } = await startRegistering();
    for (const resendsLeft of [2, 1, 0])
      expect(await auth.resendCode(sent)).toMatchObject({ resendsLeft, attemptsLeft: 3 });
    expect((await refusal(auth.resendCode(sent))).code).toBe('TOO_MANY_RESENDS');
    expect(await register(await lastCode())).toHaveProperty('companyId');
  });

  test('a taken company name or founder’s address is refused', async () => {
    const { guest, companyName, email } = await createSalon();
    expect(
      (
        await refusal(
          guest.auth.sendRegistrationCode({
            companyName: companyName.toUpperCase(),
            email: newEmail(),
          }),
        )
      ).code,
    ).toBe('COMPANY_ALREADY_REGISTERED');
    expect(
      (await refusal(guest.auth.sendRegistrationCode({ companyName: randomUUID(), email }))).code,
    ).toBe('USER_ALREADY_REGISTERED');
  });

  test('two names with one slug get different links', async () => {
    const name = randomUUID();
    const slugs = new Set();
    for (const companyName of [`${name}!`, `${name}?`]) {
      const { auth, form, code, register } = await startRegistering({ companyName });
      await register(code);
      slugs.add((await auth.login(form)).company.slug);
    }
    expect(slugs.size).toBe(2);
  });

  test.each([
    '12345678',
    'Password123',
    'Sh0rt-1',
    'no-upper-1',
    'NO-LOWER-1',
    'No-digit-x',
    'With space-1',
    `A-1${'a'.repeat(98)}`,
  ])('the password %j is refused', async (weak) => {
    const { code, register } = await startRegistering();
    expect((await refusal(register(code, { password: weak }))).fields).toEqual({
      password: { rule: 'password' },
    });
  });

  test('closed signup takes no company', async () => {
    const { auth } = (await install({ settings: { DAYBOOK_SIGNUP: 'closed' } })).client();
    expect(
      (await refusal(auth.sendRegistrationCode({ companyName: 'Late', email: newEmail() }))).code,
    ).toBe('SIGNUP_CLOSED');
    expect((await auth.status()).signupOpen).toBe(false);
  });
});

describe('signing in', () => {
  test('a wrong password, an unknown address and an employee with no password get one answer', async () => {
    const { guest, email, employee } = await createSalon();
    for (const login of [
      { email, password: 'Wrong-pass-1' },
      { email: newEmail(), password },
      { email: employee.email, password },
    ]) {
      expect((await refusal(guest.auth.login(login))).code).toBe('INVALID_CREDENTIALS');
    }
  });

  test('an address and password that fit two companies ask which', async () => {
    const [first, second] = [await createSalon(), await createSalon()];
    const { id } = await second.addEmployee({ email: first.email });
    await second.inScope((scope) => setPassword(scope, id, password));
    const { code, data } = await refusal(first.guest.auth.login({ email: first.email, password }));
    expect([code, data.companies.length]).toEqual(['COMPANY_CHOICE_REQUIRED', 2]);
    expect(
      await first.guest.auth.login({ email: first.email, password, companyId: second.companyId }),
    ).toMatchObject({ user: { id, admin: false }, rights: [] });
  });

  test('a session lasts 30 days from its last use', async () => {
    const { api, setNow } = await createSalon();
    for (const instant of ['2027-03-30T06:00:00Z', '2027-04-28T06:00:00Z']) {
      setNow(instant);
      expect((await api.auth.session()).user.admin).toBe(true);
    }
    setNow('2027-05-28T06:00:01Z');
    expect((await refusal(api.auth.session())).code).toBe('UNAUTHORIZED');
  });

  test('logging out ends that session alone, and a password change ends all', async () => {
    const salon = await createSalon();
    const signIn = async () =>
      salon.client(await salon.guest.auth.login({ email: salon.email, password }));
    const [phone, tablet] = [await signIn(), await signIn()];
    await phone.auth.logout();
    expect((await refusal(phone.auth.session())).code).toBe('UNAUTHORIZED');
    expect(
      (
        await refusal(
          tablet.profile.changePassword({ currentPassword: 'no', password: 'Other-pass-2' }),
        )
      ).fields,
    ).toHaveProperty('currentPassword');
    const renewed = salon.client(
      await tablet.profile.changePassword({ currentPassword: password, password: 'Other-pass-2' }),
    );
    expect((await refusal(salon.api.auth.session())).code).toBe('UNAUTHORIZED');
    expect((await renewed.auth.session()).user.email).toBe(salon.email);
  });

  test('deactivating ends sessions for good', async () => {
    const salon = await createSalon();
    const colleague = await salon.signInWith([]);
    await salon.api.employees.update({ id: colleague.id, active: false });
    await salon.api.employees.update({ id: colleague.id, active: true });
    expect((await refusal(colleague.api.auth.session())).code).toBe('UNAUTHORIZED');
  });

  test('guessing is limited, for that caller and for a while', async () => {
    const salon = await createSalon({
      app: await install({ settings: { DAYBOOK_RATE_LIMITS: 'on' } }),
    });
    const from = (address, guess) =>
      salon.client({ address }).auth.login({ email: salon.email, password: guess });
    for (let tries = 0; tries < 10; tries += 1) await refusal(from('192.0.2.1', 'wrong'));
    expect(await refusal(from('192.0.2.1', password))).toMatchObject({
      code: 'TOO_MANY_REQUESTS',
      data: { retryAfterSeconds: 900 },
    });
    expect(await from('192.0.2.2', password)).toHaveProperty('token');
    salon.setNow('2027-03-01T06:15:00Z');
    expect(await from('192.0.2.1', password)).toHaveProperty('token');
  });

  test('neither a password nor a token is stored as it is', async () => {
    const salon = await createSalon();
    const stored = await salon.inScope(({ db }) =>
      Promise.all(
        ['employees', 'sessions', 'changes'].map((table) =>
          db.selectFrom(table).selectAll().execute(),
        ),
      ),
    );
    expect(stored[0].find(({ id }) => id === salon.ownerId).passwordHash).toMatch(/^\$argon2id\$/);
    expect(
      [password, salon.token].filter((secret) => JSON.stringify(stored).includes(secret)),
    ).toEqual([]);
    expect(JSON.stringify(stored[2])).not.toContain('argon2');
  });
});

describe('a forgotten password', () => {
  test('company, address, code and new password', async () => {
    const { guest, api, companyName, email, mailsTo } = await createSalon();
    expect((await refusal(guest.auth.checkCompany({ companyName: 'Nobody Ltd' }))).code).toBe(
      'COMPANY_NOT_FOUND',
    );
    const { companyId } = await guest.auth.checkCompany({ companyName });
    expect((await refusal(guest.auth.checkEmail({ companyId, email: newEmail() }))).code).toBe(
      'USER_NOT_FOUND',
    );
    const { token } = await guest.auth.sendResetCode({ companyId, email });
    const reset = () => guest.auth.resetPassword({ token, password: 'Other-pass-2' });

    expect((await refusal(reset())).code).toBe('INVALID_CODE');
    await guest.auth.verifyResetCode({ token, code: codeIn((await mailsTo(email))[0]) });
    await reset();
    expect((await refusal(reset())).code).toBe('INVALID_CODE');
    expect((await refusal(api.auth.session())).code).toBe('UNAUTHORIZED');
    expect(await guest.auth.login({ email, password: 'Other-pass-2' })).toHaveProperty('token');
  });

  test('a registration code resets no password', async () => {
    const { auth, sent, code } = await startRegistering();
    expect((await refusal(auth.verifyResetCode({ token: sent.token, code }))).code).toBe(
      'INVALID_CODE',
    );
  });
});
