import { randomBytes } from 'node:crypto';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { spreadsheetFile } from '#platform/documents/spreadsheet.ts';
import { countsOf, csv, freshaClients, importer } from '#test/support/imports.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';

async function createImport() {
  const salon = await createSalon();
  const find = async (searchText) => (await salon.api.customers.list({ searchText })).data;
  return { ...salon, find, load: importer(salon, 'customers') };
}

test('a Fresha list comes in whole, a dry run writes nothing, and a second time changes nothing', async () => {
  const { api, load, find, mailsTo } = await createImport();
  const preview = await load(...freshaClients, { dryRun: true });
  expect(preview).toMatchObject({
    format: 'fresha',
    status: 'preview',
    id: null,
    created: 2,
    skipped: [],
  });
  expect([await find('petra'), (await api.imports.list({})).totalCount]).toEqual([[], 0]);

  expect(await load(...freshaClients)).toMatchObject({ status: 'done', created: 2, updated: 0 });
  const [petra] = await find('petra');
  expect(petra).toMatchObject({
    name: 'Petra Molnár',
    phone: '+36205550101',
    gender: 'female',
    dateOfBirth: '1988-03-07',
    emailConsent: true,
    smsConsent: false,
    alert: 'Nickel',
    notes: 'Likes tea, no sugar\nReferral Source: Walk-In',
    billing: { address: 'Fő utca 2., 3/4', city: 'Győr', zip: '9021' },
    createdAt: '2023-03-15T11:00:00.000Z',
  });
  expect(await find('baker')).toMatchObject([
    { phone: '+447400123456', status: 'blocked', notes: 'Block Reason: Rude' },
  ]);

  const edited = await api.customers.update({
    id: petra.id,
    phone: '+36209990000',
    emailConsent: false,
  });
  expect(countsOf(await load(...freshaClients))).toEqual([0, 0, 2, 0]);
  expect([await find('petra'), await mailsTo('petra@example.test')]).toEqual([[edited], []]);
});

test('however a list was saved, it gives the same customers', async () => {
  const { api } = await createImport();
  const outlook =
    'Utónév;Vezetéknév;Elektronikus levélcím;Mobiltelefon\r\nŐrs;Tűz;ors@example.test;06 20 555 0101\r\n';
  const files = [
    iconv.encode(outlook, 'windows-1250'),
    iconv.encode(outlook.replaceAll(';', '\t'), 'utf-16le', { addBOM: true }),
    '\uFEFFÜgyfeleink 2027\n\nNÉV,e-mail,TELEFON\n\nTűz Őrs,ORS@example.test,6205550101\nÖsszesen: 1,,\n',
    'Name,Given Name,Family Name,E-mail 1 - Value,Phone 1 - Value\nTűz Őrs,Őrs,Tűz,ors@example.test ::: b@example.test,+36 20 555 0101',
    'BEGIN:VCARD\nVERSION:2.1\nFN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:T=C5=B1z =C5=90rs\nTEL;CELL:06205550101\nEMAIL:ors@exa\n mple.test\nEND:VCARD',
    await spreadsheetFile('list', 'xlsx', [
      ['Kunden'],
      ['Name', 'E-Mail', 'Handy'],
      ['Tűz Őrs', 'ors@example.test', 205_550_101],
    ]),
  ];
  for (const content of files) {
    const { examples } = await api.imports.customers({
      file: new File([content], 'list'),
      dryRun: true,
    });
    expect(examples).toMatchObject([
      { label: 'Tűz Őrs', detail: '+36 20 555 0101 · ors@example.test' },
    ]);
  }
});

test('every row is accounted for by its line, and the skipped ones can be corrected and imported', async () => {
  const { api, load, find } = await createImport();
  const result = await load(
    'Name,Email,Birthday,Notes',
    'Ada,ada@example.test,--03-07,"two',
    'lines"',
    'Bob,bob@,,',
    '',
    ',cy@example.test,,',
    'Ada,ada@example.test,,again',
    'Dee,,2100-01-01,',
    'Eve,,,one,two',
    'Total,5,,',
  );
  expect(result.skipped).toEqual([
    { row: 4, reason: 'Email: “bob@” is not an email address.' },
    { row: 6, reason: 'Name: this is empty.' },
    { row: 7, reason: 'This is the same as row 2.' },
    { row: 8, reason: 'Birthday: “2100-01-01” is in the future.' },
    { row: 9, reason: expect.stringContaining('more cells') },
    { row: 10, reason: 'This is a total.' },
  ]);
  expect([result.totalRows, result.created, result.remarks.length]).toEqual([7, 1, 1]);
  expect(await find('ada')).toMatchObject([
    { notes: 'two\nlines\nBirthday: 03-07', dateOfBirth: null, emailConsent: false },
  ]);

  const report = await (await api.imports.skipped({ id: result.id })).text();
  await load(report.replaceAll('bob@', 'bob@example.test'));
  expect(await find('bob')).toMatchObject([{ email: 'bob@example.test' }]);
});

test('03/04 is asked about, unless another row shows the order', async () => {
  const { load, find } = await createImport();
  const lines = ['Name,Date of birth', 'Ada,03/04/1990'];
  const { code, data } = await refusal(load(...lines));
  expect([code, data.question]).toEqual(['IMPORT_UNCLEAR', 'Which date is 03/04/1990?']);
  expect(data.questions[0].options).toEqual([
    { value: 'dmy', label: 'April 3, 1990' },
    { value: 'mdy', label: 'March 4, 1990' },
  ]);
  await load(...lines, { answers: { dateOrder: 'mdy' } });
  await load('Name,Date of birth', 'Bob,03/04/1990', 'Cy,25/12/1990');
  expect([await find('ada'), await find('bob')]).toMatchObject([
    [{ dateOfBirth: '1990-03-04' }],
    [{ dateOfBirth: '1990-04-03' }],
  ]);
});

