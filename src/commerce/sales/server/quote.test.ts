import { expect, test } from 'vitest';
import { createClass } from '#test/support/events.ts';
import { refusal, tuesday } from '#test/support/salon.ts';
import { createStockroom } from '#test/support/stock.ts';
import { card, createTill, forints, tillOf } from '#test/support/till.ts';

test('an event is sold at its own VAT, which starts as the company’s', async () => {
  const salon = await createClass({ paymentType: 'paid', price: forints(12_700) });
  const visit = { participantId: (await salon.join('Ada')).id };
  const lineNow = async () => (await tillOf(salon).quote([{ event: true }], visit)).lines[0];
  const change = (vat) => salon.api.events.update({ id: salon.dates[0].eventId, ...vat });
  expect(await lineNow()).toMatchObject({ vatRate: 27, vat: forints(2700) });

  const exempt = { vatCategory: 'E', vatExemptionReason: 'TAM' };
  expect((await refusal(change(exempt))).fields).toHaveProperty('vatRate');
  await change({ ...exempt, vatRate: 0 });
  expect(await lineNow()).toMatchObject({ ...exempt, vat: 0 });
});

test('a quote names the products of which there are too few', async () => {
  const room = await createStockroom();
  const { api, productId, locationId } = room;
  await api.stock.move({ type: 'in', productId, quantity: 2, toLocationId: locationId });
  const shortagesOf = async (...quantities) =>
    (
      await tillOf(room).quote(
        quantities.map((quantity) => ({ productId, quantity, unitPrice: 100_000 })),
      )
    ).shortages;
  expect(await shortagesOf(2)).toEqual([]);
  expect(await shortagesOf(2, 1)).toEqual([{ productId, available: 2 }]);
});

test('the till suggests what is for sale among the products of a service’s resources', async () => {
  const { api, item, addService, service, locationId } = await createTill();
  const products = [
    await item(2900, { name: 'Lotion' }),
    await item(1500, { name: 'Withdrawn', active: false }),
    await item(0, { name: 'Not for sale' }),
  ];
  await item(900, { name: 'Unrelated' });
  const { id: resourceId } = await api.resources.create({
    name: 'Sunbed',
    inUse: [{ locationId, quantity: 1 }],
    productIds: products.map(({ productId }) => productId),
  });
  const tanning = await addService({ name: 'Tanning', resources: [{ resourceId, quantity: 1 }] });
  const suggested = async (...services) =>
    (await api.sales.suggestions({ locationId, serviceIds: services.map(({ id }) => id) })).data;
  expect(await suggested(service)).toEqual([]);
  expect(await suggested(service, tanning)).toMatchObject([
    { name: 'Lotion', price: forints(2900) },
  ]);
});

test('a visit that is paid ahead keeps its employee from being deleted, until it has begun', async () => {
  const { api, book, sell, service, employee, setNow } = await createTill();
  const { id: appointmentId } = await book(tuesday('10:00'));
  await sell([{ serviceId: service.id }], [card(5000)], { appointmentId });
  expect((await refusal(api.employees.delete({ id: employee.id }))).code).toBe(
    'HAS_FUTURE_BOOKINGS',
  );
  setNow(tuesday('10:10'));
  await api.employees.delete({ id: employee.id });
});
