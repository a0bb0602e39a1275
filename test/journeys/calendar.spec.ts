import { expect } from '@playwright/test';
import { book, date, stored } from '#test/support/calendar.ts';
import { choose, drag, gridPoint, phone, signIn, test } from '#test/support/journey.ts';
import { everyDay } from '#test/support/samples.ts';

test('a known customer takes a click, three letters, a service and Enter', async ({
  ownerPage: page,
  salon,
}) => {
  await page.goto(`/calendar?date=${date}`);
  const { x, y } = await gridPoint(page, 'Anna Kiss', '11:00 AM');
  await page.mouse.click(x, y);
  await expect(page.getByRole('combobox', { name: 'Customer' })).toBeFocused();
  await page.keyboard.type('szu');
  await expect(page.getByRole('option', { name: 'Szűcs Győző' })).toHaveAttribute(
    'data-combobox-selected',
  );
  await page.keyboard.press('Enter');
  await page.getByRole('option', { name: 'Haircut' }).click();
  await page.keyboard.press('Enter');
  await expect.poll(() => stored(salon)).toEqual(['Szűcs Győző 11:00-12:00 Anna Kiss']);
});

test('a card is dragged, refused, resized, edited and cancelled', async ({
  ownerPage: page,
  salon,
}) => {
  await book(salon, '10:00', '<b>Dora</b>');
  await book(salon, '13:00', 'Other');
  await page.goto(`/calendar?date=${date}`);
  const card = page.getByRole('button', { name: '<b>Dora</b>' });
  const hour = 96;

  const grip = await gridPoint(page, 'Anna Kiss', '10:00 AM');
  await drag(page, grip, { x: grip.x, y: grip.y + 3 * hour });
  await expect(page.getByText('This time is already taken.')).toBeVisible();
  await expect(card).toContainText(/10:00.*11:00/);

  const { x } = await gridPoint(page, 'Olga Owner', '10:00 AM');
  await drag(page, grip, { x, y: grip.y + hour });
  await expect.poll(() => stored(salon)).toContain('<b>Dora</b> 11:00-12:00 Olga Owner');
  await expect(card).toContainText('Olga Owner');

  const box = await card.boundingBox();
  await drag(page, { x, y: box.y + box.height - 3 }, { x, y: box.y + box.height - 3 + hour / 2 });
  await expect.poll(() => stored(salon)).toContain('<b>Dora</b> 11:00-12:30 Olga Owner');

  await expect(card.locator('[data-version="3"]')).toBeVisible();
  await card.press('Enter');
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Start').fill('15');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect.poll(() => stored(salon)).toContain('<b>Dora</b> 15:00-16:30 Olga Owner');

  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: 'Cancel appointment' }).click();
  await page.getByLabel('Reason').fill('Ill');
  await page.keyboard.press('Enter');
  await expect(card).toHaveCount(0);
  expect(await stored(salon)).toEqual(['Other 13:00-14:00 Anna Kiss']);
});

test('the week shows one employee, and the month three cards and a count', async ({
  ownerPage: page,
  salon,
}) => {
  for (const hour of [10, 11, 12, 13, 14]) await book(salon, `${hour}:00`, `Guest ${hour}`);
  const cards = page.getByRole('button', { name: /Guest \d+/ });
  await page.goto(`/calendar?view=week&date=${date}`);
  await expect(page.locator('.ec-col-head')).toHaveCount(7);
  await expect(cards).toHaveCount(0);
  await choose(page, 'Employee', 'Anna Kiss');
  await expect(cards).toHaveCount(5);

  await page.getByText('Month', { exact: true }).click();
  await expect(cards).toHaveCount(3);
  const weekTops = await page
    .locator('.ec-day')
    .evaluateAll((days) => new Set(days.map((day) => day.getBoundingClientRect().top)).size);
  expect(weekTops).toBeGreaterThanOrEqual(4);
  await page.getByRole('button', { name: '+2 more' }).click();
  await expect(page.getByRole('radio', { name: 'Day' })).toBeChecked();
  await expect(cards).toHaveCount(5);
});

test('what happened while the connection was down shows after it is back', async ({
  ownerPage: page,
  salon,
}) => {
  await page.goto(`/calendar?date=${date}`);
  await expect(page.getByText('Connected', { exact: true })).toBeVisible();
  await expect(page.locator('.ec-col-head', { hasText: 'Anna Kiss' })).toBeVisible();
  await page.context().setOffline(true);
  await expect(page.getByText('Disconnected')).toBeVisible();
  await book(salon, '10:00', 'Unheard');
  await page.context().setOffline(false);
  await expect(page.getByRole('button', { name: 'Unheard' })).toBeVisible();
});

test('on a phone there is one column, and a card is moved by a long press', async ({
  openPage,
  salon,
}) => {
  await book(salon, '10:00', 'Dora');
  const page = await signIn(await openPage(phone), salon.email);
  await page.goto(`/calendar?date=${date}`);
  await expect(page.locator('.ec-col-head')).toHaveText([/Olga Owner/]);
  await choose(page, 'Employee', 'Anna Kiss');
  await expect(page.getByRole('button', { name: 'Dora' })).toBeVisible();

  const { x, y } = await gridPoint(page, 'Anna Kiss', '10:00 AM');
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  await expect(page.locator('.ec-dragging')).toBeVisible();
  for (const down of [24, 48, 72, 96]) await touch('touchMove', { x, y: y + down });
  await touch('touchEnd');
  await expect.poll(() => stored(salon)).toEqual(['Dora 11:00-12:00 Anna Kiss']);
});

test('a booking period shows behind the columns that it binds, and its time can still be clicked', async ({
  ownerPage: page,
  salon,
}) => {
  await page.goto(`/calendar?date=${date}`);
  await expect(page.getByText('Connected', { exact: true })).toBeVisible();
  await salon.call('POST /booking-periods', {
    name: 'Walk-ins only',
    locationIds: [salon.locationId],
    employeeIds: [salon.employee.id],
    times: everyDay('10:00', '12:00'),
    bookable: false,
  });
  await expect(page.locator('.ec-bg-event').getByText('Walk-ins only')).toHaveCount(1);
  const { x, y } = await gridPoint(page, 'Anna Kiss', '10:00 AM');
  await page.mouse.click(x, y);
  await expect(page.getByLabel('Start', { exact: true })).toHaveValue(/10:00/);
});
