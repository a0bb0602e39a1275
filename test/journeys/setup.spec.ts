import { expect } from '@playwright/test';
import { awaitMail, eventually, registerCompany } from '#test/support/http.ts';
import { choose, expectSoundScreen, phone, signIn, test } from '#test/support/journey.ts';
import { newEmail } from '#test/support/samples.ts';
import { fill, finish, next } from '#test/support/wizard.ts';

const address = { Address: 'Neubaugasse 7', 'Postal code': '1070', City: 'Wien' };

test('the simple mode keeps its answers, and ends on a link that takes bookings', async ({
  openPage,
  server,
}) => {
  const { call, email } = await registerCompany(server);
  const page = await signIn(await openPage(), email);
  const colleague = newEmail();
  async function refused(message) {
    await page.getByRole('button', { name: /Next|Finish/ }).click();
    await expect(page.getByText(message).first()).toBeVisible();
  }
  await page.goto('/');
  await expect(page.getByRole('radio', { name: 'Simple setup' })).toBeChecked();
  await expectSoundScreen(page);
  await next(page, 'What do you offer?');
  await page.getByLabel('Services').uncheck();
  await refused('Choose services, events or both.');
  for (const name of ['Services', 'Events']) await page.getByLabel(name).check();

  await next(page, 'Basic settings');
  await choose(page, 'Country', 'Austria');
  await expect(page.getByRole('combobox', { name: 'Language for customers' })).toHaveValue(
    'Deutsch',
  );
  await page.getByLabel('Working hours per day').fill('25');
  await refused('at most 24 hours');
  await page.getByLabel('Working hours per day').fill('10');
  await expectSoundScreen(page);
  await next(page, 'Location');
  await fill(page, address);
  await page.reload();
  await expect(page.getByLabel('City')).toHaveValue('Wien');
  await expect(page.getByLabel('Monday: until')).toHaveValue(/7:00\sPM/);

  await next(page, 'Billing');
  await refused('This field is required.');
  await page.route('**/company/vat-checks', (route) =>
    route.fulfill({ json: { status: 'valid', name: 'Haarfein GmbH', address: null } }),
  );
  await page.getByRole('textbox', { name: 'EU VAT number' }).fill('U12345678');
  await page.getByRole('button', { name: 'Check in VIES' }).click();
  await page.getByRole('button', { name: 'Use these details' }).click();
  await expectSoundScreen(page);

  await next(page, 'Users and permissions');
  await page.getByLabel('Show me in the calendar').uncheck();
  await refused('Please add at least one employee');
  await page.getByRole('button', { name: 'Add a colleague' }).click();
  await fill(page, { Name: 'Mia Gruber', Email: email });
  await refused('already in use by your admin account');
  await fill(page, { Email: colleague });
  await choose(page, 'Permission level', 'Manager');
  await expectSoundScreen(page);

  await next(page, 'Services');
  await page.getByRole('button', { name: 'Physiotherapy' }).click();
  // The starter names are in the customers' language, whatever the screen's.
  await page.getByRole('button', { name: 'Remove Manuelle Therapie' }).click();
  await refused('This field is required.');
  for (const price of await page.getByLabel('Price').all()) await price.fill('72,50');
  await expectSoundScreen(page);
  await next(page, 'Events');
  await page.getByRole('button', { name: 'Physiotherapy' }).click();
  await page.getByLabel('Price').fill('0');
  await finish(page);
  await expect(page.getByRole('link', { name: 'Give your events their dates' })).toBeVisible();
  await expectSoundScreen(page);

  expect((await call('GET /company/billing')).billing).toMatchObject({
    companyName: 'Haarfein GmbH',
    vatNumber: 'U12345678',
    city: 'Wien',
  });
  await awaitMail(server.dataFolder, colleague);
  const link = await page
    .getByRole('region')
    .getByRole('link', { name: '/book/' })
    .getAttribute('href');
  await page.reload();
  await expect(page).toHaveURL('/');
  await page.goto(link);
  await expect(page.getByRole('button', { name: /Erstbefund/ })).toContainText('72.50');
});

test('the advanced mode on a phone survives a failure and a lost answer', async ({
  openPage,
  server,
}) => {
  const { call, email } = await registerCompany(server);
  const page = await signIn(await openPage(phone), email);
  await page.goto('/');
  await page.getByRole('radio', { name: 'With the AI assistant' }).click();
  await next(page, 'Tell us about your business');
  await expect(page.getByText('No AI model has been set up')).toBeVisible();
  await page.getByRole('button', { name: 'Back' }).click();
  await page.getByRole('radio', { name: 'Advanced setup' }).click();

  await next(page, 'Company');
  await page.getByRole('combobox', { name: 'Country' }).first().fill('Switz');
  await page.getByRole('option', { name: 'Switzerland' }).click();
  await fill(page, { 'Tax number': 'CHE-123.456.789', ...address });
  await next(page, 'Languages');
  await choose(page, 'Your languages', 'Français');
  await page.keyboard.press('Escape');
  await next(page, 'Currencies');
  await choose(page, 'Your currencies', 'Euro (EUR)');
  await page.keyboard.press('Escape');
  await next(page, 'Default language and currency');
  await choose(page, 'Language for customers', 'Français');
  await next(page, 'Location');
  await fill(page, address);
  await next(page, 'Other settings');
  await page.getByLabel('Bookable ahead').fill('30');
  await expectSoundScreen(page);
  await next(page, 'Summary');
  await expectSoundScreen(page);

  await page.route('**/api/v1/setup', (route) => route.abort(), { times: 1 });
  await page.getByRole('button', { name: 'Finish setup' }).click();
  await expect(page.getByRole('alert')).toContainText('Failed to save setup. Please try again.');
  const held = [];
  await page.route('**/api/v1/setup', (route) => held.push(route));
  await page.getByRole('button', { name: 'Finish setup' }).click();
  await expect(page.getByText('Saving the billing data…')).toBeVisible();
  const route = await eventually(() => held[0]);
  await route.fetch();
  await route.abort();
  await expect(page.getByRole('heading', { name: 'Your company is ready' })).toBeVisible();

  expect(await call('GET /company')).toMatchObject({
    languages: ['de-DE', 'fr-FR'],
    defaultLanguage: 'fr-FR',
    currencies: ['chf', 'eur'],
    baseVat: 8.1,
  });
  expect((await call('GET /locations')).data).toMatchObject([
    { timeZone: 'Europe/Zurich', bookingWindowDays: 30 },
  ]);
});
