import { expect, test } from 'vitest';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';
import { everyDay, place } from '#test/support/samples.ts';

test('a service takes the company’s VAT rate, and a change leaves its other fields alone', async () => {
  const { api, addService } = await createSalon();
  const service = await addService({
    bufferAfterMinutes: 10,
    processing: { startsAfterMinutes: 10, minutes: 10 },
  });
  expect(service).toMatchObject({ vatRate: 27, bookable: true });
  expect(await api.services.update({ id: service.id, name: 'Colour' })).toEqual({
    ...service,
    name: 'Colour',
  });
});

test('each rule names its field', async () => {
  const { api, addService } = await createSalon();
  const { fields } = await refusal(
    addService({
      name: ' ',
      durationMinutes: 721,
      prices: { basic: 0 },
      locationIds: [],
      vatRate: -1,
    }),
  );
  expect(Object.keys(fields)).toEqual([
    'name',
    'durationMinutes',
    'prices.basic',
    'vatRate',
    'locationIds',
  ]);
  const { id } = await addService({ processing: { startsAfterMinutes: 10, minutes: 15 } });
  expect((await refusal(api.services.update({ id, durationMinutes: 20 }))).fields).toMatchObject({
    processing: { rule: 'processingInside' },
  });
});

test('a booked price and length stay when the service changes', async () => {
  const { api, service, book } = await createSalon();
  const { id } = await book(tuesday('10:00'));
  await api.services.update({
    id: service.id,
    prices: { basic: 900_000 },
    durationMinutes: 90,
    active: false,
  });
  expect(await api.appointments.update({ id, start: tuesday('12:00') })).toMatchObject({
    end: tuesday('12:30'),
    items: [{ price: 500_000 }],
  });
  expect((await refusal(api.services.delete(service))).code).toBe('HAS_FUTURE_BOOKINGS');
});

test('every field is stored as given, and stays through a change of another', async () => {
  const { api, addService, employee, locationId } = await createSalon();
  const fields = {
    categoryId: (await api.serviceCategories.create({ name: 'Skin' })).id,
    descriptions: { 'en-US': 'Calming.', 'hu-HU': 'Nyugtató.' },
    prices: { basic: null, premium: 900_000, vip: 1_200_000 },
    localPrices: [
      { locationId, currency: 'eur', prices: { basic: null, premium: 2500, vip: null } },
    ],
    employeeTerms: [
      {
        employeeId: employee.id,
        durationMinutes: 40,
        prices: { basic: null, premium: 950_000, vip: null },
      },
    ],
    resources: [{ resourceId: (await api.resources.create({ name: 'Room' })).id, quantity: 2 }],
    products: [
      { productId: (await api.products.create({ name: 'Oil', unit: 'ml' })).id, quantity: 2.125 },
    ],
    vatRate: 0,
    vatCategory: 'E',
    vatExemptionReason: 'TAM',
    depositPercent: 12.5,
    occasions: 3,
    paymentSchedule: { type: 'percentage', shares: [33.34, 33.33, 33.33] },
    hidden: true,
    adminAccessOnly: true,
  };
  const service = await addService(fields);
  expect(service).toMatchObject({ ...fields, categoryName: 'Skin' });
  expect(await api.services.update({ id: service.id, bookable: false })).toEqual({
    ...service,
    bookable: false,
  });
  expect(await api.services.update({ id: service.id, depositAmount: 100_000 })).toMatchObject({
    depositAmount: 100_000,
    depositPercent: null,
  });
});

test('an employee keeps her own terms for as long as she offers the service', async () => {
  const {
    api,
    service: { id },
    employee,
    addEmployee,
  } = await createSalon();
  const bea = await addEmployee();
  const employeeTerms = [{ employeeId: employee.id, durationMinutes: 20 }];
  await api.services.update({ id, employeeTerms });
  expect(await api.services.update({ id, employeeIds: [employee.id, bea.id] })).toMatchObject({
    employeeTerms,
  });
  expect((await api.services.update({ id, employeeIds: [bea.id] })).employeeTerms).toEqual([]);
  expect((await refusal(api.services.update({ id, employeeTerms }))).fields).toMatchObject({
    'employeeTerms.0.employeeId': { rule: 'notServiceEmployee' },
  });
});

