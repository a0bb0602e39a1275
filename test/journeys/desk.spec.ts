import { expect } from '@playwright/test';
import sharp from 'sharp';
import { book, date, stored } from '#test/support/calendar.ts';
import { choose, drag, expectSoundScreen, gridPoint, signIn, test } from '#test/support/journey.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const card = (page, name) => page.locator('.ec-event', { hasText: name });
const hour = 96;

async function pickCustomerAndService(page) {
  await page.getByRole('combobox', { name: 'Customer' }).fill('szu');
  await page.getByRole('option', { name: 'Szűcs Győző' }).click();
  await page.getByRole('option', { name: 'Haircut' }).click();
}

test('two browsers drag different visits to one time: one moves, and one goes back with the reason', async ({
  ownerPage: first,
  openPage,
  salon,
}) => {
  await book(salon, '10:00', 'Early');
  await book(salon, '14:00', 'Late');
  const second = await signIn(await openPage(), salon.email);
  const drags = [
    [first, '10:00 AM', 2],
    [second, '2:00 PM', -2],
  ];
  for (const [page, from, hours] of drags) {
    await page.goto(`/calendar?date=${date}`);
    const { x, y } = await gridPoint(page, 'Anna Kiss', from);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y + hours * hour, { steps: 8 });
  }
  const statuses = await Promise.all(
    drags.map(async ([page]) => {
      const answer = page.waitForResponse((response) => response.request().method() === 'PATCH');
      await page.mouse.up();
      return (await answer).status();
    }),
  );

  expect(new Set(statuses)).toEqual(new Set([200, 409]));
  const [loser, name, times] =
    statuses[0] === 409 ? [first, 'Early', /10:00.*11:00/] : [second, 'Late', /2:00.*3:00/];
  await expect(loser.getByText('This time is already taken.')).toBeVisible();
  await expect(card(loser, name)).toContainText(times);
  expect((await stored(salon)).filter((line) => line.includes('12:00-13:00'))).toHaveLength(1);
});

test('a card moves by keyboard past a taken time, with undo, and an overbooking is confirmed', async ({
  ownerPage: page,
  salon,
}) => {
  await book(salon, '10:00', 'Dora');
  await book(salon, '11:00', 'Other');
  await page.goto(`/calendar?date=${date}`);
  await card(page, 'Dora').focus();
  for (const key of [
    ...Array.from({ length: 8 }, () => 'ArrowDown'),
    'ArrowRight',
    'Shift+ArrowDown',
  ])
    await page.keyboard.press(key);
  await expect(page.getByRole('group', { name: 'Move with the keyboard' })).toContainText(
    /12:00.*1:15.*Olga Owner/,
  );
  await page.keyboard.press('Enter');
  await expect.poll(() => stored(salon)).toContain('Dora 12:00-13:15 Olga Owner');
  await expect(card(page, 'Dora')).toContainText('Olga Owner');
  await expect(card(page, 'Dora')).toBeFocused();
  await button(page, 'Undo').click();
  await expect(card(page, 'Dora')).toContainText(/10:00.*11:00.*Anna Kiss/);

  const grip = await gridPoint(page, 'Anna Kiss', '10:00 AM');
  await drag(page, grip, { x: grip.x, y: grip.y + hour });
  await expect(page.getByRole('alert')).toContainText(/already taken.*Other/s);
  await button(page, 'Book it anyway').click();
  await expect(card(page, 'Dora').getByRole('img', { name: 'Overbooked' })).toBeVisible();
});

