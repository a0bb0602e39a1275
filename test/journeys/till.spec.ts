import { expect } from '@playwright/test';
import { formatInZone, wallToMinute } from '#core/time/zones.ts';
import { choose, expectSoundScreen, inDays, test } from '#test/support/journey.ts';

const zone = 'Europe/Budapest';

test('a day at the till, from opening to closing', async ({ ownerPage: page, salon }) => {
  const { call, locationId, service, employee, customer } = salon;
  await call('POST /products', {
    name: 'Wax',
    unit: 'pc',
    price: 249_800,
    barcode: '5990000000017',
  });
  const date = inDays(2);
  const visit = await call('POST /appointments', {
    locationId,
    customerId: customer.id,
    start: formatInZone(zone, wallToMinute(zone, date, '10:00')),
    items: [{ serviceId: service.id, employeeId: employee.id }],
  });
  const dialog = (name) => page.getByRole('dialog', { name });
  const press = (name, scope = page.getByRole('dialog').last()) =>
    scope.getByRole('button', { name, exact: true }).last().click();

  // Cash is refused until the register is open, which is done without leaving the sale.
  await page.goto('/till');
  await press('New sale', page);
  await press('Sell a gift card');
  await page.getByLabel('Gift card or coupon code').fill('EARLY');
  await press('Apply');
  await expect(page.getByText('Complete the items and amounts first.')).toBeVisible();
  await page.getByLabel('Gift card or coupon code').clear();
  const discount = page.getByLabel('Discount');
  await discount.fill('5');
  for (const key of ['Backspace', '7']) await discount.press(key);
  await expect(discount).toHaveValue('7');
  await discount.fill('150');
  await discount.blur();
  await expect(discount).toHaveAttribute('aria-invalid', 'true');
  await discount.clear();
  await page.getByLabel('Value').fill('3 000');
  await dialog('New sale').getByText('Cash', { exact: true }).click();
  await press('Done');
  await expect(page.getByText('Cash payments require an open register')).toBeVisible();
  await press('Open register');
  await page.getByLabel('Opening balance').fill('10 000');
  await press('Open register');
  await expect(page.getByText('The register is open now')).toBeVisible();
  await dialog('New sale').getByRole('button', { name: 'Done' }).dblclick();
  const code = await dialog('Recorded as #1')
    .getByText(/^\w{4}-\w{4}-\w{4}$/)
    .innerText();

  await page.goto(`/calendar?date=${date}&open=${visit.id}`);
  await press('Pay');
  // A scan that lands in another field adds its item, and leaves that field as it was.
  const tip = page.getByLabel('Tip for Anna');
  await tip.fill('500');
  await tip.evaluate((field, code) => {
    // Made together, so that their times are as close as a scanner's.
    const events = [...code.split(''), 'Enter'].map(
      (key) => new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }),
    );
    for (const event of events) {
      field.dispatchEvent(event);
      if (event.key !== 'Enter') document.execCommand('insertText', false, event.key);
    }
  }, '5990000000017');
  await expect(page.getByRole('group', { name: 'Wax' })).toBeVisible();
  await page.getByLabel('Gift card or coupon code').pressSequentially(`${code}\n`);
  await expect(tip).toHaveValue('500');
  await press('Split the payment');
  await page.getByRole('group', { name: 'Part 1' }).getByLabel('Amount').fill('2000');
  await page.getByRole('radiogroup').getByText('Card', { exact: true }).click();
  await expect(page.getByRole('region', { name: 'Payment' }).last()).toContainText(
    /To pay.*4,998.*Card.*2,998/,
  );
  await expectSoundScreen(page);
  await press('Done');

  await page.evaluate(() => (window.print = () => undefined));
  await press('Receipt', dialog('Recorded as #2'));
  await page.getByRole('menuitem', { name: '80 mm roll' }).click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('body > :visible')).toHaveText([
    /Sale #2.*Wax.*Gift card.*3,000.*not a fiscal receipt/,
  ]);
  await page.emulateMedia({ media: 'screen' });

  await page.goto('/finance');
  await page.getByRole('button', { name: /Sale #2/ }).click();
  await press('Storno');
  await page.getByLabel('Reason').fill('Wrong customer');
  await press('Storno');
  // The button that had the focus is gone.
  await expect(dialog('Sale #2').getByRole('button', { name: 'Undo storno' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByRole('button', { name: /Sale #2/ }).click();
  await press('Undo storno', dialog('Sale #2'));
  await press('Undo storno', dialog('Undo storno'));
  await press('Refund', dialog('Sale #2'));
  await page.getByRole('checkbox', { name: 'Wax' }).check();
  await choose(page, 'Paid back by', 'PayPal');
  await choose(page, 'Paid back by', 'The way it was paid');
  await page.getByLabel('Reason').fill('Returned unopened');
  await press('Refund');
  await expect(dialog('Refund #5')).toContainText('Returned unopened');
  await expect(dialog('Refund #5')).not.toContainText('PayPal');
  await expectSoundScreen(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Summary HUF' })).toContainText(
    /Revenue.*5,000.*Tips.*500/,
  );

  await page.goto('/till');
  await press('Cash out', page);
  await page.getByLabel('Amount').fill('4000');
  await page.getByLabel('Reason').fill('To the bank');
  await press('Save');
  await expect(page.getByRole('region', { name: 'Daily cash' })).toContainText(
    /Expected in the drawer.*11,000/,
  );
  await press('Close register', page);
  await page.getByLabel('Counted').fill('10 900');
  await press('Close register');
  await expect(dialog('Day report')).toContainText(/Difference.*100 short/);
  await expectSoundScreen(page);
});
