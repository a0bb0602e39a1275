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
  const order = await shop.order(2, { codes: [(await shop.coupon()).code] });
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
  const twoCards = [(await shop.giftCard(1000)).code, (await shop.giftCard(1000)).code];
  expect((await refusal(shop.order(1, { codes: twoCards }))).data.reason).toBe('inShop');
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

test('a coupon’s last use is held for the order that awaits its payment', async () => {
  const shop = await createShop();
  const { id, code } = await shop.coupon({ usageLimit: 1 });
  const order = () => shop.order(1, { payment: 'online', codes: [code] });
  const atTill = () => shop.sell([{ productId: shop.productId }], [card(2250)], { codes: [code] });

  const outcomes = await Promise.allSettled([order(), order()]);
  expect(outcomes.flatMap(({ reason }) => reason?.data.reason ?? [])).toEqual(['held']);
  expect((await refusal(atTill())).data.reason).toBe('held');

  await shop.sweep('2027-03-01T06:20:00Z');
  const sale = await atTill();
  const storno = await shop.storno(sale);
  const paid = await order();
  expect((await refusal(shop.api.sales.undoStorno(storno))).data.reason).toBe('held');
  await shop.pay(paid.payment);
  expect(await shop.api.vouchers.get({ id })).toMatchObject({ uses: 1, heldUses: 0 });
  expect([await shop.statusOf(paid), shop.refunded()]).toEqual(['received', []]);
});

test('a gift card pays its part of an order, which the till cannot spend meanwhile', async () => {
  const shop = await createShop();
  const { id, code } = await shop.giftCard(1000);
  const balance = async () => (await shop.api.vouchers.get({ id })).amount / 100;
  const order = await shop.order(1, {
    payment: 'online',
    codes: [code, (await shop.coupon()).code],
  });
  expect(order).toMatchObject({ amount: forints(2250), giftCardAmount: forints(1000) });
  expect(JSON.stringify(await shop.api.orders.get(order))).not.toContain(code);
  const atTill = shop.sell([{ productId: shop.productId }], [card(1500)], { codes: [code] });
  expect((await refusal(atTill)).data.reason).toBe('held');

  expect((await shop.pay(order.payment)).amount_total).toBe(forints(1250));
  expect(await balance()).toBe(0);
  await shop.api.orders.refund({ id: order.id, reason: 'Not collected' });
  await shop.work();
  expect([await balance(), shop.refunded()]).toEqual([1000, [1250]]);

  const kept = await shop.order(1, { codes: [code] });
  await shop.api.orders.complete({ id: kept.id, dropGiftCard: true, payments: [card(2500)] });
  const spent = await shop.order(1, { codes: [code] });
  expect(await shop.api.orders.complete({ id: spent.id, payments: [card(1500)] })).toMatchObject({
    amount: forints(2500),
    giftCardAmount: forints(1000),
  });
  expect(await balance()).toBe(0);
});

test('a gift card that covers an order pays at once, and buys no other card', async () => {
  const shop = await createShop({ isConnected: false });
  const { id, code } = await shop.giftCard(6000);
  const codes = [code];
  expect(await shop.order(1, { codes })).toMatchObject({ isPaid: true, payment: null });
  expect(await shop.subjects(shop.email)).toEqual(['Order 1001: Received']);

  const mixed = await shop.order(1, { codes, giftCards: [{ amount: forints(5000) }] });
  expect(mixed).toMatchObject({ isPaid: false, giftCardAmount: forints(2500) });
  await shop.sell([{ productId: shop.productId }], [card(1500)], { codes });
  expect(await shop.api.vouchers.get({ id })).toMatchObject({
    amount: forints(2500),
    heldAmount: forints(2500),
  });
});

test('an order follows a merged customer, who cannot be deleted while it is open', async () => {
  const { api, customer, order } = await createShop({ isConnected: false });
  const { id } = await order(1);
  const { customerId: duplicateId } = await api.orders.get({ id });
  await api.customers.merge({ id: customer.id, duplicateId });
  expect((await api.orders.get({ id })).customerId).toBe(customer.id);
  expect((await refusal(api.customers.delete({ id: customer.id }))).data.reason).toBe('open');
});
