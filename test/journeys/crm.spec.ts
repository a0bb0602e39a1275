import { expect } from '@playwright/test';
import { choose, expectSoundScreen, signIn, test } from '#test/support/journey.ts';

test('a lead becomes a won opportunity and a booked customer', async ({
  ownerPage: page,
  openPage,
  salon,
}) => {
  const dialog = page.getByRole('dialog').last();
  const column = (on, name) => on.getByRole('region', { name, exact: true });
  const card = page.getByRole('button', { name: /^Wedding party/ }).first();
  const colleague = await signIn(await openPage(), salon.email);
  await colleague.goto('/crm/opportunities');

  await test.step('add the lead, call her and score her', async () => {
    await page.goto('/crm/leads');
    await page.getByRole('button', { name: 'Add lead' }).first().click();
    await dialog.getByLabel('Name').fill('Halász Dóra');
    await dialog.getByLabel('Phone').fill('06 70 555 0104');
    await choose(dialog, 'Source', 'Referral');
    await dialog.getByPlaceholder('Press Enter').fill('wedding');
    await page.keyboard.press('Enter');
    await dialog.getByRole('button', { name: 'Save' }).click();
    await dialog.getByRole('button', { name: 'Add activity' }).click();
    await dialog.getByLabel('Subject').fill('First call');
    await dialog.getByRole('button', { name: 'Save' }).click();
    await dialog.getByRole('button', { name: 'First call' }).click();
    await dialog.getByRole('button', { name: 'Complete' }).click();
    await dialog.getByLabel('Outcome').fill('Wants an offer');
    await dialog.getByRole('button', { name: 'Complete' }).click();
    await expect(dialog.getByRole('region', { name: 'Timeline' })).toContainText(
      /Contacted.*Wants an offer|Wants an offer.*Contacted/,
    );
    await expectSoundScreen(page);
    await dialog.getByRole('tab', { name: 'Score' }).click();
    await dialog.getByLabel('What happened').fill('Asked for prices');
    await dialog.getByRole('button', { name: 'Add points' }).click();
    await expect(dialog).toContainText('+10 → 10');
  });

  await test.step('move her opportunity by mouse and by keyboard, as a colleague watches', async () => {
    await dialog.getByRole('tab', { name: 'Opportunities' }).click();
    await dialog.getByRole('button', { name: 'Add opportunity' }).click();
    await dialog.getByLabel('Name').fill('Wedding party');
    await dialog.getByLabel('Value').fill('200 000');
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(dialog.getByRole('link', { name: 'Wedding party' })).toBeVisible();
    await page.goto('/crm/opportunities');
    await card.hover();
    const [from, to] = [await card.boundingBox(), await column(page, 'Negotiation').boundingBox()];
    await page.mouse.down();
    await page.mouse.move(from.x + from.width, from.y + from.height / 2, { steps: 4 });
    await expect(page.getByText(/^Over /)).toBeAttached();
    await page.mouse.move(to.x + to.width / 2, from.y + from.height / 2, { steps: 8 });
    await expect(page.getByText('Over Negotiation')).toBeAttached();
    await page.mouse.up();
    await expect(column(page, 'Weighted value')).toContainText('150,000');
    await card.press('Space');
    await expect(page.getByText('Over Negotiation')).toBeAttached();
    await page.keyboard.press('ArrowRight');
    await expect(page.getByText('Over Won')).toBeAttached();
    await page.keyboard.press('Space');
    await expect(column(colleague, 'Won')).toContainText('Wedding party');
    await expect(column(page, 'Win rate')).toContainText('100%');
  });

  await test.step('convert her and book her', async () => {
    await card.click();
    await dialog.getByRole('button', { name: 'Convert to customer' }).click();
    await dialog.getByRole('button', { name: 'Convert', exact: true }).click();
    await dialog.getByRole('button', { name: 'Book appointment' }).click();
    await choose(dialog, 'Service', 'Haircut');
    await dialog.getByRole('button', { name: 'Find the next free time' }).click();
    await dialog
      .getByRole('button', { name: /\d:\d\d.*·/ })
      .last()
      .click();
    await dialog.getByRole('button', { name: 'Book', exact: true }).click();
    await expect(page.getByRole('dialog')).toHaveCount(1);
    await dialog.getByRole('button', { name: 'Close' }).click();
  });

  await test.step('find her appointment, and her story on the customer', async () => {
    await page.keyboard.press('Control+K');
    await page.getByRole('textbox', { name: 'Search' }).fill('halasz');
    await expect(dialog.getByRole('button', { name: /Halász Dóra.*Haircut/ })).toBeVisible();
    await expectSoundScreen(page);
    await page.keyboard.press('Enter');
    await page.getByRole('tab', { name: 'Timeline' }).click();
    await expect(dialog).toContainText(/Wedding party.*Won.*Converted.*First call/);
  });
});
