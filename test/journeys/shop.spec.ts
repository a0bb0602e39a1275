import { expect } from '@playwright/test';
import { cards } from '#test/fakes/stripe.ts';
import { awaitMail } from '#test/support/http.ts';
import { expectSoundScreen, inDays, phone, test } from '#test/support/journey.ts';
import { newEmail } from '#test/support/samples.ts';

async function payWith(page, card) {
  await page.getByLabel('Card number').fill(card);
  await page.getByRole('button', { name: 'Pay', exact: true }).click();
}

async function connect({ call }) {
  const { url } = await call('POST /payments/account/onboarding', {});
  await fetch(url, { method: 'POST', redirect: 'manual' });
}

test('the owner connects Stripe; one customer abandons her deposit, and another pays it', async ({
  ownerPage,
  openPage,
  salon,
  server,
}) => {
  await ownerPage.goto('/company/payment-systems');
  await ownerPage.getByRole('button', { name: 'Connect with Stripe' }).click();
  await ownerPage.getByRole('button', { name: 'Finish' }).click();
  await expect(ownerPage.getByText('Active', { exact: true })).toBeVisible();
  await ownerPage.getByLabel('Deposit percentage').fill('40');
  await ownerPage.getByRole('button', { name: 'Save' }).click();
  await expect(ownerPage.getByText('Payment settings saved')).toBeVisible();

  const page = await openPage(phone);
  const email = newEmail();
  async function book() {
    await page.goto(
      `/book/${salon.slug}?${new URLSearchParams({ service: salon.service.id, person: salon.employee.id, time: `${inDays(5)}T10:00:00Z` })}`,
    );
    await expect(page.getByText(/deposit of .*2,000/)).toBeVisible();
    await page.getByLabel('Name').fill('Gina Guest');
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Email').press('Enter');
    await page.getByRole('button', { name: /Pay .*2,000/ }).click();
  }

  await book();
  await payWith(page, cards.poor);
  await expect(page.getByText('Declined')).toBeVisible();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByText('There are insufficient funds on the card.')).toBeVisible();
  await expectSoundScreen(page);
  await page.getByRole('button', { name: 'Cancel and do not pay' }).click();
  await expect(page.getByRole('heading', { name: 'The payment was not completed' })).toBeVisible();

  // The same time is free again.
  await book();
  await payWith(page, cards.good);
  await expect(page.getByText(/paid .*2,000/)).toBeVisible();
  await expectSoundScreen(page);
  expect((await awaitMail(server.dataFolder, email)).text).toContain(new URL(page.url()).pathname);
  await expect(ownerPage.getByText('Paid', { exact: true })).toBeVisible();
  await expect(ownerPage.getByText('Not paid')).toBeVisible();
  await expectSoundScreen(ownerPage);
});

test('an order with a coupon is paid on a phone, handed over and refunded', async ({
  ownerPage,
  openPage,
  salon,
}) => {
  await connect(salon);
  await salon.call('POST /products', {
    name: 'Shampoo',
    unit: 'pc',
    price: 250_000,
    webshop: true,
    description: '<p>For <strong>dry</strong> hair</p>',
  });
  const { code } = await salon.call('POST /coupons', {
    name: 'Spring',
    type: 'percentage',
    discount: 10,
  });
  await ownerPage.goto('/orders');

  const page = await openPage(phone);
  await page.goto(`/book/${salon.slug}`);
  await page.getByRole('link', { name: 'Shop' }).click();
  await expect(page.getByText('For dry hair')).toBeVisible();
  await page.getByRole('button', { name: 'Add Shampoo' }).click();
  await page.getByRole('button', { name: 'Add Shampoo' }).click();
  await expectSoundScreen(page);
  await page.getByRole('button', { name: /Continue .*5,000/ }).click();
  await page.reload();
  await page.getByLabel('Gift card or coupon code').fill(code);
  await page.getByRole('button', { name: 'Apply' }).click();
  await expect(page.getByText(/4,500/)).toBeVisible();
  await page.getByLabel('Name').fill('Gina Guest');
  await page.getByLabel('Email').fill(newEmail());
  await expectSoundScreen(page);
  await page.getByRole('button', { name: 'Order and pay' }).click();
  await page.getByRole('button', { name: /Pay .*4,500/ }).click();
  await payWith(page, cards.good);
  await expect(page.getByRole('heading', { name: 'We have your order' })).toBeVisible();
  await page.getByRole('link', { name: 'Back to the shop' }).click();
  await expect(page.getByRole('button', { name: 'Add Shampoo' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Remove Shampoo' })).toBeHidden();

  await ownerPage.getByText('#1001 · Gina Guest').click();
  const sheet = ownerPage.getByRole('dialog', { name: 'Order #1001' });
  await expect(sheet).toBeVisible();
  await expectSoundScreen(ownerPage);
  for (const name of ['Start processing', 'Ready for pick-up', 'Hand over'])
    await sheet.getByRole('button', { name }).click();
  await expect(sheet.getByText('Completed')).toBeVisible();
  await sheet.getByRole('button', { name: 'Refund' }).click();
  const dialog = ownerPage.getByRole('dialog', { name: 'Refund' });
  await dialog.getByLabel('Reason').fill('Returned unopened');
  await dialog.getByRole('button', { name: 'Refund' }).click();
  await expect(sheet.getByText('Refunded')).toBeVisible();
  await expect
    .poll(async () => (await salon.call('GET /payments')).data[0].refunds)
    .toMatchObject([{ amount: 450_000, status: 'succeeded' }]);
});
