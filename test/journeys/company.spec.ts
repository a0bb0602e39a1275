import { expect } from '@playwright/test';
import sharp from 'sharp';
import { choose, expectSoundScreen, inDays, test } from '#test/support/journey.ts';

async function read(page, path) {
  return (await page.request.get(`/api/v1${path}`)).json();
}

async function save(scope, page, toast) {
  await scope.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByText(toast)).toBeVisible();
}

test('the logo, the description and the flags reach the booking page', async ({
  ownerPage: owner,
  openPage,
}) => {
  const picture = sharp({ create: { width: 40, height: 40, channels: 3, background: 'teal' } });
  await owner.goto('/company');
  await owner.locator('input[type=file]').setInputFiles({
    name: 'logo.png',
    mimeType: 'image/png',
    buffer: await picture.png().toBuffer(),
  });
  await expect(owner.getByRole('img', { name: 'Logo' })).toHaveJSProperty('naturalWidth', 40);
  await owner.getByLabel('Description').fill('Cuts by the river');
  await save(owner, owner, 'Company saved');

  await owner.goto('/company/settings');
  await choose(owner, 'VAT category', 'Exempt');
  await owner.getByLabel('Exemption reason').fill('AAM');
  await owner.getByRole('switch', { name: 'Registered customers only' }).press('Space');
  await save(owner, owner, 'Company saved');
  const company = await read(owner, '/company');
  expect(company).toMatchObject({ baseVat: 0, vatCategory: 'E', vatExemptionReason: 'AAM' });

  const guest = await openPage();
  await guest.goto(`/book/${company.slug}`);
  await expect(guest.getByText('Cuts by the river')).toBeVisible();
  await expect(guest.locator('header img')).toHaveJSProperty('naturalWidth', 40);
  await expect(guest.getByText('Please sign in to book here')).toBeVisible();
  await expectSoundScreen(guest);
  for (const name of ['Haircut', 'Anyone', /^\d+:\d\d/])
    await guest.getByRole('button', { name }).first().click();
  await expect(guest.getByRole('link', { name: 'Sign in', exact: true })).toBeVisible();
  await expect(guest.getByRole('button', { name: 'Confirm booking' })).toHaveCount(0);
});

test('billing data is taken from VIES, and its outage is not called invalid', async ({
  ownerPage: owner,
}) => {
  const answers = [
    { status: 'unavailable', name: null, address: null },
    { status: 'valid', name: 'Minta Kft.', address: '1011 Budapest Fő utca 1.' },
  ];
  await owner.route('**/company/vat-checks', (route) => route.fulfill({ json: answers.shift() }));
  await owner.goto('/company/billing-legal');
  await owner.getByLabel('EU VAT number').fill('12345676');
  await owner.getByRole('button', { name: 'Check in VIES' }).click();
  await expect(owner.getByRole('alert')).toContainText('could not be checked');
  await owner.getByRole('button', { name: 'Check in VIES' }).click();
  await owner.getByRole('button', { name: 'Use these details' }).click();
  await owner.getByLabel('Tax number').fill('12345676-2-42');
  await save(owner, owner, 'Billing data saved');
  expect((await read(owner, '/company/billing')).billing).toMatchObject({
    companyName: 'Minta Kft.',
    zip: '1011',
    address: 'Fő utca 1.',
  });
});

test('new hours list the bookings that they strand, and can be saved anyway', async ({
  ownerPage: owner,
}) => {
  const [{ id: locationId }] = (await read(owner, '/locations')).data;
  const [service] = (await read(owner, '/services')).data;
  const date = inDays(3);
  const items = [{ serviceId: service.id, employeeId: service.employeeIds[0] }];
  const data = { locationId, guestName: 'Stella Stranded', start: `${date}T10:00:00Z`, items };
  await expect(await owner.request.post('/api/v1/appointments', { data })).toBeOK();

  await owner.goto(`/locations?open=${locationId}`);
  const sheet = owner.getByRole('dialog');
  await sheet.getByRole('tab', { name: 'Booking' }).click();
  await sheet.getByLabel('Places available').fill('3');
  await expectSoundScreen(owner);
  await sheet.getByRole('tab', { name: 'Finances' }).click();
  await choose(sheet, 'Common deposit', 'Share of the price');
  await sheet.getByRole('textbox', { name: 'Share of the price' }).fill('20');
  await sheet.getByRole('tab', { name: 'Opening hours' }).click();
  await sheet
    .getByRole('checkbox', {
      name: new Date(date).toLocaleDateString('en-US', { weekday: 'long', timeZone: 'UTC' }),
    })
    .uncheck();
  await sheet.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(sheet.getByRole('alert')).toContainText('Stella Stranded');
  await sheet.getByRole('button', { name: 'Save anyway' }).click();
  await expect(sheet).toBeHidden();
  const saved = await read(owner, `/locations/${locationId}`);
  expect(saved).toMatchObject({ placesAvailable: 3, depositPercent: 20 });
  expect(saved.openingHours).toHaveLength(6);
});
