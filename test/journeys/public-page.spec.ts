import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { awaitMail } from '#test/support/http.ts';
import { expectSoundScreen, inDays, phone, test } from '#test/support/journey.ts';
import { codeIn } from '#test/support/mailbox.ts';
import { newEmail } from '#test/support/samples.ts';

const button = (page, name) => page.getByRole('button', { name });
const heading = (page, name) => page.getByRole('heading', { name });

test('a moved booking frees its time, and someone who waits takes it', async ({
  openPage,
  salon,
  server,
}) => {
  const { call, slug, locationId, service, employee } = salon;
  await call('PATCH /notification-settings', { hasQuietHours: false });
  const { slots } = await call(
    `GET /public/${slug}/slots?locationId=${locationId}&serviceIds=${service.id}&from=${inDays(3)}&to=${inDays(3)}`,
  );
  const { manageUrl } = await call(`POST /public/${slug}/bookings`, {
    locationId,
    start: slots[0].start,
    items: [{ serviceId: service.id, employeeId: employee.id }],
    customer: { name: 'Mia Mover', email: newEmail() },
  });

  const [waiter, email] = [await openPage(phone), newEmail()];
  await waiter.goto(`/book/${slug}?service=${service.id}&person=${employee.id}`);
  await waiter.getByRole('link', { name: 'Join the waiting list' }).tap();
  await button(waiter, 'Before noon').tap();
  await waiter.getByLabel('Name').fill('Wanda Waiting');
  await waiter.getByLabel('Email').fill(email);
  await expectSoundScreen(waiter);
  await button(waiter, 'Put me on the list').tap();
  await expect(heading(waiter, 'You are on the waiting list')).toBeVisible();

  const mover = await openPage(phone);
  await mover.goto(manageUrl);
  await mover.getByRole('link', { name: 'Change the time' }).tap();
  await mover
    .getByRole('group', { name: 'Recommended' })
    .getByRole('button', { name: /^4:00/ })
    .tap();
  await button(mover, 'Move booking').tap();
  await expect(mover.getByText('Your booking has been moved.')).toBeVisible();
  await expect(mover.getByText(/at 4:00/)).toBeVisible();

  await waiter.goto(
    /http\S+\/waiting\/\S+/.exec((await awaitMail(server.dataFolder, email)).text)[0],
  );
  await expect(heading(waiter, 'A time is free for you')).toBeVisible();
  await expectSoundScreen(waiter);
  await button(waiter, 'Book this time').tap();
  await expect(heading(waiter, 'You are booked')).toBeVisible();
  const { data } = await call(
    `GET /appointments?locationId=${locationId}&from=${inDays(3)}&to=${inDays(3)}`,
  );
  expect(data.map(({ customerName, start }) => `${customerName} ${start.slice(11, 16)}`)).toEqual([
    'Wanda Waiting 09:00',
    'Mia Mover 16:00',
  ]);
});

test('a customer signs in on the way to booking two services, and then books a course', async ({
  openPage,
  salon,
  server,
}) => {
  const { call, slug, locationId, employee } = salon;
  const offer = { durationMinutes: 30, locationIds: [locationId], employeeIds: [employee.id] };
  await call('POST /services', {
    ...offer,
    name: 'Mask',
    prices: { basic: 200_000, vip: 400_000 },
  });
  await call('POST /services', {
    ...offer,
    name: 'Cure',
    prices: { basic: 900_000 },
    occasions: 3,
  });
  await call('PATCH /company', { onlyRegisteredCustomers: true });
  await call('PATCH /public-page', { color: '#ffe14d' });
  const [page, email] = [await openPage(phone), newEmail()];
  await page.goto(`/book/${slug}?date=${inDays(3)}`);
  for (const name of ['Haircut', 'Add a service', 'Mask', 'VIP', 'Anyone', /^10:00/])
    await button(page, name).tap();
  await page.getByRole('link', { name: 'Sign in' }).tap();
  await page.getByLabel('Email').fill(email);
  await button(page, 'Send me a code').tap();
  await page.getByLabel('Code').fill(codeIn(await awaitMail(server.dataFolder, email)));
  await button(page, 'Sign in').tap();
  await page.getByLabel('Name').fill('Nora New');
  await button(page, 'Create my account').tap();
  await button(page, 'Confirm booking').tap();
  await expect(heading(page, 'You are booked')).toBeVisible();
  await expect(page.getByText(/9,000/)).toBeVisible();

  await page.goto(`/book/${slug}?date=${inDays(4)}`);
  for (const name of ['Cure', /^11:00/, 'Same time every week', 'Confirm booking'])
    await button(page, name).tap();
  await expect(heading(page, 'The other dates')).toBeVisible();
  await page.getByRole('link', { name: 'Account' }).tap();
  await expect(page.getByRole('region', { name: 'Coming up' }).getByRole('button')).toHaveText([
    /Haircut, Mask/,
    /Cure/,
    /Cure/,
    /Cure/,
  ]);
  await page.getByLabel('by email').tap();
  await expect(page.getByText('Saved.')).toBeVisible();
  await expectSoundScreen(page);
  await button(page, 'Sign out').tap();
  await expect(heading(page, 'Sign in')).toBeVisible();
});

test('the embed code makes a frame that follows the page’s height', async ({ ownerPage: page }) => {
  await page.goto('/company/customer-public-page');
  const code = await page.getByLabel('Embed code').inputValue();
  const site = createServer((_request, response) =>
    response.setHeader('content-type', 'text/html').end(code),
  ).listen(0, '127.0.0.1');
  await once(site, 'listening');
  try {
    await page.goto(`http://127.0.0.1:${site.address().port}`);
    const frame = page.frameLocator('iframe');
    const slack = async () =>
      Math.abs(
        (await page.locator('iframe').boundingBox()).height -
          (await frame.locator('body').boundingBox()).height,
      );
    for (const name of ['Haircut', 'Anyone']) {
      await expect(button(frame, name)).toBeVisible();
      await expect.poll(slack).toBeLessThan(2);
      await button(frame, name).click();
    }
  } finally {
    site.close().closeAllConnections();
  }
});

test('the first screen loads at most 170 kB of compressed script and style', async ({
  openPage,
}) => {
  const page = await openPage({ ...phone, locale: 'hu-HU' });
  const paths = new Set();
  page.on('request', (request) => paths.add(new URL(request.url()).pathname));
  await page.goto('/book/juniper-hair-beauty');
  await expect(button(page, /Downtown/)).toBeVisible();
  const files = [...paths].filter((path) => /\.(js|css)$/.test(path));
  expect(files.filter((path) => !path.startsWith('/assets/public/'))).toEqual([]);
  const bytes = files.reduce((sum, path) => sum + readFileSync(`dist${String(path)}.gz`).length, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(170_000);
});
