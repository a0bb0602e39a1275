import { expect } from '@playwright/test';
import sharp from 'sharp';
import { awaitMail } from '#test/support/http.ts';
import { choose, expectSoundScreen, phone, signIn, test } from '#test/support/journey.ts';
import { newEmail, password } from '#test/support/samples.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const menuOf = (page) => page.getByRole('navigation', { name: 'Main menu' }).getByRole('link');

test('an invited receptionist finds what she was granted, and a change reaches her at once', async ({
  ownerPage: owner,
  openPage,
  server,
}) => {
  const email = newEmail();
  const dialog = owner.getByRole('dialog');
  const desk = await openPage();
  const statusOf = async (path) => (await desk.request.get(`/api/v1/${path}`)).status();

  await test.step('make the category and the employee', async () => {
    await owner.goto('/employees/permissions');
    await button(owner, 'Add category').click();
    await dialog.getByLabel('Name').fill('Reception');
    await choose(dialog, 'Customers', 'Full access');
    await dialog.getByLabel('Create appointments').check();
    await expect(dialog.getByLabel('Manage appointments')).not.toBeChecked();
    await button(dialog, 'Save').click();
    await expect(owner.getByRole('region', { name: 'Reception' })).toContainText(
      'Calendar · Customers',
    );

    await menuOf(owner).filter({ hasText: 'Employees' }).click();
    await button(owner, 'Add employee').click();
    await dialog.getByLabel('Name').fill('Rita Desk');
    await dialog.getByRole('textbox', { name: 'Email' }).fill(email);
    await choose(dialog, 'Position', 'Receptionist');
    await choose(dialog, 'Permission category', 'Reception');
    await button(dialog, 'Save').click();
    await owner.getByRole('row', { name: 'Rita Desk' }).click();
    await button(dialog, 'Send invitation').click();
    await expect(dialog.getByText('Invited', { exact: true })).toBeVisible();
  });

  const [link] = /http\S+/.exec((await awaitMail(server.dataFolder, email)).text);
  await test.step('follow the invitation', async () => {
    await desk.goto(link);
    await desk.getByLabel('New password').fill(password);
    await desk.getByLabel('Confirm the password').fill(password);
    await expectSoundScreen(desk);
    await button(desk, 'Save and sign in').click();
    await expect(menuOf(desk)).toContainText(['Home', 'Calendar', 'Customers']);
    await expect(menuOf(desk).filter({ hasText: /Employees|Permissions|Services/ })).toHaveCount(0);
    expect([await statusOf('customers'), await statusOf('employees')]).toEqual([200, 403]);
    await expect(dialog.getByText('Can sign in')).toBeVisible();
  });

  await test.step('lose a menu while it is open', async () => {
    await menuOf(desk).filter({ hasText: 'Customers' }).click();
    await expect(desk.getByText('Szűcs Győző')).toBeVisible();
    await owner.goto('/employees/permissions');
    await button(owner.getByRole('region', { name: 'Reception' }), 'Rights').click();
    await choose(dialog, 'Customers', 'No access');
    await button(dialog, 'Save').click();
    await expect(desk).toHaveURL('/profile');
    expect(await statusOf('customers')).toBe(403);
  });

  await test.step('delete the category, knowing who becomes an Admin', async () => {
    await button(owner.getByRole('region', { name: 'Reception' }), 'Delete').click();
    await expect(dialog).toContainText('Rita Desk');
    await expect(dialog.getByRole('alert')).toContainText('every right');
    await expectSoundScreen(owner);
    await button(dialog, 'Delete').click();
    await expect(menuOf(desk).filter({ hasText: 'Permissions' })).toBeVisible();
  });

  await desk.goto(link);
  await expect(desk.getByText('This invitation has expired or has been used.')).toBeVisible();
});

test('someone who may only plan hours sets alternating weeks, later hours and a day off', async ({
  ownerPage: owner,
  openPage,
  salon: { call, employee },
}) => {
  const { id } = await call('POST /permission-categories', {
    name: 'Planner',
    rights: ['employees.workingHours'],
  });
  await call(`PATCH /employees/${employee.id}`, { permissionCategoryId: id });
  await owner.goto(`/employees?open=${employee.id}`);
  await button(owner, 'Generate password').click();
  const generated = await owner.getByLabel('New password').inputValue();

  const page = await signIn(await openPage(phone), employee.email, generated);
  await page.goto(`/employees?open=${employee.id}`);
  const dialog = page.getByRole('dialog', { name: 'Anna Kiss' });
  await expect(dialog.getByRole('textbox', { name: 'Email' })).toBeDisabled();
  await expect(button(dialog, 'Generate password')).toHaveCount(0);
  await dialog.getByLabel('Different hours every second week').check();
  await dialog.getByRole('group', { name: 'Week B' }).getByLabel('Monday: until').fill('12');
  await button(dialog, 'Add new hours from a date').click();
  await dialog
    .getByRole('group', { name: 'Hours from' })
    .getByLabel('Different hours every second week')
    .uncheck();
  await button(dialog, 'Add day off').click();
  await expectSoundScreen(page);
  await button(dialog, 'Save').click();
  await expect(dialog).toBeHidden();

  const saved = await call(`GET /employees/${employee.id}`);
  expect(saved.alternateHours[0]).toMatchObject({ weekday: 1, start: '09:00', end: '12:00' });
  expect(saved).toMatchObject({
    workingHours: null,
    upcomingHours: [{ workingHours: null, alternateHours: null }],
    specialHours: [{ periods: [] }],
  });
});

test('the profile takes new details and a photo, which can be rotated and removed', async ({
  ownerPage: page,
  salon,
}) => {
  const details = page.getByRole('region', { name: 'Personal data' });
  const photo = details.getByRole('img', { name: 'Photo' });
  const upload = (buffer) =>
    details
      .locator('input[type=file]')
      .setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer });
  const user = async () => (await salon.call('GET /auth/session')).user;
  await page.goto('/profile');

  await upload(Buffer.from('not a picture'));
  await expect(details.getByRole('alert')).toBeVisible();
  await upload(
    await sharp({ create: { width: 80, height: 40, channels: 3, background: 'teal' } })
      .png()
      .toBuffer(),
  );
  await expect(photo).toHaveJSProperty('naturalWidth', 80);
  await details.getByRole('button', { name: 'Rotate' }).click();
  await expect(photo).toHaveJSProperty('naturalWidth', 40);
  await details.getByRole('button', { name: /Remove|Delete/ }).click();
  await page
    .getByRole('dialog', { name: 'Remove the image?' })
    .getByRole('button', { name: 'Remove image' })
    .click();
  await expect(photo).toHaveCount(0);

  const email = newEmail();
  await details.getByLabel('Email').fill(email);
  await details.getByLabel('Phone').fill('06 30 111 2222');
  await details.getByLabel('Current password').fill(password);
  await button(details, 'Save').click();
  await expect(details.getByLabel('Current password')).toBeHidden();
  await details.getByLabel('Phone').fill('06 30 111 3333');
  await button(details, 'Save').click();
  await expect.poll(user).toMatchObject({ email, phone: '+36301113333' });
});
