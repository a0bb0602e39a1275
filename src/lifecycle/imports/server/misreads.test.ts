import { expect, test } from 'vitest';
import { countsOf, importer } from '#test/support/imports.ts';
import { createSalon, refusal } from '#test/support/salon.ts';

const dryRun = true;
const keysOf = ({ questions }) => questions.map(({ key }) => key);
const detailsOf = ({ examples }) => examples.map(({ label, detail }) => `${label} | ${detail}`);

async function createPeople() {
  const salon = await createSalon();
  const find = async (searchText) => (await salon.api.customers.list({ searchText })).data;
  return { ...salon, find, load: importer(salon, 'customers') };
}

test('a letter for a gender is read in the language of its column, or asked about', async () => {
  const { load, find } = await createPeople();
  await load('Nombre,Sexo', 'Aa Uno,H', 'Ab Uno,M');
  await load('Név,Nem', 'Ba Uno,F', 'Bb Uno,N');
  await load('Nom,Sexe', 'Ca Uno,H', 'Cb Uno,F');
  await load('Nombre,Sexo', 'Da Uno,M', 'Db Uno,F');
  expect((await find('uno')).map(({ gender }) => gender).join()).toBe(
    'male,female,male,female,male,female,male,female',
  );
  expect(keysOf(await load('Nombre,Sexo', 'Eva Dos,M', { dryRun }))).toEqual(['gender:m']);
  await load('Név,Nem', 'Kis Dos,F', { answers: { 'gender:f': 'male' } });
  expect(await find('dos')).toMatchObject([{ gender: 'male' }]);
});

test('address books give the whole name and the mobile, and lose nobody over a detail', async () => {
  const { load } = await createPeople();
  const read = async (...lines) => detailsOf(await load(...lines, { dryRun }));
  expect([
    ...(await read(
      'Title,First Name,Last Name,Birthday,Language,Country',
      'Ms.,Eve,,0/0/00,Polish,Atlantis',
    )),
    ...(await read('Nombre,Primer apellido,Segundo apellido', 'Ana,Gil,Gil')),
    ...(await read('Name,Phone,Mobile', 'Bo,0612345678,06301112222')),
    ...(await read(
      'First Name,Phone 1 - Label,Phone 1 - Value,Phone 2 - Label,Phone 2 - Value',
      'Cy,Work Fax,+3612345678,Mobile,+36301112222',
    )),
    ...(await read('BEGIN:VCARD', 'FN:Di', 'TEL;FAX:+3612345678', 'END:VCARD')),
  ]).toEqual(['Eve | ', 'Ana Gil Gil | ', 'Bo | +36 30 111 2222', 'Cy | +36 30 111 2222', 'Di | ']);
});

test('a stray quotation mark swallows no rows', async () => {
  const { load } = await createPeople();
  const error = await refusal(load('Name,Notes', 'Al,"big', 'Bo,x', 'Cy,12" wig', 'Di,y'));
  expect([error.code, error.data]).toMatchObject([
    'IMPORT_UNREADABLE',
    { reason: 'quote', line: 2 },
  ]);
  expect(
    countsOf(await load('Name,Notes', 'Al,"""Hi"", she said', 'twice"', '"Bea" Kis,x')),
  ).toEqual([2, 0, 0, 0]);
});

test('a son is not taken for his father, nor a new surname for a new customer', async () => {
  const { load, find } = await createPeople();
  const header = 'Name,Phone,Birthday';
  const family = [header, 'Jo Doe,06301112222,1960-01-01', 'Jo Doe,06301112222,1990-01-01'];
  expect(countsOf(await load(...family))).toEqual([2, 0, 0, 0]);
  expect(countsOf(await load(...family))).toEqual([0, 0, 2, 0]);
  const grandson = await load(header, 'Jo Doe,06301112222,2020-01-01');
  expect([countsOf(grandson), keysOf(grandson)]).toEqual([[0, 0, 0, 1], ['row:2']]);

  await load('Client ID,Name,Phone', '7,Kate Old,06301113333');
  const [kate] = await find('kate');
  const later = ['Client ID,Name,Phone', '7,Kate Wed,06301113333', '8,Lily Wed,06301113333'];
  expect(keysOf(await load(...later, { dryRun }))).toEqual(['row:2']);
  expect(countsOf(await load(...later, { answers: { 'row:2': kate.id } }))).toEqual([1, 0, 1, 0]);
});

test('an export from before does not bring an erased customer back', async () => {
  const { api, customer } = await createSalon();
  const file = await api.exports.customers({});
  await api.privacy.erase(customer);
  const result = await api.imports.customers({ file });
  expect([countsOf(result), keysOf(result)]).toEqual([[0, 0, 0, 1], ['deleted']]);
});

