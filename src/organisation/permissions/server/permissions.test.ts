import { expect, test } from 'vitest';
import { allRights } from '#core/rights.ts';
import { httpClient, openSocket } from '#test/support/http.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';
import { levelOf, withLevel } from '../rules/menu-levels.ts';

const codeOf = async (call) => (await refusal(call)).code;
const adminOf = async (api) => (await api.permissions.list({ key: 0 })).data[0];
const categoryOf = async (api, { id }) => (await api.employees.get({ id })).permissionCategoryId;

test('levels give their rights, and closing a menu takes those used inside it', () => {
  expect(withLevel([], 'services', 'edit')).toEqual(['services.view', 'services.edit']);
  expect(levelOf(withLevel(allRights, 'employees', 'view'), 'employees')).toBe('view');
  expect(withLevel(['employees.view', 'employees.password'], 'employees', 'none')).toEqual([]);
  expect(withLevel(['customers.view', 'customers.contactDetails'], 'customers', 'none')).toEqual([
    'customers.contactDetails',
  ]);
  expect(levelOf(['calendar.view', 'calendar.create'], 'calendar')).toBeUndefined();
});

test('names are unique and at least two letters, and Admin is first and fixed', async () => {
  const { api } = await createSalon();
  const desk = await api.permissions.create({ name: 'Desk' });
  expect(await codeOf(api.permissions.create({ name: ' DESK ' }))).toBe('CATEGORY_NAME_IN_USE');
  expect(await codeOf(api.permissions.update({ id: desk.id, name: 'admin' }))).toBe(
    'CATEGORY_NAME_IN_USE',
  );
  expect((await refusal(api.permissions.create({ name: 'D' }))).fields.name.rule).toBe('tooShort');

  const [admin, , second] = (await api.permissions.list()).data;
  expect([admin.name, admin.rights, second.name]).toEqual(['Admin', allRights, 'Desk']);
  for (const call of [
    () => api.permissions.update({ id: admin.id, name: 'Boss' }),
    () => api.permissions.delete({ id: admin.id, moveToId: desk.id }),
  ])
    expect(await codeOf(call())).toBe('ADMIN_CATEGORY_FIXED');
});

test('creating and managing appointments are each granted without the other', async () => {
  const salon = await createSalon();
  const { api, ...colleague } = await salon.signInWith([]);
  const id = await categoryOf(salon.api, colleague);
  const book = (time) =>
    api.appointments.create({
      locationId: salon.locationId,
      guestName: 'Gina',
      start: tuesday(time),
      items: [{ serviceId: salon.service.id, employeeId: salon.employee.id }],
    });

  await salon.api.permissions.update({ id, rights: ['calendar.create'] });
  expect((await api.auth.session()).rights).toEqual(['calendar.view', 'calendar.create']);
  const booked = await book('10:00');
  expect(await codeOf(api.appointments.cancel({ id: booked.id }))).toBe('FORBIDDEN');

  await salon.api.permissions.update({ id, rights: ['calendar.edit'] });
  expect(await codeOf(book('11:00'))).toBe('FORBIDDEN');
  await api.appointments.cancel({ id: booked.id });

  await salon.api.permissions.update({ id, active: false });
  expect((await api.auth.session()).rights).toEqual([]);
});

test('someone who loses her category hears of it, and of nothing that needed it', async () => {
  const salon = await createSalon();
  const { id, token } = await salon.signInWith(['customers.view']);
  const socket = await openSocket(await salon.listen(), token);
  await salon.api.employees.update({ id, permissionCategoryId: null });
  await socket.hear('PERMISSIONS_UPDATE');
  const customer = await salon.api.customers.create({ name: 'Unseen' });
  const marker = await salon.api.permissions.create({ name: 'Marker' });
  expect((await socket.hear('PERMISSIONS_CREATE')).ids).toEqual([marker.id]);
  expect(JSON.stringify(socket.heard)).not.toContain(customer.id);
});

test('nobody gives or takes a right that they lack', async () => {
  const salon = await createSalon();
  const held = ['employees.view', 'employees.create', 'employees.permissions', 'calendar.view'];
  const { api, ...self } = await salon.signInWith(held, { ownCalendarOnly: true });
  const own = await categoryOf(salon.api, self);
  const wider = await salon.api.permissions.create({
    name: 'Wider',
    rights: ['company.view'],
    ownCalendarOnly: true,
    active: false,
  });
  const { id } = salon.employee;
  const admin = await adminOf(api);
  const newcomer = { name: 'New', email: 'new@example.test', baseLocationId: salon.locationId };

  for (const call of [
    () => api.permissions.create({ name: 'More', rights: ['company.view'], ownCalendarOnly: true }),
    () => api.permissions.create({ name: 'Every calendar', rights: ['calendar.view'] }),
    () => api.permissions.update({ id: own, rights: [...held, 'calendar.edit'] }),
    () => api.permissions.update({ id: own, ownCalendarOnly: false }),
    () => api.permissions.update({ id: wider.id, active: true }),
    () => api.permissions.update({ id: wider.id, rights: [] }),
    () => api.employees.update({ id, permissionCategoryId: wider.id }),
    () => api.employees.update({ id: self.id, permissionCategoryId: admin.id }),
    () => api.employees.update({ id: salon.ownerId, permissionCategoryId: own }),
    () => api.employees.create({ ...newcomer, permissionCategoryId: admin.id }),
    () => api.permissions.delete({ id: own, moveToId: admin.id }),
  ])
    expect(await codeOf(call()), String(call)).toBe('FORBIDDEN');

  const less = await api.permissions.create({
    name: 'Less',
    rights: ['calendar.view'],
    ownCalendarOnly: true,
  });
  const moved = await api.employees.update({ id, permissionCategoryId: less.id });
  expect(moved.permissionCategoryName).toBe('Less');
});

test('the last Admin who can sign in cannot be demoted', async () => {
  const { api, ownerId, employee } = await createSalon();
  const stepDown = () => api.employees.update({ id: ownerId, permissionCategoryId: null });
  await api.employees.update({ id: employee.id, permissionCategoryId: (await adminOf(api)).id });
  expect(await codeOf(stepDown())).toBe('LAST_ADMIN');
  await api.access.generatePassword(employee);
  await stepDown();
  expect((await api.auth.session()).rights).toEqual([]);
});

test('deleting a category takes a target, and moves its people there', async () => {
  const salon = await createSalon();
  const { api } = salon;
  const call = httpClient(await salon.listen(), salon.token);
  const old = await api.permissions.create({ name: 'Old' });
  const next = await api.permissions.create({ name: 'Next' });
  await salon.addEmployee({ permissionCategoryId: old.id });
  await api.employees.delete(await salon.addEmployee({ permissionCategoryId: old.id }));

  const route = `DELETE /permission-categories/${old.id}`;
  for (const body of [undefined, { moveToId: old.id }])
    expect(Object.keys((await call(route, body)).body.data.fields)).toEqual(['moveToId']);
  expect((await call(route, { moveToId: next.id })).status).toBe(200);
  expect((await call('GET /permission-categories')).body.data).toMatchObject([
    { name: 'Admin', employees: [{ name: 'Olga Owner' }] },
    { name: 'Manager', employees: [] },
    { name: 'Next', employees: [{ name: 'Bea' }] },
  ]);
});
