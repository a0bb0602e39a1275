import { expect } from '@playwright/test';
import { inDays, phone, test } from '#test/support/journey.ts';
import { newEmail } from '#test/support/samples.ts';

test('a form asks before dropping changes, and does not undo a colleague’s', async ({
  ownerPage: page,
  salon,
}) => {
  const path = `/customers/${salon.customer.id}`;
  await page.goto('/customers');
  await page.getByRole('button', { name: 'Szűcs Győző' }).click();
  await page.getByLabel('Notes').fill('Mine');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Keep editing' }).click();

  await salon.call(`PATCH ${path}`, { notes: 'Theirs', dateOfBirth: '1990-01-02' });
  await expect(page.getByLabel('Date of birth')).toHaveText('Jan 2, 1990');
  await expect(page.getByLabel('Notes')).toHaveValue('Mine');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(
    page.getByText('Someone else changed this in the meantime. It now says: Theirs'),
  ).toBeVisible();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await salon.call(`GET ${path}`)).toMatchObject({
    notes: 'Mine',
    dateOfBirth: '1990-01-02',
  });
});

test('a phone in use offers the existing customer, whose tabs ask before dropping a comment', async ({
  ownerPage: page,
}) => {
  await page.goto('/customers?open=new');
  await page.getByLabel('Name').fill('Someone');
  await page.getByLabel('Phone').fill('+36 30 123 4567');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'Switch to Szűcs Győző' }).click();
  await expect(page.getByRole('dialog', { name: 'Szűcs Győző' })).toBeVisible();

  await page.getByRole('tab', { name: 'Comments' }).click();
  await page.getByLabel('New comment').fill('Shares her phone');
  await page.getByRole('tab', { name: 'Ratings' }).click();
  await page.getByRole('button', { name: 'Keep editing' }).click();
  await expect(page.getByLabel('New comment')).toHaveValue('Shares her phone');
});

test('a customer whose time has just gone picks another and keeps her details', async ({
  openPage,
  salon,
}) => {
  const { call, slug, locationId, service, employee } = salon;
  const [{ start }] = (
    await call(
      `GET /public/${slug}/slots?locationId=${locationId}&serviceIds=${service.id}&from=${inDays(3)}&to=${inDays(3)}`,
    )
  ).slots;
  const page = await openPage(phone);
  await page.goto(
    `/book/${slug}?${new URLSearchParams({ service: service.id, person: employee.id, date: inDays(3), time: start })}`,
  );
  await page.getByLabel('Name').fill('Gina Guest');
  await page.getByRole('button', { name: 'Confirm booking' }).tap();
  await expect(page.getByText('This field is required.')).toBeVisible();
  await page.getByLabel('Email').fill(newEmail());

  await call('POST /appointments', {
    locationId,
    guestName: 'Quicker',
    start,
    items: [{ serviceId: service.id, employeeId: employee.id }],
  });
  await page.getByRole('button', { name: 'Confirm booking' }).tap();
  await expect(page.getByText('That time is no longer available')).toBeVisible();
  await page.getByRole('button', { name: /^11:00/ }).tap();
  await expect(page.getByLabel('Name')).toHaveValue('Gina Guest');
  await page.getByRole('button', { name: 'Confirm booking' }).tap();
  await expect(page.getByRole('heading', { name: 'You are booked' })).toBeVisible();
});
