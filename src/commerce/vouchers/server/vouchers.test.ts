import { extractText, getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { findFaults } from '#lifecycle/checks/server/find-faults.ts';
import { refusal } from '#test/support/salon.ts';
import { newEmail } from '#test/support/samples.ts';
import { card, createTill, forints } from '#test/support/till.ts';

test('a card holding 3,000 that is entered twice on a sale of 8,000 pays 3,000 once', async () => {
  const { api, sell, item, giftCard } = await createTill();
  const gift = await giftCard(3000);
  expect(gift.code).toMatch(/^([0-9A-Z]{4}-){2}[0-9A-Z]{4}$/);
  const retyped = gift.code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o');
  const payments = [{ method: 'voucher', code: gift.code, amount: forints(3000) }, card(5000)];
  const sale = await sell([await item(8000)], payments, { codes: [gift.code, retyped] });
  expect(sale.payments).toContainEqual({
    method: 'voucher',
    amount: forints(3000),
    voucherId: gift.id,
  });
  expect((await api.vouchers.ledger(gift)).data).toMatchObject([
    { type: 'redemption', amount: forints(-3000), balance: 0, transactionNumber: sale.number },
    { type: 'issue', amount: forints(3000), balance: forints(3000) },
  ]);
});

test.each([
  ['byType', 'amount', [0, 1063]],
  ['byType', 'services', [1063, 1063]],
  ['whenSold', 'amount', [1063, 1063]],
  ['whenRedeemed', 'services', [0, 1063]],
])('a card is taxed once: %s, for %s', async (giftCardTax, type, vatAfterEach) => {
  const { api, sell, giftCard, service, summary } = await createTill();
  await api.vouchers.saveSettings({ giftCardTax });
  const gift = await giftCard(5000, { type, serviceIds: [service.id], forSale: true });
  await api.vouchers.saveSettings({ giftCardTax: 'byType' });
  await sell([{ voucherId: gift.id }], [card(5000)]);
  const vat = [(await summary()).vat / 100];
  await sell([{ serviceId: service.id }], [], { codes: [gift.code] });
  expect([...vat, (await summary()).vat / 100]).toEqual(vatAfterEach);
  expect((await summary()).revenue).toBe(forints(5000));
  expect((await refusal(sell([{ voucherId: gift.id }], [card(5000)]))).code).toBe('NOT_FOR_SALE');
});

test('a card sold below its value brings in only its price, used or written off', async () => {
  const { api, locationId, sell, item, giftCard, summary, setNow, outstanding, inScope } =
    await createTill();
  const gift = await giftCard(10_000, { price: forints(9000), forSale: true });
  await sell([{ voucherId: gift.id }], [card(9000)]);
  await sell([await item(4000)], [], { codes: [gift.code] });
  expect([(await summary()).revenue / 100, await outstanding('giftCards')]).toEqual([3600, 6000]);
  await api.giftCards.update({ id: gift.id, validityEnd: '2027-03-01' });
  expect((await refusal(api.sales.writeOff({ id: gift.id, locationId }))).data.reason).toBe(
    'notExpired',
  );
  setNow('2027-03-01T23:00:00Z');
  await api.sales.writeOff({ id: gift.id, locationId });
  expect([(await summary()).revenue / 100, await outstanding('giftCards')]).toEqual([9000, 0]);
  expect(await inScope(findFaults)).toEqual([]);
});

test('a voucher for named things reaches only those, and never another voucher', async () => {
  const { quote, item, service, giftCard, coupon } = await createTill();
  const items = [
    { serviceId: service.id },
    await item(2000),
    { giftCard: { name: 'Gift' }, unitPrice: forints(1000) },
  ];
  const toPay = async (...vouchers) =>
    (await quote(items, { codes: vouchers.map(({ code }) => code) })).toPay / 100;
  const forHaircuts = await giftCard(20_000, { type: 'services', serviceIds: [service.id] });
  expect(await toPay(forHaircuts)).toBe(3000);
  expect(await toPay(await giftCard(20_000))).toBe(1000);
  expect(await toPay(await giftCard(1500), forHaircuts)).toBe(1500);
  expect(
    await toPay(
      await coupon({ type: 'amount', discount: forints(9000), productIds: [items[1].productId] }),
    ),
  ).toBe(6000);
  expect(
    await toPay(await coupon({ type: 'amount', discount: forints(1000) }), await coupon()),
  ).toBe(6300);
});

test('each limit refuses with its reason', async () => {
  const { api, quote, sell, item, service, giftCard, coupon } = await createTill();
  await api.company.update({ currencies: ['huf', 'eur'] });
  const items = [await item(1000)];
  const once = await giftCard(5000, { usageLimit: 1 });
  await sell(items, [], { codes: [once.code] });
  const reasonOf = async (vouchers, fields) =>
    (await refusal(quote(items, { codes: vouchers.map(({ code }) => code), ...fields }))).data
      .reason;
  for (const [voucher, reason] of [
    [{ code: 'NO-SUCH' }, undefined],
    [once, 'usedUp'],
    [await coupon({ active: false }), 'inactive'],
    [await coupon({ startDate: '2027-03-02' }), 'notYet'],
    [await coupon({ endDate: '2027-02-28' }), 'expired'],
    [await coupon({ price: forints(100) }), 'unsold'],
    [await coupon({ serviceIds: [service.id] }), 'nothing'],
    [await giftCard(10, { currency: 'eur' }), 'currency'],
  ])
    expect(await reasonOf([voucher])).toBe(reason);
  const alone = await coupon({ combinable: false, endDate: '2027-03-01' });
  expect(await reasonOf([alone, await giftCard(10)])).toBe('alone');
  expect(await reasonOf([alone], { discountPercent: 5 })).toBe('alone');
  expect((await quote(items, { codes: [alone.code] })).gross).toBe(forints(900));
});

test('what was paid for stays, and a lost card gets a new code', async () => {
  const { api, sell, quote, item, giftCard, coupon } = await createTill();
  const sale = await sell(
    [{ giftCard: { name: 'Gift' }, unitPrice: forints(2000), quantity: 2 }],
    [card(4000)],
  );
  const { voucherId: id, voucherCode } = sale.lines[1];
  expect(await api.vouchers.get({ id })).toMatchObject({
    amount: forints(2000),
    validityEnd: '2028-03-01',
  });
  expect((await refusal(api.giftCards.delete({ id }))).code).toBe('VOUCHER_IN_USE');
  expect(
    (await refusal(api.giftCards.update({ id, amountStart: forints(9000) }))).fields,
  ).toHaveProperty('amountStart');
  await api.giftCards.update({ id, code: '' });
  expect((await refusal(quote([await item(1)], { codes: [voucherCode] }))).code).toBe(
    'VOUCHER_REFUSED',
  );

  await coupon({ code: 'Spring 10' });
  for (const [make, field] of [
    [() => coupon({ code: 'spring-1O' }), 'code'],
    [() => giftCard(10, { code: '1234' }), 'code'],
    [() => coupon({ discount: 101 }), 'discount'],
    [() => giftCard(10, { price: forints(11) }), 'price'],
    [() => giftCard(10, { type: 'products' }), 'productIds'],
  ])
    expect((await refusal(make())).fields).toHaveProperty(field);
});

test('a physical card is printed on one page of a bank card’s size', async () => {
  const { api, giftCard } = await createTill();
  const { id, code } = await giftCard(15_000, { physical: true });
  const file = await api.vouchers.print({ id });
  const pdf = await getDocumentProxy(new Uint8Array(await file.arrayBuffer()));
  expect((await pdf.getPage(1)).view).toEqual([0, 0, 242.6, 153]);
  expect((await extractText(pdf)).text).toEqual([expect.stringContaining(code)]);
});

test('a card is printed and emailed in the chosen language', async () => {
  const { api, giftCard, mailsTo } = await createTill();
  const { id, code } = await giftCard(15_000, { ownerName: 'Őri Szűcs Győző' });
  const pdf = await api.vouchers.print({ id, language: 'hu-HU' });
  const [text] = (await extractText(new Uint8Array(await pdf.arrayBuffer()))).text;
  for (const part of ['Őri Szűcs Győző', code, '000']) expect(text).toContain(part);
  const email = newEmail();
  await api.vouchers.send({ id, email, message: '<b>Happy birthday</b>' });
  const [mail] = await mailsTo(email);
  expect(mail.html).toContain('&#60;b&#62;Happy birthday');
  expect(mail.attachments).toMatchObject([{ mimeType: 'application/pdf' }]);
});
