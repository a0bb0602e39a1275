import { expect } from '@playwright/test';

/** Goes on to the step with this heading. */
export async function next(page, heading) {
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(page.getByRole('heading', { name: heading, level: 2 })).toBeFocused();
}

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values))
    await scope.getByRole('textbox', { name: label, exact: true }).fill(value);
}

export async function finish(page) {
  await page.getByRole('button', { name: 'Finish setup' }).click();
  await expect(page.getByRole('heading', { name: 'Your company is ready' })).toBeVisible();
}
