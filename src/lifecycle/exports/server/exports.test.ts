import { expect, test } from 'vitest';
import { contentsOf, unzipped } from '#test/support/contents.ts';
import { countsOf } from '#test/support/imports.ts';
import { createInvoicingSalon } from '#test/support/invoices.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';
import { password } from '#test/support/samples.ts';

const lists = {
  customers: 'customers',
  services: 'services',
  products: 'products',
  vouchers: 'giftCards',
  leads: 'leads',
  appointments: 'appointments',
};

async function furnish() {
  const salon = await createSalon();
  const { api, customer } = salon;
  await api.customers.create({
    name: '=HYPERLINK("x")',
    phone: '+447400123456',
    notes: '- one, "two"\n+ three',
    dateOfBirth: '1990-03-04',
    gender: 'female',
    language: 'de-DE',
    status: 'blocked',
    emailConsent: true,
    billing: { companyName: '@Acme', zip: '01067', country: 'DE' },
  });
  const category = await api.serviceCategories.create({ name: 'Hair' });
  await salon.addService({
    name: 'Colour',
    categoryId: category.id,
    prices: { basic: 125_050, vip: 200_000 },
    vatRate: 0.5,
  });
  await api.products.create({
    name: 'Wax',
    unit: 'bottle',
    price: 1250,
    barcode: '0012345',
    active: false,
  });
  await api.giftCards.create({
    name: 'Gift',
    amountStart: 100_000,
    customerId: customer.id,
    validityEnd: '2028-01-02',
  });
  await api.leads.create({
    name: 'Lea',
    tags: ['a', 'b'],
    source: 'cold_call',
    status: 'lost',
    website: 'example.test',
  });
  await salon.book(tuesday('10:00'), { notes: 'Early' });
  return salon;
}

test.for(['en-US', 'hu-HU'])(
  'our own file in %s changes nothing here, and gives the same lists elsewhere',
  async (language) => {
    const [from, to] = [await furnish(), await createSalon()];
    await to.api.customers.delete(to.customer);
    const withoutIds = async (file) => (await file.text()).replaceAll(/[\da-f-]{36}/g, '');
    const client = (salon) => salon.client({ token: salon.token, language });
    for (const [list, kind] of Object.entries(lists)) {
      const file = await client(from).exports[list]({});
      const again = await from.api.imports[kind]({ file });
      expect([list, ...countsOf(again)]).toEqual([list, 0, 0, again.totalRows, 0]);
      await to.api.imports[kind]({ file });
      expect(await withoutIds(await client(to).exports[list]({}))).toBe(await withoutIds(file));
    }
  },
);

test('no cell runs as a formula, and a workbook imports again unchanged', async () => {
  const { api } = await furnish();
  const text = await (await api.exports.customers({ status: 'blocked' })).text();
  expect(text.split('\r\n')[1]).toMatch(
    /^"'=HYPERLINK\(""x""\)",,'\+447400123456,.*"'- one.*,'@Acme,/s,
  );
  expect(text).not.toContain('Szűcs');
  const file = await api.exports.customers({ format: 'xlsx' });
  expect((await unzipped(file))['xl/worksheets/sheet1.xml']).not.toContain('<f>');
  expect(countsOf(await api.imports.customers({ file }))).toEqual([0, 0, 2, 0]);
});

test('an export shows no more than the screen does', async () => {
  const salon = await furnish();
  const rights = ['customers.view', 'customers.export', 'calendar.view', 'calendar.export'];
  const { api } = await salon.signInWith(rights);
  for (const list of ['customers', 'appointments']) {
    const text = await (await api.exports[list]({})).text();
    expect([text.includes('Szűcs'), text.includes(salon.customer.email)]).toEqual([true, false]);
  }
  const own = await salon.signInWith([...rights, 'finance.export'], { ownCalendarOnly: true });
  expect(await (await own.api.exports.appointments({})).text()).not.toContain('Szűcs');
  expect(await (await api.exports.appointments({ from: '2027-03-03' })).text()).not.toContain(
    'Szűcs',
  );
  expect((await refusal(own.api.exports.invoices({}))).data.right).toBe('invoices.view');
});

test('the archive has every table and no secret, and deleting the company leaves nothing of it', async () => {
  const [salon, other] = [await createInvoicingSalon(), await createSalon()];
  const { api } = salon;
  const { number } = await salon.invoice();
  await salon.bookOnline(tuesday('10:00'));
  await salon.mailsTo(salon.email);
  expect(await (await api.exports.invoices({})).text()).toContain(
    `${number},Invoice,Paid,Őri Szűcs Győző,2027-03-01`,
  );

  const held = await contentsOf(salon);
  const files = await unzipped(await api.exports.company());
  const manifest = JSON.parse(files['manifest.json']);
  const counts = Object.entries(held)
    .filter(([table]) => table !== 'sessions')
    .map(([table, rows]) => [table, rows.split('\n').length]);
  expect(manifest).toMatchObject({
    format: 'daybook-company',
    version: 1,
    company: { name: salon.companyName },
    tables: Object.fromEntries(counts),
  });
  expect(JSON.parse(files['data/invoices.jsonl'])).toMatchObject({
    number,
    buyer: { city: 'Győr' },
    gross: 250_000,
  });
  expect(JSON.parse(files['data/messages.jsonl'].split('\n')[0]).content.text).toContain(
    'Gina Guest',
  );
  expect(Object.values(files).join()).not.toMatch(/argon2|_hash|sealed_/);

  const before = await contentsOf(other);
  const deletion = { name: salon.companyName, currentPassword: password };
  expect(
    (await refusal(api.exports.deleteCompany({ ...deletion, name: 'Salon' }))).fields,
  ).toHaveProperty('name');
  expect(
    (await refusal(api.exports.deleteCompany({ ...deletion, currentPassword: 'x' }))).fields,
  ).toHaveProperty('currentPassword');
  await api.exports.deleteCompany(deletion);
  expect([await contentsOf(salon), await contentsOf(other)]).toEqual([{}, before]);
  expect((await refusal(api.auth.session())).code).toBe('UNAUTHORIZED');
  expect((await refusal(salon.guest.booking.company({ slug: salon.slug }))).code).toBe(
    'COMPANY_NOT_FOUND',
  );
});
