import { expect, test } from 'vitest';
import { refusal } from '#test/support/salon.ts';
import { newEmail } from '#test/support/samples.ts';
import { createPaidSalon } from '#test/support/shop.ts';
import { card, forints } from '#test/support/till.ts';

/** Three shampoos at 2,500 Ft are on the shelf. */
async function createShop(options) {
  const salon = await createPaidSalon(options);
  const { api, guest, slug, locationId } = salon;
  await api.company.update({ stockManagementLevel: 'basic' });
  await api.orders.saveSettings({ sellsGiftCards: true });
  const { productId } = await salon.item(2500, { webshop: true, stockable: true });
  await api.stock.move({
    type: 'purchase',
    productId,
    quantity: 3,
    toLocationId: locationId,
  });
  const email = newEmail();
  return {
    ...salon,
    productId,
    email,
    order: (quantity, fields = {}) =>
      guest.shop.place({
        slug,
        locationId,
        products: quantity ? [{ productId, quantity }] : [],
        payment: 'pickUp',
        customer: { name: 'Gina Guest', email },
        ...fields,
      }),
    left: async () => (await guest.shop.shelf({ slug, locationId })).products[0].most,
    onShelf: async () =>
      (
        await salon.inScope(({ db }) =>
          db.selectFrom('stockLevels').select('quantity').executeTakeFirst(),
        )
      ).quantity,
    statusOf: async ({ id }) => (await api.orders.get({ id })).status,
  };
}

test('an order is put aside, paid at pick-up at its own price, and follows its sale', async () => {
  const shop = await createShop({ isConnected: false });
  const { api } = shop;
  const order = await shop.order(2, { couponCode: (await shop.coupon()).code });
  expect(order).toMatchObject({
    number: 1001,
    subtotal: forints(5000),
    amount: forints(4500),
    payment: null,
  });
  expect([await shop.left(), await shop.onShelf()]).toEqual([1, 3]);
  expect(await shop.notices()).toContain('orders:notices.placed');

  await api.products.update({ id: shop.productId, price: forints(3000) });
  const { id } = order;
  await api.orders.process({ id });
  await api.orders.process({ id, isReady: true });
  const payments = [card(4500)];
  const [clerk, cashier] = [
    await shop.signInWith(['orders.edit']),
    await shop.signInWith(['orders.edit', 'finance.sell']),
  ];
  expect((await refusal(clerk.api.orders.complete({ id, payments }))).code).toBe('FORBIDDEN');
  expect((await refusal(cashier.api.orders.complete({ id }))).code).toBe('INSUFFICIENT_PAYMENT');
  const { transactionId } = await cashier.api.orders.complete({ id, payments });
  expect([await shop.left(), await shop.onShelf(), (await shop.summary()).revenue]).toEqual([
    1,
    1,
    forints(4500),
  ]);
  expect((await refusal(api.orders.cancel({ id }))).code).toBe('ORDER_REFUSED');
  expect(new Set(await shop.subjects(shop.email))).toEqual(
    new Set(
      ['Received', 'Processing', 'Ready for pick-up', 'Completed'].map(
        (stage) => `Order 1001: ${stage}`,
      ),
    ),
  );

  const storno = await shop.storno({ id: transactionId });
  expect([await shop.statusOf(order), await shop.onShelf()]).toEqual(['refunded', 3]);
  await api.sales.undoStorno(storno);
  expect(await shop.statusOf(order)).toBe('completed');
});

test('only what is in the shop and in stock can be ordered, even by two at once', async () => {
  const shop = await createShop({ isConnected: false });
  const outcomes = await Promise.allSettled([
    shop.order(2),
    shop.order(2, { customer: { name: 'Other', email: newEmail() } }),
  ]);
  expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(['INSUFFICIENT_STOCK']);
  const codeOf = async (...request) => (await refusal(shop.order(...request))).code;
  expect(await codeOf(0)).toBe('INVALID_INPUT');
  expect(await codeOf(0, { products: [{ ...(await shop.item(100)), quantity: 1 }] })).toBe(
    'NOT_FOUND',
  );
  expect(await codeOf(1, { payment: 'online' })).toBe('ORDER_REFUSED');
  expect(await codeOf(1, { couponCode: (await shop.giftCard(1000)).code })).toBe('VOUCHER_REFUSED');
  expect(await codeOf(0, { giftCards: [{ amount: 150 }] })).toBe('INVALID_INPUT');

  const { value: placed } = outcomes.find(({ value }) => value);
  expect((await shop.guest.shop.cancel(shop.byToken(placed))).status).toBe('cancelled');
  expect(await shop.left()).toBe(3);
  await shop.api.orders.saveSettings({ isOpen: false });
  expect(await codeOf(1)).toBe('ORDER_REFUSED');
});

test('an order paid online is a sale at once, and its refund goes back through Stripe', async () => {
  const shop = await createShop();
  const order = await shop.order(1, {
    payment: 'online',
    giftCards: [{ amount: forints(10_000), ownerName: 'Mum' }],
  });
  expect(await shop.subjects(shop.email)).toEqual([]);
  expect((await refusal(shop.api.orders.process({ id: order.id }))).data.reason).toBe('unpaid');

  expect((await shop.pay(order.payment)).amount_total).toBe(forints(12_500));
  expect(new Set(await shop.subjects(shop.email))).toEqual(
    new Set(['Order 1001: Received', expect.stringContaining('Gift card')]),
  );
  expect([await shop.onShelf(), await shop.outstanding('giftCards')]).toEqual([2, 10_000]);

  expect((await shop.api.orders.refund({ id: order.id, reason: 'Not collected' })).status).toBe(
    'refunded',
  );
  await shop.work();
  expect([shop.refunded(), await shop.onShelf(), await shop.outstanding('giftCards')]).toEqual([
    [12_500],
    3,
    0,
  ]);

  const gift = await shop.order(0, { payment: 'online', giftCards: [{ amount: forints(5000) }] });
  await shop.pay(gift.payment);
  expect(await shop.statusOf(gift)).toBe('completed');
});

test('an unpaid order lapses in silence, and one whose goods were sold meanwhile is refunded', async () => {
  const shop = await createShop();
  const unpaid = await shop.order(3, { payment: 'online' });
  await shop.sweep('2027-03-01T06:20:00Z');
  expect([await shop.statusOf(unpaid), await shop.left()]).toEqual(['cancelled', 3]);

  const unlucky = await shop.order(2, { payment: 'online' });
  await shop.sell([{ productId: shop.productId, quantity: 2 }], [card(5000)]);
  await shop.pay(unlucky.payment);
  expect(await shop.subjects(shop.email)).toEqual([expect.stringMatching(/has been refunded/)]);
  expect([await shop.statusOf(unlucky), shop.refunded(), await shop.onShelf()]).toEqual([
    'cancelled',
    [5000],
    1,
  ]);
});

test('an order follows a merged customer, who cannot be deleted while it is open', async () => {
  const { api, customer, order } = await createShop({ isConnected: false });
  const { id } = await order(1);
  const { customerId: duplicateId } = await api.orders.get({ id });
  await api.customers.merge({ id: customer.id, duplicateId });
  expect((await api.orders.get({ id })).customerId).toBe(customer.id);
  expect((await refusal(api.customers.delete({ id: customer.id }))).data.reason).toBe('open');
});