test('a known customer is filled in and never cleared, a relative is new, and a namesake is asked about', async () => {
  const { api, load, find, customer } = await createImport();
  const result = await load(
    'Name,Phone,Email,Notes,Accepts marketing',
    'Győző Szűcs,06301234567,,Tall,yes',
    'Szűcs Lili,06301234567,,,',
  );
  expect(countsOf(result)).toEqual([1, 1, 0, 0]);
  expect(await api.customers.get(customer)).toEqual({ ...customer, notes: 'Tall' });

  const twin = await api.customers.create({ name: 'Szűcs Lili', email: 'lili@example.test' });
  const lines = ['Name,Notes', 'Szűcs Lili,Which?'];
  expect((await load(...lines)).skipped).toEqual([
    { row: 2, reason: 'This needs an answer: Who is Szűcs Lili in row 2?' },
  ]);
  await load(...lines, { answers: { 'row:2': twin.id } });
  expect((await find('lili')).filter(({ notes }) => notes).map(({ id }) => id)).toEqual([twin.id]);
});

test('unknown headers are mapped by hand', async () => {
  const { load, find } = await createImport();
  const lines = ['Who,Reach', 'Ada,ada@example.test'];
  expect((await refusal(load(...lines))).data).toMatchObject({
    reason: 'columns',
    missingFields: ['name'],
  });
  expect((await refusal(load(...lines, { mapping: { Whom: 'name' } }))).fields.mapping.rule).toBe(
    'unknownColumn',
  );
  await load(...lines, { mapping: { Who: 'name', Reach: 'email' } });
  expect(await find('ada')).toMatchObject([{ email: 'ada@example.test' }]);
});

test('a file beyond the limits, or of another kind, is refused with its cause', async () => {
  const { api } = await createImport();
  const bomb = Buffer.from(zipSync({ 'xl/workbook.xml': randomBytes(300_000) }));
  bomb.writeUInt32LE(250 * 2 ** 20, bomb.lastIndexOf('PK\u0001\u0002') + 24);
  const reasons = [];
  for (const content of [
    'x'.repeat(20 * 2 ** 20 + 1),
    bomb,
    'PK\u0003\u0004 cut',
    '%PDF-1.7',
    'Name\n',
    'Name\nAda\n"Bob',
  ]) {
    const { code, data } = await refusal(
      api.imports.customers({ file: new File([content], 'list.csv') }),
    );
    reasons.push(`${code} ${data.reason}`);
  }
  expect(reasons).toEqual([
    'IMPORT_TOO_LARGE bytes',
    'IMPORT_TOO_LARGE unpacked',
    ...['workbook', 'type', 'empty', 'quote'].map((reason) => `IMPORT_UNREADABLE ${reason}`),
  ]);
});

test('above 5,000 rows the answer is 202, one import runs at a time, and a job finishes it', async () => {
  const { api, token, listen, runtime, load } = await createImport();
  const body = new FormData();
  body.set(
    'file',
    csv(
      'Name,Email',
      ...Array.from({ length: 5001 }, (_, index) => (index < 450 ? `Person ${index},` : ',x')),
    ),
  );
  const response = await fetch(`${await listen()}/api/v1/imports/customers`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body,
  });
  const { id, status } = await response.json();
  expect([response.status, status, (await refusal(load('Name', 'Ada'))).code]).toEqual([
    202,
    'running',
    'IMPORT_BUSY',
  ]);
  await runtime.jobs.runDue(runtime);
  expect(await api.imports.get({ id })).toMatchObject({
    status: 'done',
    created: 450,
    skippedCount: 4551,
  });
  expect((await api.customers.list({})).totalCount).toBe(451);
});

test('an import is undone while its records are untouched, and can then be made again', async () => {
  const { api, load, find, customer, book } = await createImport();
  const lines = ['Name,Phone,Notes', 'Szűcs Győző,06301234567,Tall', 'Ada,,', 'Bob,,'];
  const first = await load(...lines);
  expect((await api.imports.undo(first)).status).toBe('undone');
  expect(await find('')).toEqual([customer]);

  const second = await load(...lines);
  expect(countsOf(second)).toEqual([2, 1, 0, 0]);
  const [[ada], [bob]] = [await find('ada'), await find('bob')];
  await book(tuesday('10:00'), { customerId: ada.id });
  await api.customers.delete(bob);
  expect(await refusal(api.imports.undo(second))).toMatchObject({
    code: 'IMPORT_TOUCHED',
    data: { total: 2, names: 'Ada, Bob' },
  });
  expect((await load(...lines)).skipped).toMatchObject([
    { row: 4, reason: expect.stringContaining('deleted since') },
  ]);
  expect(countsOf(await load(...lines, { answers: { deleted: 'add' } }))).toEqual([1, 0, 2, 0]);
});

test('importing takes every right that it uses, and so does reading its report', async () => {
  const salon = await createImport();
  const { id } = await salon.load('Name', 'Ada');
  const colleague = await salon.signInWith([
    'customers.view',
    'customers.create',
    'customers.edit',
  ]);
  for (const call of [
    importer(colleague, 'customers')('Name', 'Bob'),
    colleague.api.imports.get({ id }),
    colleague.api.imports.undo({ id }),
  ].map(refusal))
    expect((await call).data.right).toBe('customers.contactDetails');
  expect((await colleague.api.imports.list({})).totalCount).toBe(0);
});
