import sharp from 'sharp';
import { expect, test } from 'vitest';
import { createSalon, refusal } from '#test/support/salon.ts';
import { billing } from '#test/support/samples.ts';

test('contact details are tidied', async () => {
  const { api } = await createSalon();
  expect(
    await api.company.update({ phone: '06 30 123 4567', website: 'example.com' }),
  ).toMatchObject({
    phone: '+36301234567',
    website: 'https://example.com',
  });
  expect(await api.company.update({ phone: '', website: '' })).toMatchObject({
    phone: null,
    website: null,
  });
});

test.each([
  [{ website: 'javascript:alert(1)' }, 'website', 'website'],
  [{ languages: [] }, 'languages', 'tooFew'],
  [{ languages: ['hu-HU'] }, 'defaultLanguage', 'notInList'],
  [{ currencies: ['eur'] }, 'defaultCurrency', 'notInList'],
  [{ vatCategory: 'E' }, 'baseVat', 'untaxedVatRate'],
  [{ vatCategory: 'E', baseVat: 0 }, 'vatExemptionReason', 'required'],
  [{ vatCategory: 'S', baseVat: 0 }, 'baseVat', 'standardVatRate'],
])('%j names its fault and changes nothing', async (fields, path, rule) => {
  const { api } = await createSalon();
  const before = await api.company.get();
  expect((await refusal(api.company.update({ hidden: true, ...fields }))).fields).toMatchObject({
    [path]: { rule },
  });
  expect(await api.company.get()).toEqual(before);
});

test('the VAT category follows the rate unless it is chosen', async () => {
  const { api } = await createSalon();
  expect((await api.company.get()).vatCategory).toBe('S');
  expect((await api.company.update({ baseVat: 0 })).vatCategory).toBe('Z');
  await api.company.update({ vatCategory: 'E', vatExemptionReason: 'AAM' });
  expect(await api.company.update({ hidden: true })).toMatchObject({
    vatCategory: 'E',
    vatExemptionReason: 'AAM',
  });
  expect(await api.company.update({ baseVat: 5 })).toMatchObject({
    vatCategory: 'S',
    vatExemptionReason: null,
  });
});

test('a location’s languages and currencies stay among the company’s', async () => {
  const { api, locationId: id, addLocation } = await createSalon();
  expect((await refusal(api.locations.update({ id, currencies: ['eur'] }))).fields).toMatchObject({
    currencies: { rule: 'notOfCompany' },
  });
  expect((await refusal(addLocation({ languages: ['de-DE'] }))).fields).toMatchObject({
    languages: { rule: 'notOfCompany' },
  });

  await api.company.update({ languages: ['en-US', 'hu-HU', 'de-DE'], defaultCurrency: 'eur' });
  expect((await addLocation()).currencies).toEqual(['huf', 'eur']);
  await api.locations.update({ id, languages: ['hu-HU', 'de-DE'] });
  await api.company.update({ languages: ['en-US', 'hu-HU'], currencies: ['eur'] });
  expect(await api.locations.get({ id })).toMatchObject({
    languages: ['hu-HU'],
    currencies: ['eur'],
  });
});

test('everyone reads the billing data, and only the right changes it', async () => {
  const salon = await createSalon();
  const { api } = await salon.signInWith([]);
  expect(await api.company.billing()).toEqual({ billing: null });
  expect((await refusal(api.company.saveBilling(billing))).code).toBe('FORBIDDEN');
  await salon.api.company.saveBilling(billing);
  await salon.api.company.saveBilling({ ...billing, vatCountry: 'hu', vatNumber: 'HU 1234 5676' });
  expect((await api.company.billing()).billing).toMatchObject({
    ...billing,
    vatCountry: 'HU',
    vatNumber: '12345676',
  });

  const stale = { ...billing, vatNumber: null, expected: { vatNumber: null } };
  expect((await refusal(salon.api.company.saveBilling(stale))).code).toBe('STALE_RECORD');
  const mistyped = { ...billing, taxNumber: '12345678-2-42' };
  expect((await refusal(salon.api.company.saveBilling(mistyped))).fields).toMatchObject({
    taxNumber: { rule: 'hungarianTaxNumber' },
  });
});

test('a location bills in its own name until that is switched off', async () => {
  const { api, locationId: id } = await createSalon();
  const incomplete = { id, billing: { ...billing, country: 'AT', taxNumber: '' } };
  expect((await refusal(api.locations.update(incomplete))).fields).toMatchObject({
    'billing.taxNumber': { rule: 'required' },
  });
  await api.locations.update({ id, billing });
  expect((await api.locations.update({ id, name: 'Renamed' })).billing).toMatchObject(billing);
  expect(await api.company.billing()).toEqual({ billing: null });
  expect((await api.locations.update({ id, billing: null })).billing).toBeNull();
});

test('revenue types are added, renamed and deleted, and the built-in ones stay', async () => {
  const { api } = await createSalon();
  const rent = await api.company.createRevenueType({ name: 'Rent' });
  expect((await refusal(api.company.createRevenueType({ name: 'rent' }))).fields).toMatchObject({
    name: { rule: 'listedTwice' },
  });
  const labels = async () =>
    (await api.company.revenueTypes()).data.map(({ key, name }) => name ?? key);
  const [cash] = (await api.company.revenueTypes()).data;
  await api.company.renameRevenueType({ id: cash.id, name: 'Till' });
  expect((await refusal(api.company.deleteRevenueType(cash))).code).toBe('REVENUE_TYPE_BUILT_IN');
  const builtIn = ['Till', 'card', 'voucher', 'other', 'forfeitedDeposit', 'expiredGiftCard'];
  expect(await labels()).toEqual([...builtIn, 'Rent']);
  await api.company.deleteRevenueType(rent);
  expect(await labels()).toEqual(builtIn);
});

test('a replaced or removed logo or photo leaves no file behind', async () => {
  const { api, inScope, locationId: id } = await createSalon();
  const picture = sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } });
  const file = new File([await picture.png().toBuffer()], 'logo.png');
  const stored = async () =>
    new Set(
      (await inScope(({ db }) => db.selectFrom('files').select('id').execute())).map(
        (row) => row.id,
      ),
    );
  await api.company.uploadLogo({ file });
  await api.locations.uploadPhoto({ id, file });
  const { logoId } = await api.company.uploadLogo({ file });
  const { imageId } = await api.locations.uploadPhoto({ id, file });
  expect(await stored()).toEqual(new Set([logoId, imageId]));
  await api.company.deleteLogo();
  await api.locations.deletePhoto({ id });
  expect(await stored()).toEqual(new Set());
});
