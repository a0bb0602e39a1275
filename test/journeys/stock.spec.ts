import { expect } from '@playwright/test';
import { choose, expectSoundScreen, phone, signIn, test } from '#test/support/journey.ts';

test('from a purchase order, through its delivery, a sale and a count, to an alert', async ({
  ownerPage: page,
  openPage,
  salon,
}) => {
  const barcode = '2000000000015';
  const { id: productId } = await salon.call('POST /products', {
    name: 'Argan oil',
    unit: 'bottle',
    price: 790_000,
    barcode,
  });
  const dialog = page.getByRole('dialog').last();
  const press = (name, scope = dialog) => scope.getByRole('button', { name, exact: true }).click();
  const tab = (name) => page.getByRole('tab', { name }).click();

  await page.goto('/stock');
  await press('Use advanced stock', page);
  await tab('Suppliers');
  await press('Add supplier', page);
  await dialog.getByLabel('Name').fill('Duna Supply');
  await press('Save');

  await tab('Purchase orders');
  await press('New order', page);
  await choose(dialog, 'Supplier', 'Duna Supply');
  await choose(dialog, 'Add a product', 'Argan oil');
  await dialog.getByLabel('Quantity').fill('10');
  await dialog.getByLabel('Net unit price').fill('3 000');
  await expect(dialog).toContainText('38,100');
  await press('Save draft');
  await press('Mark as ordered');
  const download = page.waitForEvent('download');
  await press('PDF');
  expect((await download).suggestedFilename()).toMatch(/^PO-\d{4}-0001\.pdf$/);

  await press('Receive delivery');
  await dialog.getByLabel('Quantity').fill('6');
  await press('Put into stock');
  await expect(dialog.getByText('Enter the number of a delivery note')).toBeVisible();
  await dialog.getByLabel('Delivery note number').fill('DN-7');
  await dialog.getByText('Batch and quality').click();
  await dialog.getByLabel('Batch number').fill('A-1');
  await expectSoundScreen(page);
  await press('Put into stock');
  await expect(dialog.getByText('Partly received')).toBeVisible();

  await page.goto(`/products?open=${productId}`);
  await tab('Stock');
  await expect(dialog).toContainText('A-1: 6 bottles');
  await press('Limits and settings');
  await dialog.getByLabel('Minimum').fill('2');
  await press('Save');
  await press('Adjust stock');
  await choose(dialog, 'Type', 'Damaged');
  await press('Record');
  await expect(dialog).toContainText('A-1: 5 bottles');

  const { locationId } = salon;
  await salon.call('POST /sales', {
    locationId,
    items: [{ productId, quantity: 2 }],
    payments: [{ method: 'card', amount: 1_580_000 }],
  });
  await expect(dialog).toContainText('A-1: 3 bottles');
  await page.goto('/stock?tab=alerts');
  await expect(page.getByText('No alerts here')).toBeVisible();

  const counter = await signIn(await openPage(phone), salon.email);
  const sheet = counter.getByRole('dialog').last();
  await counter.goto('/stock?tab=inventory&open=new');
  await press('Create', sheet);
  await press('Start counting', sheet);
  const counted = sheet.getByLabel('Counted: Argan oil');
  await counted.fill('1');
  await counted.press('Enter');
  await expect(sheet.getByText('-2 bottles')).toBeVisible();
  await counter.keyboard.type(`${barcode}\n`);
  await expect(counted).toHaveValue('2');
  await expectSoundScreen(counter);
  await press('Complete', sheet);
  await expect(sheet.getByLabel('Adjust stock to the count')).toBeChecked();
  await expect(sheet).toContainText('3,000');
  await press('Complete', sheet);

  const alert = page.getByRole('article', { name: 'Low stock: Argan oil' });
  await expect(alert).toContainText('In stock: 2 bottles');
  await press('Acknowledge', alert);
  await press('Acknowledge');
  await expect(page.getByText('No alerts here')).toBeVisible();
});
