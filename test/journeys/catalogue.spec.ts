import { expect } from '@playwright/test';
import { choose, expectSoundScreen, signIn, test } from '#test/support/journey.ts';
import { everyDay, place } from '#test/support/samples.ts';

const unfold = (dialog, title) => dialog.locator('summary', { hasText: title }).click();
const save = (dialog) => dialog.getByRole('button', { name: 'Save' }).click();

test('an owner describes a course with its room, its product, its prices and its payments', async ({
  ownerPage: page,
  salon,
}) => {
  const second = await salon.call('POST /locations', {
    ...place,
    name: 'Second',
    openingHours: everyDay('09:00', '17:00'),
  });
  const dialog = page.getByRole('dialog');

  await test.step('a product', async () => {
    await page.goto('/products?open=new');
    await dialog.getByLabel('Name').fill('Serum');
    await choose(dialog, 'Unit', 'bottle');
    await dialog.getByLabel('Price').fill('9 900');
    await dialog.getByLabel('Used in smaller amounts').check();
    await dialog.getByRole('textbox', { name: 'Content' }).fill('200');
    await save(dialog);
    await expect(page.getByRole('row', { name: 'Serum' })).toContainText(/bottle, 200 ml.*9,900/);
  });

  await test.step('a resource, whose total cannot fall below its use', async () => {
    await page.goto('/resources?open=new');
    await dialog.getByLabel('Name').fill('Room');
    await dialog.getByLabel('In use: Second').fill('2');
    await dialog.getByLabel('In repair').fill('1');
    await expect(dialog.getByLabel('Total')).toHaveValue('3');
    await dialog.getByLabel('Total').fill('2');
    await save(dialog);
    await expect(dialog).toContainText('Cannot decrease total quantity below current usage (3).');
    await dialog.getByLabel('Total').fill('4');
    await save(dialog);
    await expect(page.getByRole('row', { name: 'Room' }).getByRole('cell')).toHaveText([
      'Room',
      'Second: 2',
      '1',
      '1',
      '4 pc',
    ]);
  });

  await test.step('the service', async () => {
    await salon.call('POST /service-categories', { name: 'Skin' });
    await page.goto('/services?open=new');
    await dialog.getByLabel('Name').fill('Course');
    await dialog.getByLabel('Price').fill('30 000');
    await choose(dialog, 'Category', 'Skin');
    await unfold(dialog, 'Description');
    await dialog.getByLabel('English').fill('Three visits.');
    await unfold(dialog, 'Premium and VIP');
    await dialog.getByLabel('Premium').fill('36 000');
    await unfold(dialog, 'By location or currency');
    await dialog.getByRole('button', { name: 'Add a price' }).click();
    await choose(dialog, 'Where it applies', 'Second');
    await dialog.getByLabel('Basic').fill('27 000');
    await unfold(dialog, 'By employee');
    await dialog.getByRole('group', { name: 'Anna Kiss' }).getByLabel('Duration').fill('45');
    await unfold(dialog, 'Resources');
    await choose(dialog, 'Add a resource', 'Room');
    await expect(dialog).toContainText(`Too few to book at: ${place.name}`);
    await unfold(dialog, 'Products used');
    await choose(dialog, 'Add a product', 'Serum');
    await dialog.getByLabel('Serum: quantity').fill('2.5');
    await unfold(dialog, 'Occasions and payments');
    await dialog.getByLabel('Number of occasions').fill('3');
    await dialog.getByRole('button', { name: '50/50 split' }).click();
    await dialog.getByText('Amount', { exact: true }).click();
    await expect(dialog.getByLabel('Occasion 3')).toHaveValue('15000');
    await unfold(dialog, 'Deposit');
    await dialog.getByLabel('Deposit percentage').fill('100');
    await expectSoundScreen(page);

    await unfold(dialog, 'Deposit');
    await save(dialog);
    await expect(dialog.getByText('Enter a percentage above 0 and below 100.')).toBeVisible();
    await dialog.getByLabel('Deposit percentage').fill('20');
    await dialog.getByLabel('Occasion 3').fill('14 000');
    await unfold(dialog, 'Occasions and payments');
    await save(dialog);
    await expect(dialog.getByText('The amounts must add up to the price.')).toBeVisible();
    await dialog.getByLabel('Occasion 3').fill('15 000');
    await unfold(dialog, 'VAT');
    await choose(dialog, 'VAT category', 'Exempt');
    await save(dialog);
    const reason = dialog.getByRole('combobox', { name: 'Exemption reason' });
    await expect(reason).toBeFocused();
    await reason.fill('Healthcare');
    await save(dialog);
    await expect(page.getByRole('row', { name: 'Course' })).toContainText(
      /3 occasions.*Skin.*30,000.*36,000/,
    );
  });

  expect((await salon.call('GET /lookups/services')).data[0]).toMatchObject({
    descriptions: { 'en-US': '<p>Three visits.</p>' },
    prices: { basic: 3_000_000, premium: 3_600_000, vip: null },
    localPrices: [{ locationId: second.id, currency: null, prices: { basic: 2_700_000 } }],
    employeeTerms: [{ employeeId: salon.employee.id, durationMinutes: 45 }],
    resources: [{ quantity: 1 }],
    products: [{ quantity: 2.5 }],
    depositPercent: 20,
    paymentSchedule: { type: 'fixed', shares: [1_500_000, 0, 1_500_000] },
  });
});

test('categories and order change live on a colleague’s screen', async ({
  ownerPage: page,
  openPage,
  salon,
}) => {
  const { id: categoryId } = await salon.call('POST /service-categories', { name: 'Hair' });
  for (const name of ['Blow-dry', 'Colour'])
    await salon.call('POST /services', {
      name,
      categoryId,
      durationMinutes: 30,
      prices: { basic: 100 },
      locationIds: [salon.locationId],
    });
  const watcher = await signIn(await openPage(), salon.email);
  await Promise.all([page.goto('/services'), watcher.goto('/services')]);
  const rows = watcher.locator('tbody tr');
  await expect(rows).toContainText(['Blow-dry', 'Colour', 'Haircut']);

  await page.getByRole('button', { name: 'Categories' }).click();
  await page.getByRole('button', { name: 'Move Colour up' }).click();
  await expect(rows).toContainText(['Colour', 'Blow-dry', 'Haircut']);
  await page.getByLabel('Rename Hair').fill('Styling');
  await page.getByLabel('New category').fill('Nails');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Rename Nails')).toBeVisible();
  await expect(rows.first()).toContainText('Styling');
  await expectSoundScreen(page);

  await page.getByRole('button', { name: 'Remove Styling' }).click();
  await page.getByRole('button', { name: 'Delete category' }).click();
  await expect(rows.filter({ hasText: 'Styling' })).toHaveCount(0);
  await expect(rows).toHaveCount(3);
});
