import { expect, test } from 'vitest';
import { openSocket } from '#test/support/http.ts';
import { createSalon, refusal } from '#test/support/salon.ts';
import { newEmail } from '#test/support/samples.ts';

async function keyWith(salon, rights) {
  const category = await salon.api.permissions.create({ name: 'Program', rights });
  const key = await salon.api.apiKeys.create({
    name: 'Website',
    permissionCategoryId: category.id,
  });
  return { ...key, category, program: salon.client({ token: key.token }) };
}

test('a key has its category’s rights, is named in the trail, is not kept, and ends when revoked', async () => {
  const salon = await createSalon();
  const { api } = salon;
  const { id, token, category, program } = await keyWith(salon, ['customers.create']);
  const customer = await program.customers.create({ name: 'From the website' });
  expect((await refusal(program.products.list({}))).code).toBe('FORBIDDEN');
  expect((await api.audit.list({ actorKind: 'apiKey' })).data).toMatchObject([
    { recordId: customer.id, actorName: 'Website' },
  ]);
  expect((await api.apiKeys.list()).data).toMatchObject([
    { status: 'active', ending: token.slice(-4), lastUsedAt: expect.any(String) },
  ]);
  const stored = await salon.inScope(async ({ db }) => [
    await db.selectFrom('apiKeys').selectAll().execute(),
    await db.selectFrom('changes').selectAll().execute(),
  ]);
  expect(JSON.stringify(stored)).not.toContain(token.slice(12, -4));

  const admin = (await api.permissions.list()).data[0];
  const deletion = { id: category.id, moveToId: admin.id };
  expect(await refusal(api.permissions.delete(deletion))).toMatchObject({
    code: 'CATEGORY_HAS_KEYS',
    data: { names: 'Website' },
  });

  const socket = await openSocket(await salon.listen(), token);
  expect(socket.heard[0].type).toBe('AUTH_SUCCESS');
  await api.apiKeys.revoke({ id });
  expect(await socket.closed).toBe(4401);
  expect((await refusal(program.customers.list({}))).code).toBe('UNAUTHORIZED');
  await api.permissions.delete(deletion);
});

test('a key reaches nothing that is its maker’s alone, and pauses when she is no longer an Admin', async () => {
  const salon = await createSalon();
  const { api, ownerId, customer } = salon;
  const { program } = await keyWith(salon, [
    'customers.edit',
    'employees.edit',
    'employees.password',
  ]);
  await api.customers.addComment({ id: customer.id, text: 'Between us', private: true });
  expect(JSON.stringify(await program.customers.comments(customer))).not.toContain('Between us');
  for (const call of [
    () => program.profile.update({ name: 'Other' }),
    () => program.tasks.list({}),
    () => program.employees.update({ id: ownerId, email: newEmail() }),
    () => program.access.generatePassword({ id: ownerId }),
  ])
    expect((await refusal(call())).code).toBe('FORBIDDEN');

  const admin = (await api.permissions.list()).data[0];
  const asAdmin = { name: 'All', permissionCategoryId: admin.id };
  const almighty = salon.client(await api.apiKeys.create(asAdmin));
  expect((await refusal(almighty.apiKeys.create(asAdmin))).data.reason).toBe('apiKey');

  await api.employees.update({ id: salon.employee.id, permissionCategoryId: admin.id });
  const { password } = await api.access.generatePassword(salon.employee);
  const second = salon.client(
    await salon.guest.auth.login({ email: salon.employee.email, password }),
  );
  await second.employees.update({ id: ownerId, permissionCategoryId: null });
  expect((await refusal(almighty.customers.list({}))).code).toBe('UNAUTHORIZED');
  expect((await second.apiKeys.list()).data.map(({ status }) => status)).toEqual([
    'paused',
    'paused',
  ]);
});
