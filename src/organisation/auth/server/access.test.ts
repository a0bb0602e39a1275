import { expect, test } from 'vitest';
import { allRights } from '#core/rights.ts';
import { saveInvitation } from '#organisation/employees/server/account.ts';
import { install } from '#test/support/installation.ts';
import { createSalon, refusal } from '#test/support/salon.ts';
import { newEmail, password } from '#test/support/samples.ts';

const codeOf = async (call) => (await refusal(call)).code;

async function invite(salon, { id, email }) {
  const earlier = new Set((await salon.mailsTo(email)).map(({ text }) => text));
  await salon.api.access.invite({ id });
  const { text } = (await salon.mailsTo(email)).find((mail) => !earlier.has(mail.text));
  return /http:\/\/daybook\.test\/invitation\?language=en-US#(\S+)/.exec(text)[1];
}

test('a generated password signs in, and ends the one before with its sessions', async () => {
  const { api, guest, client, employee } = await createSalon();
  const first = { email: employee.email, ...(await api.access.generatePassword(employee)) };
  const session = await guest.auth.login(first);
  expect(session.rights).toEqual([]);
  await api.access.generatePassword(employee);
  expect(await codeOf(client(session).auth.session())).toBe('UNAUTHORIZED');
  expect(await codeOf(guest.auth.login(first))).toBe('INVALID_CREDENTIALS');
});

test('neither way takes over a colleague with more rights, nor skips your own password', async () => {
  const salon = await createSalon();
  const { api, id: ownId } = await salon.signInWith(['employees.password', 'calendar.view'], {
    ownCalendarOnly: true,
  });
  const seesAll = await salon.signInWith(['calendar.view']);
  const dormant = await salon.signInWith(['company.view'], { ownCalendarOnly: true });
  const { permissionCategoryId } = await salon.api.employees.get(dormant);
  await salon.api.permissions.update({ id: permissionCategoryId, active: false });
  const almostAdmin = await salon.signInWith(allRights);

  for (const way of ['generatePassword', 'invite']) {
    for (const id of [salon.ownerId, seesAll.id, dormant.id, ownId])
      expect(await codeOf(api.access[way]({ id }))).toBe('FORBIDDEN');
    expect(await codeOf(almostAdmin.api.access[way]({ id: salon.ownerId }))).toBe('FORBIDDEN');
    await api.access[way](salon.employee);
  }
});

test('an invitation lets her choose a password, once', async () => {
  const salon = await createSalon();
  const { guest, employee, companyName } = salon;
  const { email } = employee;
  const token = await invite(salon, employee);
  expect((await salon.api.employees.get(employee)).invitedUntil).toMatch(/^2027-03-08T06:00/);
  expect(await guest.auth.invitation({ token })).toEqual({ name: 'Anna', email, companyName });
  expect(await codeOf(guest.auth.acceptInvitation({ token, password: 'weak' }))).toBe(
    'INVALID_INPUT',
  );

  const outcomes = await Promise.allSettled(
    [1, 2].map(() => guest.auth.acceptInvitation({ token, password })),
  );
  expect(outcomes.map(({ value, reason }) => value?.user.name ?? reason.code)).toEqual(
    expect.arrayContaining(['Anna', 'INVALID_INVITATION']),
  );
  expect((await guest.auth.login({ email, password })).user.id).toBe(employee.id);
});

test.each(
  Object.entries({
    'after seven days': (salon) => salon.setNow('2027-03-08T06:00:00Z'),
    'with the next one': ({ api }, id) => api.access.invite({ id }),
    'with a generated password': ({ api }, id) => api.access.generatePassword({ id }),
    'with a new address': ({ api }, id) => api.employees.update({ id, email: newEmail() }),
    'with deactivation': ({ api }, id) => api.employees.update({ id, active: false }),
    'with deletion': ({ api }, id) => api.employees.delete({ id }),
  }),
)('an invitation ends %s', async (_name, end) => {
  const salon = await createSalon();
  const token = await invite(salon, salon.employee);
  await end(salon, salon.employee.id);
  expect(await codeOf(salon.guest.auth.acceptInvitation({ token, password }))).toBe(
    'INVALID_INVITATION',
  );
});

test('a cut-off link is refused, and an inactive employee is not invited', async () => {
  const salon = await createSalon();
  for (const token of ['nonsense', salon.companyId, `${salon.companyId}_abc`])
    expect(await codeOf(salon.guest.auth.invitation({ token }))).toBe('INVALID_INVITATION');
  const resting = await salon.addEmployee({ active: false });
  expect(await codeOf(salon.api.access.invite(resting))).toBe('EMPLOYEE_INACTIVE');
});

test('the profile changes your own details, and your address only with your password', async () => {
  const { api, guest, employee } = await createSalon();
  const email = newEmail();
  const problems = async (fields) => (await refusal(api.profile.update(fields))).fields;
  expect((await problems({ name: 'Ola' })).name.rule).toBe('tooShort');
  expect((await problems({ email })).currentPassword.rule).toBe('required');
  expect((await problems({ email, currentPassword: 'no' })).currentPassword.rule).toBe(
    'wrongPassword',
  );
  expect(
    await codeOf(api.profile.update({ email: employee.email, currentPassword: password })),
  ).toBe('EMPLOYEE_EMAIL_IN_USE');

  await api.profile.update({ email, currentPassword: password, position: 'trainer' });
  await api.profile.update({ permissionCategoryId: null, phone: '06 30 111 2222' });
  expect((await guest.auth.login({ email, password })).user).toMatchObject({
    position: 'trainer',
    phone: '+36301112222',
    admin: true,
  });
});

test('a company sends at most a hundred invitations an hour', async () => {
  const salon = await createSalon({
    app: await install({ settings: { DAYBOOK_RATE_LIMITS: 'on' } }),
  });
  const { api, employee } = salon;
  const invitation = { hash: 'earlier', expiresAt: '2027-03-08T06:00:00Z' };
  await salon.inScope(async (scope) => {
    for (let sent = 0; sent < 99; sent += 1) await saveInvitation(scope, employee.id, invitation);
  });
  await api.access.invite(employee);
  expect(await codeOf(api.access.invite(employee))).toBe('TOO_MANY_REQUESTS');
  salon.setNow('2027-03-01T07:00:00Z');
  await api.access.invite(employee);
});
