import { expect } from '@playwright/test';
import { book, date } from '#test/support/calendar.ts';
import { signIn, test } from '#test/support/journey.ts';

/** The saved copy of the calendar, as text. */
function savedCopy(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('keyval-store').onsuccess = ({ target }) => {
          target.result.transaction('keyval').objectStore('keyval').getAll().onsuccess = (read) =>
            resolve(JSON.stringify(read.target.result));
        };
      }),
  );
}

test('offline, the app opens on the loaded day read-only, then catches up, and signing out forgets it', async ({
  openPage,
  salon,
}) => {
  await book(salon, '10:00', 'Loaded');
  const page = await signIn(await openPage({ serviceWorkers: 'allow' }), salon.email);
  const newButton = page.getByRole('button', { name: 'New appointment' });
  await page.goto(`/calendar?date=${date}`);
  await expect(page.getByRole('button', { name: 'Loaded' })).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await expect
    .poll(() => savedCopy(page))
    .toMatch(/^(?=.*Loaded)(?=.*workPeriods)(?=.*"blocks")(?=.*"occurrences")/);

  await page.context().setOffline(true);
  await page.reload();
  await expect(page.getByText('You are offline')).toBeVisible();
  await expect(newButton).toHaveCount(0);
  await page.getByRole('button', { name: 'Loaded' }).click();
  await expect(page.getByRole('dialog')).toContainText('Haircut');
  await expect(page.getByRole('button', { name: 'Edit' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Close' }).click();

  await book(salon, '12:00', 'Meanwhile');
  await page.context().setOffline(false);
  await expect(page.getByRole('button', { name: 'Meanwhile' })).toBeVisible();
  await expect(newButton).toBeVisible();

  await page.getByRole('link', { name: 'Till', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Till', exact: true })).toBeVisible();
  await page.context().setOffline(true);
  await expect(page.getByText('You are offline')).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.getByText('You are offline')).toBeHidden();
  await expect(page).toHaveURL('/till');

  await page.getByRole('button', { name: 'Account' }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page.getByRole('dialog', { name: 'Welcome to Daybook' })).toBeVisible();
  await expect.poll(() => savedCopy(page)).toBe('[]');
});