test('a series shows its clash before saving, and is cancelled from one date on', async ({
  ownerPage: page,
  salon,
}) => {
  const { call, locationId, customer, employee } = salon;
  const { start, end } = await book(salon, '10:00', 'Other');
  await page.goto(`/calendar?date=${date}&employeeId=${employee.id}`);
  await button(page, 'New appointment').click();
  await pickCustomerAndService(page);
  await page.getByLabel('Start', { exact: true }).fill('10');
  await choose(page, 'Repeat', 'Weekly');
  const count = page.getByLabel('Occasions', { exact: true });
  await count.fill('200');
  await count.press('Enter');
  await expect(count).toHaveAttribute('aria-invalid', 'true');
  await count.fill('4');
  await expect(page.getByText('Taken', { exact: true })).toHaveCount(1);
  await expect(page.getByText('Free', { exact: true })).toHaveCount(3);
  await page.getByLabel('Time of occasion 1').fill('13');
  await page.getByRole('button', { name: /^Skip/ }).last().click();
  await expect(page.getByText('Taken', { exact: true })).toHaveCount(0);
  await expectSoundScreen(page);
  await button(page, 'Book').click();

  await card(page, 'Szűcs Győző').click();
  await expect(page.getByText('Occasion 1 of 3')).toBeVisible();
  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Cancel appointment' }).click();
  await page.getByLabel('This and all remaining').check();
  await button(page, 'Cancel appointment').click();
  await expect(card(page, 'Szűcs Győző')).toHaveCount(0);
  expect(
    (await call(`GET /customers/${customer.id}/appointments`)).data.map(({ status }) => status),
  ).toEqual(['cancelled', 'cancelled', 'cancelled']);
  await button(page, 'More in the calendar').click();
  await page.getByRole('menuitem', { name: 'Show cancelled' }).click();
  await expect(card(page, 'Szűcs Győző')).toContainText('(Cancelled)');

  await button(page, 'New appointment').click();
  await page.getByRole('tab', { name: 'Block' }).click();
  await page.getByLabel('From', { exact: true }).fill('10');
  await page.getByLabel('Until').fill('11');
  await page.getByLabel('Title').fill('Dentist');
  await button(page, 'Save').click();
  await button(page, 'Book it anyway').click();
  await expect(card(page, 'Dentist')).toBeVisible();
  expect(
    (await call(`GET /blocks?locationId=${locationId}&from=${date}&to=${date}`)).data,
  ).toMatchObject([{ start, end, overbooked: true }]);
});

test('a visit gets a note with a photo, is completed, and is booked again at the next free time', async ({
  ownerPage: page,
  salon,
}) => {
  const { id } = await book(salon, '09:00', 'Guest');
  await salon.call(`PATCH /appointments/${id}`, { customerId: salon.customer.id });
  await page.goto(`/calendar?date=${date}&open=${id}`);
  const buffer = await sharp({ create: { width: 30, height: 20, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await page.getByLabel('New treatment note').fill('Number 3 on the sides');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'cut.png', mimeType: 'image/png', buffer });
  await button(page, 'Add note').click();
  await expect(page.getByRole('img', { name: 'Treatment photo' })).toHaveJSProperty(
    'naturalWidth',
    30,
  );

  await button(page, 'Complete').click();
  await button(
    page.getByRole('dialog', { name: 'Complete this appointment?' }),
    'Complete',
  ).click();
  await expect(button(page, 'Put back')).toBeVisible();
  await page.getByRole('tab', { name: 'Changes' }).click();
  await expect(page.getByRole('dialog')).toContainText(
    /Completed.*Olga Owner.*Changed.*Guest Szűcs Győző.*Booked/s,
  );
  await expectSoundScreen(page);

  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Book again' }).click();
  await button(page, 'Find the next free time').click();
  await page
    .getByRole('button', { name: /\d:\d\d.* · (Anna|Olga)/ })
    .last()
    .click();
  await button(page, 'Book').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await salon.call(`GET /customers/${salon.customer.id}/appointments`)).totalCount).toBe(2);
});

test('a sick colleague’s day is handed over, cancelled and blocked in one go', async ({
  ownerPage: page,
  salon,
}) => {
  await book(salon, '10:00', 'Kept');
  await book(salon, '12:00', 'Dropped');
  await page.goto(`/calendar?date=${date}&employeeId=${salon.employee.id}`);
  await expect(card(page, 'Kept')).toBeVisible();
  await button(page, 'More in the calendar').click();
  await page.getByRole('menuitem', { name: 'off sick' }).click();
  await choose(page, 'For all of them', 'Give to Olga Owner');
  await choose(page, 'What to do with Dropped', 'Cancel');
  await expectSoundScreen(page);
  await button(page, 'Apply').click();
  await expect(card(page, 'Leave')).toBeVisible();
  expect(await stored(salon)).toEqual(['Kept 10:00-11:00 Olga Owner']);
});
