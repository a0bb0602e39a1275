import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { freshaClients, freshaVisit, freshaVisitHeader } from '../support/imports.ts';
import { choose, expectSoundScreen, inDays, test } from '../support/journey.ts';
import { password } from '../support/samples.ts';

const asFresha = (date) =>
  new Date(date).toLocaleDateString('en-GB', {
    day: '2-digit',
    month: 'short',
    year: 'numeric',
    timeZone: 'UTC',
  });

test('a salon moves in from Fresha with its history, and leaves with everything', async ({
  ownerPage: page,
  salon,
}) => {
  const upload = (name, lines) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(lines.join('\r\n')) });
  const sheet = page.getByRole('dialog');

  await page.goto('/customers');
  await page.getByRole('main').getByRole('link', { name: 'Import' }).click();
  await upload('Fresha clients.csv', [
    ...freshaClients,
    '103,No,Mail,No Mail,No,,,,,broken@,No,No',
  ]);
  await expect(page.getByText('Recognised as Fresha')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Skipped rows' })).toContainText(
    'Row 4Email: “broken@” is not',
  );
  await expectSoundScreen(page);
  await page.getByRole('button', { name: 'Import 2 rows' }).click();
  await expect(sheet.getByRole('button', { name: 'Download the skipped rows' })).toBeVisible();
  await sheet.getByRole('button', { name: 'Close' }).click();

  await page.getByRole('radiogroup').getByText('Appointments').click();
  await upload('appointments.csv', [
    freshaVisitHeader,
    freshaVisit({
      ref: 'A',
      day: asFresha(inDays(-40)),
      slot: '10:30:00-11:40:00',
      status: 'Completed',
      service: 'Balayage',
      sales: 24_000,
    }),
    freshaVisit({
      ref: 'B',
      day: asFresha(inDays(5)),
      slot: '10:00:00-11:10:00',
      status: 'Confirmed',
    }),
  ]);
  await choose(page, 'Who is Anna?', 'Anna Kiss');
  await expect(page.getByText('Added with them: 1 service, 1 category.')).toBeVisible();
  await page.getByRole('button', { name: 'Import 2 rows' }).click();
  await sheet.getByRole('link', { name: 'Show them' }).waitFor();

  await page.goto(`/calendar?date=${inDays(5)}`);
  await expect(page.locator('.ec-event', { hasText: 'Petra Molnár' })).toContainText('Haircut');
  await page.getByRole('link', { name: 'Customers' }).click();
  await page.getByRole('button', { name: 'Petra Molnár' }).click();
  await sheet.getByRole('tab', { name: 'Appointments' }).click();
  await expect(sheet).toContainText('Balayage');

  await page.goto('/company/data');
  await page.getByRole('searchbox').fill('baker');
  await page
    .getByRole('group', { name: 'Tom Baker' })
    .getByRole('button', { name: 'Erase' })
    .click();
  await sheet.getByRole('button', { name: 'Erase' }).click();
  await expect(page.getByText('No customer matches.')).toBeVisible();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the archive' }).click();
  expect(readFileSync(await (await download).path(), 'latin1')).toContain(
    'data/appointments.jsonl',
  );

  await page.getByRole('button', { name: 'Delete the company…' }).click();
  await sheet.getByLabel('to confirm').fill(salon.companyName);
  await sheet.getByLabel('Your password').fill(password);
  await sheet.getByRole('button', { name: 'Delete everything' }).click();
  await expect(page.getByRole('button', { name: 'Sign in' })).toBeVisible();
});
