import { expect, test } from 'vitest';
import { createClass } from '#test/support/events.ts';
import { buyer } from '#test/support/invoices.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';
import { billing } from '#test/support/samples.ts';
import { card, cash, createTill, forints, later, tillOf } from '#test/support/till.ts';

const totals = ({ net, vat, gross, rounding, due }) =>
  [net, vat, gross, rounding, due].map((amount) => amount / 100);

test('2,500 gross at 27% is 1,969 net and 531 VAT', async () => {
  const { quote, item } = await createTill();
  expect(totals(await quote([await item(2500)]))).toEqual([1969, 531, 2500, 0, 2500]);
});

test('12,700 at 27% and 2,100 at 5%, with 10% and with 100% off', async () => {
  const { quote, sell, item } = await createTill();
  const items = [await item(12_700), await item(2100, { vatRate: 5 })];
  const sale = await sell(items, [card(13_320)], { discountPercent: 10 });
  expect(sale.lines.map(({ vat }) => vat / 100)).toEqual([2430, 90]);
  expect(totals(await quote(items, { discountPercent: 100 }))).toEqual([0, 0, 0, 0, 0]);
  expect((await sell(items, [], { discountPercent: 100 })).payments).toEqual([]);
});

test('VAT is taken once from each rate’s sum, and a discount is spread by largest remainder', async () => {
  const { quote, item } = await createTill();
  const line = await item(105);
  const { lines, vat } = await quote([line, line, line], { discountPercent: 10 });
  expect(lines.map(({ discount }) => discount / 100)).toEqual([11, 11, 10]);
  expect((await quote([line, line, line])).vat / 100).toBe(67);
  expect(vat / 100).toBe(60);
});

test('only the cash part rounds to 5 Ft, outside VAT, and only cash gives change', async () => {
  const { quote, sell, item, drawer } = await createTill();
  const items = [await item(2498)];
  expect(totals(await quote(items, { paymentMethod: 'cash' }))).toEqual([1967, 531, 2498, 2, 2500]);
  expect((await quote(items, { paymentMethod: 'card' })).due).toBe(forints(2498));
  expect(await sell(items, [card(1001), cash(2000)])).toMatchObject({
    rounding: forints(-2),
    change: forints(505),
  });
  expect(await drawer()).toBe(11_495);
  expect((await refusal(sell(items, [card(2500)]))).code).toBe('OVERPAYMENT');
  expect(await refusal(sell(items, [cash(2498)]))).toMatchObject({
    code: 'INSUFFICIENT_PAYMENT',
    data: { missing: 200 },
  });
});

test('paying completes the visit at its booked price, keeps the commission, and locks it', async () => {
  const { api, book, service, employee, sell, item, summary, customer } = await createTill();
  await api.employees.saveCommission({
    id: employee.id,
    serviceCommission: 30,
    productCommission: 10,
  });
  const { id } = await book(tuesday('10:00'));
  await api.services.update({ id: service.id, prices: { basic: forints(9000) } });
  const items = [{ serviceId: service.id }, { ...(await item(2540)), employeeId: employee.id }];
  const fields = { appointmentId: id, tips: [{ amount: forints(500), employeeId: employee.id }] };
  expect(await sell(items, [card(8040)], fields)).toMatchObject({
    gross: forints(7540),
    tip: forints(500),
    customerId: customer.id,
  });
  await api.employees.saveCommission({ id: employee.id, serviceCommission: 50 });

  expect(await api.appointments.get({ id })).toMatchObject({
    status: 'completed',
    paymentStatus: 'paid',
  });
  expect(await summary()).toMatchObject({
    revenue: forints(7540),
    vat: forints(1603),
    tips: forints(500),
  });
  expect((await api.finance.report({ by: 'employee' })).data).toMatchObject([
    { name: 'Anna', commission: forints(1181 + 200) },
  ]);
  expect((await refusal(sell(items, [card(8040)], fields))).code).toBe('ALREADY_PAID');
  for (const call of [
    api.appointments.restore,
    api.appointments.delete,
    (visit) => api.appointments.update({ ...visit, customerId: null, guestName: 'Gina' }),
  ])
    expect((await refusal(call({ id }))).code).toBe('APPOINTMENT_PAID');
});

test('a refused sale leaves the visit, the card and the books as they were', async () => {
  const till = tillOf(await createSalon());
  const { api, book, service, sell, giftCard, onCard } = till;
  const { id } = await book(tuesday('10:00'));
  const gift = await giftCard(1000);
  const sale = sell([{ serviceId: service.id }], [cash(4000)], {
    appointmentId: id,
    codes: [gift.code],
  });
  expect((await refusal(sale)).code).toBe('REGISTER_NOT_OPEN');
  expect([
    (await api.appointments.get({ id })).status,
    await onCard(gift),
    (await api.transactions.list({})).totalCount,
  ]).toEqual(['active', 1000, 0]);
});

