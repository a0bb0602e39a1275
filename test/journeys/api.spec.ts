import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { choose, expectSoundScreen, test } from '#test/support/journey.ts';

test('a key made on the screen runs the manual’s example, whose booking shows in the audit trail', async ({
  ownerPage: page,
  server,
}) => {
  await page.goto('/company/api');
  await page.getByRole('button', { name: 'New key' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Website');
  await choose(page, 'Permission category', 'Admin');
  await page.getByRole('button', { name: 'Make the key' }).click();
  const key = await page.getByText(/^daybook_key_/).innerText();
  await expect(page.getByRole('button', { name: 'Copy' })).toBeFocused();
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Audit trail' }).click();

  const [, example] = /```js\n(.*?)```/s.exec(readFileSync('docs/api.md', 'utf8'));
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--input-type=module', '-e', example],
    {
      env: { DAYBOOK_URL: server.url, DAYBOOK_KEY: key },
    },
  );
  expect(stdout).toMatch(/^Ada Example comes at \d{4}-/);

  await page
    .getByRole('row', { name: /Ada Example Appointment Created.*API key: Website/ })
    .click();
  await expect(page.getByRole('dialog')).toContainText('Haircut');
  await expectSoundScreen(page);
});
