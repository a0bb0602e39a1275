import { expect } from '@playwright/test';
import { book, date } from '#test/support/calendar.ts';
import { choose, expectSoundScreen, signIn, test } from '#test/support/journey.ts';
import { newEmail } from '#test/support/samples.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const menuOf = (page) => page.getByRole('navigation', { name: 'Main menu' }).getByRole('link');

test('a two-location business is set up, and its receptionist and stylist find exactly what they were granted', async ({
  ownerPage: owner,
  openPage,
  salon,
}) => {
  const dialog = owner.getByRole('dialog');
  async function save() {
    await button(dialog, 'Save').click();
    await expect(dialog).toHaveCount(0);
  }

  await owner.goto('/locations?open=new');
  for (const [label, text] of Object.entries({
    'Location name': 'Second',
    Address: 'Kert utca 2.',
    'Postal code': '1024',
    City: 'Budapest',
  }))
    await dialog.getByLabel(label).fill(text);
  await dialog.getByRole('tab', { name: /hours/i }).first().click();
  for (const day of ['Saturday', 'Sunday'])
    await dialog.getByRole('checkbox', { name: day }).check();
  await save();

  await owner.goto('/employees/permissions');
  await button(owner, 'Add category').click();
  await dialog.getByLabel('Name').fill('Reception');
  await choose(dialog, 'Calendar', 'Full access');
  await choose(dialog, 'Customers', 'Full access');
  await dialog.getByLabel('contact details').check();
  await save();
  await button(owner, 'Add category').click();
  await dialog.getByLabel('Name').fill('Stylist');
  await choose(dialog, 'Calendar', 'View only');
  await choose(dialog, 'Customers', 'View only');
  await dialog.getByLabel('Own calendar only').check();
  await save();

  async function hire(name, category) {
    const email = newEmail();
    await owner.goto('/employees?open=new');
    await dialog.getByLabel('Name').fill(name);
    await dialog.getByRole('textbox', { name: 'Email' }).fill(email);
    await choose(dialog, 'Base location', 'Second');
    await choose(dialog, 'Permission category', category);
    await save();
    await owner.getByRole('row', { name }).click();
    await button(dialog, 'Generate password').click();
    const password = await owner.getByLabel('New password').inputValue();
    const page = await signIn(await openPage(), email, password);
    return {
      page,
      read: (path) => page.request.get(`/api/v1${path}`),
      id: new URL(owner.url()).searchParams.get('open'),
    };
  }
  const [desk, stylist] = [
    await hire('Rita Desk', 'Reception'),
    await hire('Stella Style', 'Stylist'),
  ];

  await owner.goto('/services?open=new');
  await dialog.getByLabel('Name').fill('Colour');
  await dialog.getByLabel('Price').fill('15 000');
  for (const [label, option] of [
    ['Locations', 'Second'],
    ['Employees', 'Stella Style'],
  ]) {
    await dialog.getByRole('combobox', { name: label }).press('ArrowDown');
    await owner.getByRole('option', { name: option }).click();
    await dialog.getByLabel('Name').click();
  }
  await save();

  const second = (await salon.call('GET /lookups/locations')).data.find(
    ({ name }) => name === 'Second',
  );
  const service = (await salon.call('GET /lookups/services')).data.find(
    ({ name }) => name === 'Colour',
  );
  const [hers, theirs] = [
    await book({ ...salon, locationId: second.id, service, employee: stylist }, '10:00', 'Guest'),
    await book(salon, '12:00', 'Guest'),
  ];
  for (const { id } of [hers, theirs])
    await salon.call(`PATCH /appointments/${id}`, { customerId: salon.customer.id });

  const paths = [
    '/employees',
    '/services',
    '/products',
    '/locations',
    '/company',
    '/permission-categories',
    '/customers',
    `/appointments/${hers.id}`,
    `/appointments/${theirs.id}`,
  ];
  const statusesOf = ({ read }) =>
    Promise.all(paths.map(async (path) => (await read(path)).status()));
  expect(await statusesOf(desk)).toEqual([403, 403, 403, 403, 403, 403, 200, 200, 200]);
  expect(await statusesOf(stylist)).toEqual([403, 403, 403, 403, 403, 403, 200, 200, 404]);
  expect((await stylist.page.request.post(`/api/v1/appointments/${hers.id}/cancel`)).status()).toBe(
    403,
  );

  for (const [{ page }, visits, phones, more] of [
    [desk, 2, 1, ['Import']],
    [stylist, 1, 0, []],
  ]) {
    await page.goto('/customers');
    await expect(menuOf(page)).toHaveText([
      'Home',
      'Calendar',
      'Waiting list',
      'Tasks',
      'Customers',
      /^Billing/,
      'Subscription',
      ...more,
    ]);
    await page.getByRole('button', { name: 'Szűcs Győző' }).click();
    await expect(page.getByText('+36 30 123 4567')).toHaveCount(phones);
    await page.getByRole('tab', { name: 'Appointments' }).click();
    await expect(page.getByRole('dialog').getByRole('link')).toHaveCount(visits);
  }
  await stylist.page.goto('/employees');
  await expect(stylist.page.getByRole('heading', { name: 'Profile' })).toBeVisible();
  await stylist.page.goto(`/calendar?date=${date}`);
  await expect(stylist.page.locator('.ec-col-head')).toHaveText([/Stella Style/]);
  await expect(button(stylist.page, 'New appointment')).toHaveCount(0);
});

test('a customer gets an alert, a comment and a rating, and takes in a duplicate', async ({
  ownerPage: page,
  salon,
}) => {
  const duplicate = await salon.call('POST /customers', {
    name: 'Gyozo Szucs',
    alert: 'Latex allergy',
  });
  await salon.call(`PATCH /appointments/${(await book(salon, '10:00', 'Guest')).id}`, {
    customerId: duplicate.id,
  });
  await page.goto(`/customers?open=${salon.customer.id}`);
  await page.getByRole('tab', { name: 'Comments' }).click();
  await page.getByLabel('New comment').fill('Likes tea');
  await button(page, 'Add comment').click();
  await button(page, 'Reply').click();
  await page.getByLabel('Your reply').fill('Green');
  await button(page, 'Send reply').click();
  await expect(page.getByRole('article')).toHaveText([/Likes tea/, /Green/]);
  await expectSoundScreen(page);

  await page.getByRole('tab', { name: 'Ratings' }).click();
  await page.getByRole('radio', { name: '4 stars' }).press('Space');
  await button(page, 'Add rating').click();
  await expect(page.getByText('4.0')).toBeVisible();
  await expectSoundScreen(page);

  await page.getByRole('tab', { name: 'General' }).click();
  await button(page, 'Merge a duplicate').click();
  await page.getByRole('combobox', { name: 'The duplicate' }).fill('gyozo');
  await page.getByRole('option', { name: 'Gyozo Szucs' }).click();
  await button(page, 'Merge').click();
  await expect(page.locator('tbody tr')).toHaveCount(1);
  await page.goto(`/calendar?date=${date}`);
  await expect(
    page.getByRole('button', { name: 'Szűcs Győző' }).getByRole('img', { name: 'Latex allergy' }),
  ).toBeVisible();
});
