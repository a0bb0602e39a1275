import { expect, test } from 'vitest';
import { refusal } from '#test/support/salon.ts';
import { card, cash, createTill, forints } from '#test/support/till.ts';

test('lines refunded one by one give back the cash that was paid, and no more', async () => {
  const { sell, item, refund, drawer } = await createTill();
  const sale = await sell([await item(2133), await item(1404)], [cash(3535)]);
  const paidBack = [(await refund(sale, [[0]])).due, (await refund(sale, [[1]])).due];
  expect(paidBack).toEqual([forints(-2135), forints(-1400)]);
  expect(await drawer()).toBe(10_000);
});

test('a virtual card that is taken back cannot be sold again under its code, and a physical one can', async () => {
  const { api, sell, refund, storno, giftCard } = await createTill();
  const statusOf = async ({ id }) => (await api.vouchers.get({ id })).status;
  const sellCard = ({ id }) => sell([{ voucherId: id }], [card(5000)]);
  const virtual = await giftCard(5000, { forSale: true });
  const sale = await sellCard(virtual);
  await storno(sale);
  expect(await statusOf(virtual)).toBe('inactive');
  await api.sales.undoStorno(sale);
  expect(await statusOf(virtual)).toBe('valid');
  await refund(sale, [[0]]);
  expect((await refusal(sellCard(virtual))).code).toBe('NOT_FOR_SALE');

  const physical = await giftCard(5000, { forSale: true, physical: true });
  await refund(await sellCard(physical), [[0]]);
  expect(await statusOf(physical)).toBe('unsold');
});

test('a refund’s quote says what a card that was sold below its value gets back', async () => {
  const { api, sell, item, giftCard } = await createTill();
  const { id, code } = await giftCard(10_000, { forSale: true, price: forints(9000) });
  await sell([{ voucherId: id }], [card(9000)]);
  const sale = await sell([await item(4000)], [], { codes: [code] });
  const lines = [{ lineId: sale.lines[0].id }];
  expect(await api.sales.quoteRefund({ id: sale.id, lines })).toMatchObject({
    ontoGiftCards: forints(4000),
    payments: [{ amount: forints(-3600) }],
  });
});

test('the export names the company’s own card a gift card', async () => {
  const { api, sell, item, giftCard } = await createTill();
  await sell([await item(4000)], [], { codes: [(await giftCard(5000)).code] });
  expect(await (await api.finance.export({ format: 'csv' })).text()).toContain('Gift card');
});
