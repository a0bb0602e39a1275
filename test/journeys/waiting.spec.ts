import { expect } from '@playwright/test';
import { formatInZone, wallToMinute } from '#core/time/zones.ts';
import { choose, expectSoundScreen, inDays, test } from '#test/support/journey.ts';

const zone = 'Europe/Budapest';

test('a booking period made on its screen keeps its time for the chosen customer', async ({
  ownerPage: page,
  salon,
}) => {
  await page.goto('/sessions?open=new');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Regulars');
  await dialog.getByLabel('Only chosen customers').check();
  await dialog.getByRole('combobox', { name: 'Customers' }).fill('szucs');
  await page.getByRole('option', { name: 'Szűcs Győző' }).click();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('row', { name: 'Regulars' })).toContainText('Only chosen customers');

  const visit = {
    locationId: salon.locationId,
    start: formatInZone(zone, wallToMinute(zone, inDays(3), '10:00')),
    items: [{ serviceId: salon.service.id, employeeId: salon.employee.id }],
  };
  await expect(salon.call('POST /appointments', { ...visit, guestName: 'Gina' })).rejects.toThrow(
    'The booking period “Regulars”',
  );
  await salon.call('POST /appointments', { ...visit, customerId: salon.customer.id });
  await page.getByRole('button', { name: 'Regulars' }).click();
  await expect(dialog.getByText('Szűcs Győző')).toBeVisible();
});

test('a cancellation shows live who fits, and one click books her', async ({
  ownerPage: page,
  salon,
}) => {
  const date = inDays(3);
  const taken = await salon.call('POST /appointments', {
    locationId: salon.locationId,
    guestName: 'Gina',
    start: formatInZone(zone, wallToMinute(zone, date, '09:00')),
    items: [{ serviceId: salon.service.id, employeeId: salon.employee.id, durationMinutes: 480 }],
  });
  await page.goto('/waiting-list?open=new');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox', { name: 'Customer' }).fill('szucs');
  await page.getByRole('option', { name: 'Szűcs Győző' }).click();
  await choose(dialog, 'Service', 'Haircut');
  await choose(dialog, 'Employee', 'Anna Kiss');
  await dialog.getByRole('button', { name: 'Save' }).click();
  const card = page.getByRole('article', { name: 'Szűcs Győző' });
  await expect(card).toContainText('Haircut · Anna Kiss');

  const [{ id }] = (await salon.call(`GET /waiting-list?locationId=${salon.locationId}`)).data;
  await salon.call(`PATCH /waiting-list/${id}`, { fromDate: date, toDate: date });
  await expect(card).toContainText('No free time yet');
  await salon.call(`POST /appointments/${taken.id}/cancel`, {});
  await expect(card.getByRole('button', { name: /^Book/ })).toHaveCount(3);
  await expectSoundScreen(page);

  await page.goto('/calendar');
  await page.getByRole('link', { name: 'Waiting list: 1 can be booked' }).click();
  await card.getByRole('button', { name: /9:00.AM · Anna Kiss/ }).click();
  await expect(page.getByText('Nobody is waiting')).toBeVisible();
  const booked = await salon.call(
    `GET /appointments?locationId=${salon.locationId}&from=${date}&to=${date}`,
  );
  expect(booked.data).toMatchObject([{ customerId: salon.customer.id, start: taken.start }]);
});

test('an employee makes her calendar link, and turns it off', async ({ ownerPage: page }) => {
  await page.goto('/profile');
  await page.getByRole('button', { name: 'Create link' }).click();
  const { pathname } = new URL(await page.getByLabel('Your private link').inputValue());
  expect(await (await page.request.get(pathname)).text()).toContain('BEGIN:VCALENDAR');
  await expectSoundScreen(page);
  await page.getByRole('button', { name: 'Turn off' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Turn off' }).click();
  await expect(page.getByRole('button', { name: 'Create link' })).toBeVisible();
  expect((await page.request.get(pathname)).status()).toBe(404);
});
