import { expect, test } from 'vitest';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';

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