test('a double click makes one sale', async () => {
  const { client, token, locationId, item, drawer } = await createTill();
  const sale = { locationId, items: [await item(1000)], payments: [cash(1000)] };
  const [first, second] = await Promise.all(
    [1, 2].map(() => client({ token, idempotencyKey: 'click' }).sales.create(sale)),
  );
  expect(second).toEqual(first);
  const changed = client({ token, idempotencyKey: 'click' }).sales.create({
    ...sale,
    payments: [card(1000)],
  });
  expect((await refusal(changed)).data).toEqual({ id: first.id });
  expect(await drawer()).toBe(11_000);
});

test('a deposit is no revenue, and counts toward the sale once', async () => {
  const { api, book, service, sell, summary, outstanding, storno } = await createTill();
  await api.services.update({ id: service.id, depositPercent: 40 });
  const visit = { appointmentId: (await book(tuesday('10:00'))).id };
  const take = (amount) =>
    api.sales.takeDeposit({ ...visit, amount: forints(amount), payments: [cash(amount)] });
  expect((await api.sales.bill(visit)).depositAsked).toBe(forints(2000));
  const deposit = await take(2000);
  expect((await refusal(take(3005))).code).toBe('OVERPAYMENT');
  expect([(await summary()).revenue, await outstanding('deposits')]).toEqual([0, 2000]);

  const sale = await sell([{ serviceId: service.id }], [card(3000)], visit);
  expect([(await summary()).revenue, await outstanding('deposits')]).toEqual([forints(5000), 0]);
  expect((await refusal(storno(deposit))).data.reason).toBe('depositUsed');
  await storno(sale);
  expect(await outstanding('deposits')).toBe(2000);
  expect((await api.appointments.get({ id: visit.appointmentId })).paymentStatus).toBe('deposit');
});

test('the deposit of a cancelled visit is kept or returned, and so is what a discount leaves of one', async () => {
  const { api, book, service, sell, drawer, outstanding } = await createTill();
  const withDeposit = async (time) => {
    const visit = { appointmentId: (await book(tuesday(time))).id };
    await api.sales.takeDeposit({ ...visit, amount: forints(4000), payments: [cash(4000)] });
    return visit;
  };
  const [kept, halved] = [await withDeposit('10:00'), await withDeposit('11:00')];
  expect((await refusal(api.sales.forfeitDeposit(kept))).code).toBe('DEPOSIT_IN_USE');
  await api.appointments.cancel({ id: kept.appointmentId });
  await api.sales.forfeitDeposit(kept);
  expect((await refusal(api.sales.returnDeposit({ ...kept, reason: 'Asked' }))).code).toBe(
    'NO_DEPOSIT',
  );
  expect((await api.finance.report({ by: 'revenueType' })).data).toMatchObject([
    { key: 'forfeitedDeposit', gross: forints(4000), vat: 0 },
  ]);

  await sell([{ serviceId: service.id }], [], { ...halved, discountPercent: 50 });
  await api.sales.returnDeposit({ ...halved, reason: 'Left over' });
  expect([await drawer(), await outstanding('deposits')]).toEqual([16_500, 0]);
});

test('paying later is a balance on the customer, and its invoice is paid when it is', async () => {
  const { api, sell, item, customer, outstanding, storno, summary } = await createTill();
  await api.company.saveBilling(billing);
  const items = [await item(5000)];
  expect((await refusal(sell(items, [later(5000)]))).fields).toHaveProperty('customerId');
  const sale = await sell(items, [cash(1000), later(4000)], {
    customerId: customer.id,
    invoice: { buyer },
  });
  const pay = (amount) =>
    api.sales.payBalance({ id: sale.id, amount: forints(amount), payments: [card(amount)] });
  expect(sale).toMatchObject({ owed: forints(4000), invoiceStatus: 'issued' });
  expect((await refusal(api.customers.delete(customer))).code).toBe('CUSTOMER_OWES');
  await pay(1500);
  expect((await refusal(pay(2501))).code).toBe('OVERPAYMENT');
  expect((await refusal(storno(sale, { stornoInvoice: true }))).data.reason).toBe('settled');
  const last = await pay(2500);
  expect(await api.transactions.get(sale)).toMatchObject({ owed: 0, invoiceStatus: 'paid' });
  expect((await summary()).revenue).toBe(forints(5000));
  await storno(last);
  expect([await outstanding('balances'), (await api.transactions.get(sale)).invoiceStatus]).toEqual(
    [2500, 'issued'],
  );
});