test('a net price, another currency and the worth of the stock are not taken for the price', async () => {
  const load = importer(await createSalon(), 'products');
  for (const header of [
    'Price (excl. VAT)',
    'Preis (ohne MwSt)',
    'Ár (áfa nélkül)',
    'Price (cents)',
    'Total',
  ])
    expect(
      (await load(`Name;${header};Qty`, 'Soap;900;0', { dryRun })).columns[1].field,
    ).toBeNull();
  expect((await load('Name;Price (EUR)', 'Soap;9', { dryRun })).skipped).toMatchObject([
    { reason: expect.stringContaining('company’s currency') },
  ]);
  expect((await load('Név;Ár (Ft);ÁFA', 'Soap;900;AAM', { dryRun })).created).toBe(1);
});

test('a small duration may be hours', async () => {
  const salon = await createSalon();
  const load = importer(salon, 'services');
  const list = ['Service;Price;Duration', 'Zz a;900;1,5', 'Zz b;900;6'];
  expect((await refusal(load(...list))).code).toBe('IMPORT_UNCLEAR');
  await load(...list, { answers: { durationUnit: 'hours' } });
  await load('Servicio;Precio;Duración (horas)', 'Zz c;900;2');
  await load('Service;Price;Duration', 'Zz d;900;10', 'Zz e;900;45');
  const { data } = await salon.api.services.list({ searchText: 'zz' });
  expect(data.map(({ durationMinutes }) => durationMinutes).toSorted((a, b) => a - b)).toEqual([
    10, 45, 90, 120, 360,
  ]);
});

test('a card comes in with what is left on it, and not at all once it has ended', async () => {
  const salon = await createSalon();
  const result = await importer(salon, 'giftCards')(
    'Code;Amount;Redeemed;Status',
    'A1;5000;2 000;Active',
    'A2;5000;No;',
    'A3;5000;5000;',
    'A4;5000;Yes;',
    'A5;5000;2026-05-01;',
    'A6;5000;;Refunded',
    'A7;5000;;On hold',
  );
  expect([countsOf(result), keysOf(result)]).toEqual([[2, 0, 0, 5], ['status:onhold']]);
  await importer(salon, 'giftCards')(
    'Code;Balance;Redeemed;Active',
    'B1;1000;4000;Yes',
    'B2;1000;0;No',
  );
  const { data } = await salon.api.vouchers.list({});
  expect(Object.fromEntries(data.map(({ code, amount }) => [code, amount]))).toEqual({
    A1: 300_000,
    A2: 500_000,
    B1: 100_000,
  });
});

test('2:30 and an unknown status are asked about', async () => {
  const salon = await createSalon();
  const load = importer(salon, 'appointments');
  const list = [
    'Date;Time;Client;Service;Staff;Status',
    ...[
      '11:30-1:00;Al;Haircut;Anna;Finalizată',
      '2:30-3:00;Bo;Haircut;Anna;Seen',
      '5:30-7:00;Cy;Haircut;Anna;',
    ].map((row) => `2027-02-02;${row}`),
  ];
  expect(keysOf(await load(...list, { dryRun }))).toEqual(['dayHalf']);
  await load(...list, { answers: { dayHalf: 'pm', 'status:seen': 'completed' } });
  const { data } = await salon.api.appointments.list({
    locationId: salon.locationId,
    from: '2027-02-02',
    to: '2027-02-02',
  });
  expect(
    data.map(({ start, end, status }) => `${start.slice(11, 16)}-${end.slice(11, 16)} ${status}`),
  ).toEqual(['11:30-13:00 completed', '14:30-15:00 completed', '17:30-19:00 completed']);
  expect(
    keysOf(
      await load(
        list[0],
        '2027-02-03;05:30-06:00;Di;Haircut;Anna;',
        '2027-02-04;5:30 am;Di;Haircut;Anna;',
        { dryRun },
      ),
    ),
  ).toEqual([]);
});

test('a barcode is read without a spreadsheet’s formatting, and a rule of dashes is no product', async () => {
  const load = importer(await createSalon(), 'products');
  const lines = ['Oil;5.990.000.000.017', '----;--', 'Soap;5990000000024,0', 'Wax;AB-1.000.0'];
  expect(detailsOf(await load('Name;Barcode', ...lines, { dryRun }))).toEqual([
    'Oil | 5990000000017',
    'Soap | 5990000000024',
    'Wax | AB-1.000.0',
  ]);
});

test('a name is asked about once, however its accents are encoded', async () => {
  const load = importer(await createSalon(), 'appointments');
  const visits = ['NFC', 'NFD'].map(
    (form, day) => `Ada,${'Zoé'.normalize(form)},Haircut,2027-03-1${day},10:00`,
  );
  const keys = keysOf(await load('Customer,Employee,Service,Date,Time', ...visits, { dryRun }));
  expect(keys.filter((key) => key.startsWith('employee:'))).toHaveLength(1);
});
