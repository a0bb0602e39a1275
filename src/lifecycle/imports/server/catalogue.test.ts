import { expect, test } from 'vitest';
import { countsOf, importer } from '#test/support/imports.ts';
import { createSalon, refusal } from '#test/support/salon.ts';
import { createTill } from '#test/support/till.ts';

test('a price list with semicolons, quotes and a decimal comma', async () => {
  const salon = await createSalon();
  const { columns } = await importer(salon, 'products')('Név;Ár', '"Sampon; 250 ml";12,50');
  expect(columns).toHaveLength(2);
  expect((await salon.api.products.list({})).data).toMatchObject([
    { name: 'Sampon; 250 ml', price: 1250, vatRate: 27 },
  ]);
});

test('a product with no price is remarked on', async () => {
  const { remarks } = await importer(await createSalon(), 'products')(
    'Name,Price',
    'Foil,n/a',
    'Cap,0',
  );
  expect(remarks).toEqual([{ row: 2, reason: 'It has no price, so it comes in at 0.' }]);
});

test('services get their categories, a known one its new price, and undoing takes both back', async () => {
  const salon = await createSalon();
  const { api } = salon;
  const load = importer(salon, 'services');
  const lines = [
    'Service ID,Service Name,Retail Price,Duration,Category Name,Description',
    '1,Haircut,"6,500",30min,,',
    '2,Cut,9000,1h 10min,Women,With a wash',
    '3,Cut,5000,45min,Men,',
    '4,Advice,0,15min,Free,',
    '5,Colour,$90,1h,Women,',
  ];
  const result = await load(...lines);
  expect(result).toMatchObject({
    format: 'fresha',
    created: 2,
    updated: 1,
    additions: { categories: 2 },
  });
  expect(result.skipped.map(({ reason }) => reason)).toEqual([
    'Price: Enter a price above 0.',
    'Retail Price: “$90” is not an amount in the company’s currency.',
  ]);
  expect((await api.services.list({})).data).toMatchObject([
    {
      name: 'Cut',
      categoryName: 'Women',
      durationMinutes: 70,
      descriptions: { 'en-US': 'With a wash' },
    },
    { name: 'Cut', categoryName: 'Men', employeeIds: expect.arrayContaining([salon.employee.id]) },
    { name: 'Haircut', prices: { basic: 650_000 } },
  ]);
  expect(countsOf(await load(...lines))).toEqual([0, 0, 3, 2]);

  await api.imports.undo(result);
  expect([(await api.services.list({})).data, (await api.serviceCategories.list()).data]).toEqual([
    [salon.service],
    [],
  ]);
});

test('Square items come with their variations, taxes and opening stock, which is never added twice', async () => {
  const salon = await createSalon();
  const { api, locationId } = salon;
  const second = await salon.addLocation();
  const load = importer(salon, 'products');
  const lines = [
    'Token,Item Name,Variation Name,SKU,Price,Default Unit Cost,Current Quantity Old Shop,Current Quantity Second,Tax - VAT (27%),Tax - Low (5%)',
    'A,Wax,Regular,5901,4500.00,2000.00,3,2,Y,N',
    'B,Oil,Large,5902,variable,,-1,,N,Y',
  ];
  expect((await refusal(load(...lines))).data.questions).toMatchObject([{ key: 'stock' }]);
  const answers = { stock: 'enable', 'location:Old Shop': locationId };
  const result = await load(...lines, { answers });
  expect(result).toMatchObject({ format: 'square', created: 2, remarks: [{ row: 3 }, { row: 3 }] });
  expect((await api.products.list({})).data).toMatchObject([
    { name: 'Oil – Large', price: 0, active: false, vatRate: 5 },
    { name: 'Wax', price: 450_000, barcode: '5901', vatRate: 27, stockable: true },
  ]);
  expect(countsOf(await load(...lines, { answers }))).toEqual([0, 0, 2, 0]);
  const wax = async (id) => (await api.stock.levels({ locationId: id, searchText: 'wax' })).data;
  expect([await wax(locationId), await wax(second.id)]).toMatchObject([
    [{ quantity: 3, value: 600_000 }],
    [{ quantity: 2 }],
  ]);

  await api.imports.undo(result);
  expect([
    (await api.products.list({})).totalCount,
    (await api.imports.get(result)).remarks.length,
  ]).toEqual([0, 2]);
});

test('a gift card keeps its code and balance, pays at the till, and is never topped up by a file', async () => {
  const till = await createTill();
  const { api, customer } = till;
  await api.vouchers.saveSettings({ validityMonths: 12 });
  const load = importer(till, 'giftCards');
  const header = 'Kód;Egyenleg;Lejárat;Tulajdonos';
  const undone = await load(header, 'A-17;1;;Szűcs Győző');
  await api.imports.undo(undone);

  const result = await load(
    header,
    'A-17;12.500 Ft;;Szűcs Győző',
    'B-2;3000;2028.01.31.;Stranger',
    'C-3;0;;',
  );
  expect(result).toMatchObject({ created: 2, skipped: [{ row: 4 }] });
  expect((await api.giftCards.list({ sortBy: 'newest' })).data).toMatchObject([
    { code: 'B-2', amount: 300_000, validityEnd: '2028-01-31', ownerName: 'Stranger' },
    { code: 'A-17', amount: 1_250_000, validityEnd: null, customerId: customer.id },
  ]);
  await till.sell([await till.item(2500)], [{ method: 'voucher', code: 'A-17', amount: 250_000 }]);
  expect(countsOf(await load(header, 'A-17;12500;;', 'B-2;9000;;'))).toEqual([0, 0, 1, 1]);
  expect([
    await till.outstanding('giftCards'),
    (await refusal(api.imports.undo(result))).code,
  ]).toEqual([13_000, 'IMPORT_TOUCHED']);
});

test('leads keep what has no field in their notes', async () => {
  const salon = await createSalon();
  const load = importer(salon, 'leads');
  const lines = [
    'Prénom;Nom;Courriel;Société;Origine;Statut',
    'Marie;Dupont;marie@example.test;Acme;Salon du mariage;Contacté',
  ];
  const result = await load(...lines);
  expect((await salon.api.leads.list({})).data).toMatchObject([
    {
      name: 'Marie Dupont',
      companyName: 'Acme',
      source: 'other',
      status: 'contacted',
      notes: 'Origine: Salon du mariage',
      emailConsent: false,
    },
  ]);
  expect(countsOf(await load(...lines))).toEqual([0, 0, 1, 0]);
  await salon.api.imports.undo(result);
  expect((await salon.api.leads.list({})).totalCount).toBe(0);
});