test('a transfer that has not arrived is owed until it does', async () => {
  const { api, sell, item, customer, storno } = await createTill();
  const items = [await item(5000)];
  const awaited = async () => {
    const sale = await sell(items, [{ method: 'transfer', amount: forints(5000), pending: true }], {
      customerId: customer.id,
    });
    return [sale, (await api.transactions.history(sale)).data[1]];
  };
  for (const [status, owed] of [
    ['completed', 0],
    ['failed', forints(5000)],
  ]) {
    const [sale, { id }] = await awaited();
    await api.transactions.resolve({ id, status });
    expect(await api.transactions.get(sale)).toMatchObject({
      owed,
      transferred: forints(5000) - owed,
    });
  }
  const [sale, transfer] = await awaited();
  await storno(sale);
  expect((await api.transactions.get(transfer)).status).toBe('cancelled');
});

test('a course is paid by its schedule, and a storno makes it due again', async () => {
  const course = { multiItems: true, countNr: 3, paymentType: 'paid', price: forints(9000) };
  const salon = await createClass({
    ...course,
    multiDedicatedPayments: { type: 'percentage', shares: [50, 0, 50] },
  });
  const { sell, storno } = tillOf(salon);
  const visit = { participantId: (await salon.join('Ada')).id };
  const statuses = async () =>
    (await Promise.all(salon.dates.map((date) => salon.people(date))))
      .flat()
      .map(({ paymentStatus }) => paymentStatus);
  const first = await sell([{ event: true }], [card(4500)], visit);
  expect([first.customerName, await statuses()]).toEqual(['Ada', ['paid', 'paid', 'required']]);
  expect(
    (await refusal(sell([{ event: true, unitPrice: forints(4501) }], [card(4501)], visit))).code,
  ).toBe('OVERPAYMENT');
  await sell([{ event: true }], [card(4050)], { ...visit, discountPercent: 10 });
  expect((await refusal(sell([{ event: true }], [], visit))).code).toBe('ALREADY_PAID');
  await storno(first);
  expect(await statuses()).toEqual(['paid', 'paid', 'required']);
});

test('a new customer with a known phone is the existing one', async () => {
  const { sell, item, customer } = await createTill();
  const items = [await item(100)];
  expect(
    (await sell(items, [card(100)], { customer: { name: 'Gy.', phone: '06301234567' } }))
      .customerId,
  ).toBe(customer.id);
  expect((await sell(items, [card(100)], { customer: { name: 'Nóra' } })).customerName).toBe(
    'Nóra',
  );
});

test('another currency takes its own price or a typed one, and is never added to the first', async () => {
  const { api, locationId, sell, item } = await createTill();
  await api.company.update({ currencies: ['huf', 'eur'] });
  const priced = await item(4000, {
    localPrices: [{ locationId: null, currency: 'eur', price: 1005 }],
  });
  const inEuros = (items) => sell(items, [{ method: 'card', amount: 1005 }], { currency: 'eur' });
  expect((await refusal(inEuros([priced]))).fields).toHaveProperty('currency');
  await api.locations.update({ id: locationId, currencies: ['huf', 'eur'] });
  expect((await refusal(inEuros([await item(10)]))).code).toBe('NOT_FOR_SALE');
  await inEuros([priced]);
  await sell([priced], [card(4000)]);
  expect((await api.finance.summary({})).data).toMatchObject([
    { currency: 'eur', revenue: 1005, vat: 214 },
    { currency: 'huf', revenue: forints(4000) },
  ]);
});

test('going below the price or the location’s discount takes the right, and so does another location', async () => {
  const { signInWith, locationId, item, addLocation } = await createTill({
    location: { discountBase: 5 },
  });
  const line = await item(1000);
  const { api } = await signInWith(['finance.sell']);
  const quote = (fields, more) =>
    api.sales.quote({ locationId, items: [{ ...line, ...fields }], ...more });
  expect((await quote({ unitPrice: forints(2000) })).gross).toBe(forints(1900));
  expect((await refusal(quote({ unitPrice: forints(999) }))).code).toBe('FORBIDDEN');
  expect((await refusal(quote({}, { discountPercent: 6 }))).code).toBe('FORBIDDEN');
  const elsewhere = { locationId: (await addLocation()).id, items: [line], payments: [card(1000)] };
  expect((await refusal(api.sales.create(elsewhere))).data.right).toBe('home.allRegisters');
});

test('a line that makes no sense is refused by its field', async () => {
  const { quote, item, service } = await createTill();
  const line = await item(1000);
  for (const [items, field] of [
    [[], 'items'],
    [[{ ...line, serviceId: service.id }], 'items.0'],
    [[{ ...line, quantity: 1.5 }], 'items.0.quantity'],
    [[{ ...line, quantity: 1e6, unitPrice: 1e12 }], 'items'],
    [[{ giftCard: { name: 'Gift' } }], 'items.0.unitPrice'],
    [[{ event: true }], 'participantId'],
  ])
    expect(Object.keys((await refusal(quote(items))).fields)).toEqual([field]);
  expect((await quote([{ ...(await item(33, { unit: 'ml' })), quantity: 12.5 }])).gross).toBe(
    forints(413),
  );
});
