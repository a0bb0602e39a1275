import { expect, test } from 'vitest';
import { createSalon, refusal } from '#test/support/salon.ts';

const shampoo = { name: 'Sampon, színvédő', unit: 'bottle', price: 490_000 };

test('a product needs a name and a unit, and a change leaves its other fields alone', async () => {
  const { api, locationId } = await createSalon();
  expect(Object.keys((await refusal(api.products.create({}))).fields)).toEqual(['name', 'unit']);
  const fields = {
    ...shampoo,
    content: { quantity: 0.5, unit: 'l' },
    localPrices: [{ locationId, currency: 'eur', price: 1300 }],
  };
  const product = await api.products.create(fields);
  expect(product).toMatchObject({ ...fields, vatRate: 27, stockable: true, webshop: false });
  expect(await api.products.update({ id: product.id, webshop: true })).toEqual({
    ...product,
    webshop: true,
  });
});

test('a barcode belongs to one product, and is searched with the name', async () => {
  const { api } = await createSalon();
  const product = await api.products.create({ ...shampoo, barcode: '2000000000015' });
  const twin = { name: 'Twin', unit: 'pc', barcode: product.barcode };
  expect((await refusal(api.products.create(twin))).fields.barcode.rule).toBe('barcodeInUse');
  await api.products.create({ ...twin, barcode: '' });
  for (const searchText of ['SZINVEDO', '2000000000015'])
    expect((await api.products.list({ searchText })).data).toEqual([product]);
  await api.products.delete(product);
  expect((await api.products.create(twin)).barcode).toBe(twin.barcode);
});

test('the unit that a service measures in cannot change under it', async () => {
  const { api, addService } = await createSalon();
  const { id } = await api.products.create({ ...shampoo, content: { quantity: 500, unit: 'ml' } });
  const wash = await addService({ name: 'Wash', products: [{ productId: id, quantity: 12.5 }] });
  expect(await refusal(api.products.update({ id, content: null }))).toMatchObject({
    code: 'PRODUCT_UNIT_IN_USE',
    data: { names: 'Wash' },
  });
  await api.products.update({ id, content: { quantity: 1000, unit: 'ml' } });
  await api.products.delete({ id });
  expect((await api.services.get(wash)).products).toEqual([]);
});