test('fields that contradict each other are refused', async () => {
  const { api, addService, employee, locationId } = await createSalon();
  const productId = (await api.products.create({ name: 'Mask', unit: 'pc' })).id;
  const local = (place, currency) => ({ locationId: place, currency, prices: { basic: 1 } });
  const schedule = (type, shares) => ({ occasions: 2, paymentSchedule: { type, shares } });
  const cases = [
    [{ prices: { basic: 0, vip: null } }, 'prices.basic', 'price'],
    [{ occasions: 0 }, 'occasions', 'tooSmall'],
    [{ depositAmount: 0 }, 'depositAmount', 'aboveZero'],
    [{ depositAmount: 500_001 }, 'depositAmount', 'depositAbovePrice'],
    [{ depositPercent: 100 }, 'depositPercent', 'depositPercent'],
    [{ depositAmount: 1, depositPercent: 1 }, 'depositAmount', 'amountOrPercent'],
    [schedule('percentage', [100]), 'paymentSchedule', 'sharePerOccasion'],
    [schedule('percentage', [50, 49.99]), 'paymentSchedule', 'sharesMakeHundred'],
    [schedule('fixed', [250_000, 200_000]), 'paymentSchedule', 'sharesMakePrice'],
    [schedule('fixed', [0.5, 499_999.5]), 'paymentSchedule.shares.0', 'amount'],
    [{ vatCategory: 'E' }, 'vatRate', 'untaxedVatRate'],
    [{ vatCategory: 'E', vatRate: 0 }, 'vatExemptionReason', 'required'],
    [{ localPrices: [local(null, 'huf')] }, 'localPrices.0.locationId', 'locationOrCurrency'],
    [
      { localPrices: [local(locationId, 'huf'), local(locationId, null)] },
      'localPrices.1.locationId',
      'listedTwice',
    ],
    [{ products: [{ productId, quantity: 0.5 }] }, 'products.0.quantity', 'wholeNumber'],
    [
      { products: [1, 2].map((quantity) => ({ productId, quantity })) },
      'products.1.productId',
      'listedTwice',
    ],
    [
      {
        processing: { startsAfterMinutes: 10, minutes: 15 },
        employeeTerms: [{ employeeId: employee.id, durationMinutes: 20 }],
      },
      'employeeTerms.0.durationMinutes',
      'processingInside',
    ],
  ];
  for (const [fields, path, rule] of cases)
    expect((await refusal(addService(fields))).fields).toMatchObject({ [path]: { rule } });
  expect((await api.services.list({})).totalCount).toBe(1);
});

test('services stand by category and then as arranged, and outlive their category', async () => {
  const { api, addService } = await createSalon();
  const names = async () => (await api.services.lookup()).data.map(({ name }) => name);
  const nails = await api.serviceCategories.create({ name: 'Nails' });
  const skin = await api.serviceCategories.create({ name: 'Skin' });
  const peel = await addService({ name: 'Peel', categoryId: skin.id });
  const facial = await addService({ name: 'Facial', categoryId: skin.id });
  await addService({ name: 'Manicure', categoryId: nails.id });
  expect(await names()).toEqual(['Manicure', 'Facial', 'Peel', 'Haircut']);

  await api.serviceCategories.arrange({ ids: [skin.id, nails.id] });
  await api.services.arrange({ ids: [peel.id, facial.id] });
  await addService({ name: 'Brows', categoryId: skin.id });
  expect(await names()).toEqual(['Peel', 'Facial', 'Brows', 'Manicure', 'Haircut']);
  expect((await api.services.list({ categoryId: skin.id })).totalCount).toBe(3);
  expect(
    (await refusal(api.serviceCategories.update({ id: nails.id, name: 'SKIN' }))).fields.name.rule,
  ).toBe('categoryExists');

  await api.serviceCategories.delete(skin);
  expect(await api.services.get(peel)).toMatchObject({ categoryId: null, categoryName: null });
});

test('a location or an employee gets and loses many services at once, and a service keeps one location', async () => {
  const { api, addService, service, employee, locationId } = await createSalon();
  const other = await addService({ name: 'Colour' });
  const both = [service.id, other.id];
  const listsOf = async (list) => (await api.services.lookup()).data.map((each) => each[list]);
  await api.services.offer({ employeeId: employee.id, remove: both });
  expect(await listsOf('employeeIds')).toEqual([[], []]);
  await api.services.offer({ employeeId: employee.id, add: both });
  expect(await listsOf('employeeIds')).toEqual([[employee.id], [employee.id]]);

  const second = await api.locations.create({
    ...place,
    name: 'Second',
    openingHours: everyDay('09:00', '17:00'),
  });
  await api.services.offer({ locationId: second.id, add: [other.id] });
  const { fields } = await refusal(api.services.offer({ locationId, remove: both }));
  expect(fields).toHaveProperty('remove');
  expect((await listsOf('locationIds')).map((ids) => ids.length)).toEqual([2, 1]);
  expect((await refusal(api.services.offer({ add: both }))).code).toBe('INVALID_INPUT');
});
