import { expect } from '@playwright/test';
import { instantOf } from '#core/time/dates.ts';
import { wallToMinute } from '#core/time/zones.ts';
import {
  choose,
  drag,
  expectSoundScreen,
  gridPoint,
  inDays,
  signIn,
  test,
} from '#test/support/journey.ts';

const date = inDays(3);

async function addGuest(page, name, button) {
  await page.getByRole('combobox', { name: 'Customer' }).fill(name);
  await page.getByRole('option', { name: /guest/i }).click();
  await page.getByRole('button', { name: button }).click();
  await expect(page.getByRole('group', { name })).toBeVisible();
}

async function pick(page, name, item) {
  await page.getByRole('button', { name: `Change ${name}` }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('a course is made, scheduled and filled, and its waiting list moves up on a colleague’s screen', async ({
  ownerPage: page,
  openPage,
  salon,
}) => {
  await page.goto('/events?open=new');
  await page.getByRole('textbox', { name: 'Name' }).fill('Braiding');
  await page.getByLabel('Seats', { exact: true }).fill('1');
  await page.getByRole('switch', { name: 'A course of several occasions' }).check();
  await page.getByLabel('Number of occasions').fill('3');
  await page.getByLabel('Price of the whole course').fill('9000');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('No upcoming dates.')).toBeVisible();

  await page.goto(`/calendar?date=${date}`);
  const { x, y } = await gridPoint(page, 'Anna Kiss', '11:00 AM');
  await page.mouse.click(x, y);
  await page.getByRole('tab', { name: 'Event' }).click();
  await choose(page, 'Event', 'Braiding');
  await expect(page.getByText('Free', { exact: true })).toHaveCount(3);
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'Braiding 0 of 1 seat · Occasion 1 of 3' }).click();
  await addGuest(page, 'Ada', 'Add participant');
  await addGuest(page, 'Bo', 'Add to the waiting list');
  await expectSoundScreen(page);

  const other = await signIn(await openPage(), salon.email);
  await other.goto('/events');
  await other.getByText('Braiding').click();
  await other.getByRole('button', { name: 'Occasion 3 of 3' }).click();
  await expect(other.getByRole('group', { name: 'Bo' })).toContainText('Waiting list');
  await pick(page, 'Ada', 'Cancelled');
  await page.getByRole('button', { name: /remaining|later/ }).click();
  await expect(other.getByRole('group', { name: 'Bo' })).toContainText('Registered');

  await page.getByRole('group', { name: 'Bo' }).getByRole('button', { name: 'Pay' }).click();
  await page
    .getByRole('dialog', { name: 'Payment: Bo' })
    .getByText('Card', { exact: true })
    .click();
  await page.getByRole('button', { name: 'Done' }).click();
  await page
    .getByRole('dialog', { name: /Recorded/ })
    .getByText('Close')
    .click();
  await page.getByRole('checkbox', { name: 'Bo is here' }).click();
  await expect(page.getByRole('checkbox', { name: 'Bo is here' })).toBeChecked();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('tbody tr:visible')).toHaveText(['☑BoRegisteredPaid']);
});

test('a date is dragged, put back, moved in its dialog and cancelled', async ({
  ownerPage: page,
  salon: { call, locationId, employee },
}) => {
  const event = await call('POST /events', {
    name: 'Yoga',
    durationMinutes: 60,
    paymentType: 'free',
    locationIds: [locationId],
  });
  const start = instantOf(wallToMinute('Europe/Budapest', date, '10:00'));
  await call('POST /occurrences', {
    eventId: event.id,
    locationId,
    employeeId: employee.id,
    start,
  });
  const stored = async () =>
    (await call(`GET /occurrences?locationId=${locationId}&from=${date}&to=${date}`)).data.map(
      (one) => one.start.slice(11, 16),
    );

  await page.goto(`/calendar?date=${date}`);
  const from = await gridPoint(page, 'Anna Kiss', '10:00 AM');
  await drag(page, from, { ...from, y: from.y + 96 });
  await expect.poll(stored).toEqual(['11:00']);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(stored).toEqual(['10:00']);

  await page.getByRole('button', { name: /^10:00.*Yoga/ }).click();
  await page.getByRole('button', { name: 'Move', exact: true }).click();
  await page.getByRole('textbox', { name: 'Start' }).fill('14:00');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect.poll(stored).toEqual(['14:00']);
  await page.getByRole('button', { name: 'Cancel date' }).click();
  await page
    .getByRole('dialog', { name: 'Cancel Yoga?' })
    .getByRole('button', { name: 'Cancel date' })
    .click();
  await expect.poll(stored).toEqual([]);
  await page.getByRole('button', { name: 'Put back' }).click();
  await page
    .getByRole('dialog', { name: 'Put Yoga back?' })
    .getByRole('button', { name: 'Put back' })
    .click();
  await expect.poll(stored).toEqual(['14:00']);
});
