// Every screen with the demo data: wide and light, then on a phone, dark and in German, whose words are the longest.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectSoundScreen, inGerman, phone, signIn, test } from '#test/support/journey.ts';
import { screens } from '#test/support/screens.ts';

const addresses = Object.keys(screens);
const screensPerTest = 20;

test.describe.configure({ mode: 'parallel' });

/** Moves within the running app, by way of an empty screen, which is much faster than loading it again. */
async function visit(page, address) {
  if (page.url() === 'about:blank' || address.startsWith('/api/')) return page.goto(address);
  await page.evaluate(() => history.pushState(null, '', '/nowhere'));
  await expect(page.getByText(/Page not found|Seite nicht gefunden/)).toBeVisible();
  return page.evaluate((to) => history.pushState(null, '', to), address);
}

for (const [name, options] of Object.entries({
  wide: {},
  phone: { ...phone, colorScheme: 'dark', ...inGerman },
})) {
  const said = (english, german = english) => (options.storageState ? german : english);

  for (let from = 0; from < addresses.length; from += screensPerTest) {
    test(`the staff screens are sound: ${name}, from ${addresses[from]}`, async ({ openPage }) => {
      const page = await signIn(await openPage(options), 'owner@demo.test', 'Demo-pass-1');
      for (const address of addresses.slice(from, from + screensPerTest)) {
        await visit(page, address);
        await expect(
          page
            .locator('main, [role=dialog]')
            .getByText(said(...screens[address]))
            .filter({ visible: true })
            .first(),
        ).toBeVisible();
        await expectSoundScreen(page);
      }
    });
  }

  test(`the calendar's dialogs are sound: ${name}`, async ({ openPage }) => {
    const page = await signIn(await openPage(options), 'owner@demo.test', 'Demo-pass-1');
    await page.goto('/calendar?employeeId=all');
    await page.getByRole('button', { name: said('New appointment', 'Neuer Termin') }).click();
    await expect(page.getByRole('combobox', { name: said('Customer', 'Kunde') })).toBeFocused();
    await expectSoundScreen(page);
    await page.keyboard.press('Escape');
    await page.locator('.ec-event.look-booked').first().press('Enter');
    await expect(
      page.getByRole('link', { name: said('Open customer', 'Kunden öffnen') }),
    ).toBeVisible();
    await expectSoundScreen(page);
  });

  test(`the public page is sound, and loads nothing of the staff app: ${name}`, async ({
    openPage,
  }) => {
    const page = await openPage(options);
    const loaded = [];
    page.on('request', (request) => loaded.push(request.url()));
    await page.goto('/book/juniper-hair-beauty');
    for (const choice of [
      /Downtown/,
      /Cut and blow-dry/,
      said(/Anyone/, /Egal wer/),
      /^\d+:\d\d/,
    ]) {
      await expect(page.getByRole('button', { name: choice }).first()).toBeVisible();
      await expectSoundScreen(page);
      await page.getByRole('button', { name: choice }).first().click();
    }
    await expect(
      page.getByRole('heading', { name: said('Your details', 'Ihre Angaben') }),
    ).toBeVisible();
    await expectSoundScreen(page);
    expect(loaded.filter((url) => url.includes('/assets/staff/'))).toEqual([]);
  });
}

test('Home loads at most 350 kB of compressed script and style', async ({ openPage }) => {
  const page = await signIn(await openPage(), 'owner@demo.test', 'Demo-pass-1');
  const paths = new Set();
  page.on('request', (request) => paths.add(new URL(request.url()).pathname));
  await page.goto('/');
  await expect(page.getByText('Order towels')).toBeVisible();
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  const files = [...paths].filter((path) => /\.(js|css)$/.test(path));
  const bytes = files.reduce((sum, path) => sum + readFileSync(`dist${String(path)}.br`).length, 0);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(350_000);
});
