import { lockBooks } from '#commerce/cash-register/server/till.ts';
import { withDefined } from '#core/collections.ts';
import { currencyOf } from '#core/country-defaults.ts';
import { AppError, invalidField, notFound } from '#core/errors.ts';
import { slugify } from '#core/text.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { billingColumns } from '#organisation/company/server/sellers.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import type { Installation } from '#platform/runtime.ts';
import { formatNumber, seriesOf } from '../rules/number-format.ts';
import type { SellerParty } from '../schemas.ts';
import type { SellerSettings, SettingsChanges } from '../settings-schemas.ts';

const settingsSubject: Subject = {
  name: 'invoiceSettings',
  message: 'INVOICE_SETTINGS',
  audience: 'invoices.view',
};

export type Seller = {
  locationId: string | null;
  isActive: boolean;
  party: SellerParty;
  homeCurrency: string;
  settings: SellerSettings;
  sealedApiKey: string | null;
};

/** The company's own comes first. One that is no longer used still has invoices to cancel. */
async function findSellers(scope: Scope): Promise<Seller[]> {
  const { defaultCurrency } = await readCompany(scope);
  const rows = await scope.db
    .selectFrom('sellers')
    .leftJoin('locations', 'locations.id', 'locationId')
    .leftJoin('invoiceSettings', 'sellerId', 'sellers.id')
    .select([...billingColumns, 'sellers.id', 'sellers.active', 'locationId'])
    .select(['locations.name as locationName', 'locations.archivedAt'])
    .select(['provider', 'numberFormat', 'paymentDays', 'footer', 'sendByEmail'])
    .select(['sealedApiKey', 'billingoBlockId'])
    .orderBy('locations.createdAt', (order) => order.asc().nullsFirst())
    .execute();
  return rows.map((row) => ({
    locationId: row.locationId,
    isActive: row.active && row.archivedAt === null,
    homeCurrency: currencyOf(row.country) ?? defaultCurrency,
    sealedApiKey: row.sealedApiKey,
    party: {
      name: row.companyName,
      taxNumber: row.taxNumber,
      vatNumber: row.vatNumber && `${row.vatCountry}${row.vatNumber}`,
      registrationNumber: row.registrationNumber,
      address: row.address,
      zip: row.zip,
      city: row.city,
      country: row.country,
      email: row.contactEmail,
      bankAccount: row.bankAccount,
    },
    settings: {
      sellerId: row.id,
      sellerName: row.companyName,
      locationName: row.locationName,
      country: row.country,
      provider: row.provider ?? 'builtIn',
      numberFormat: row.numberFormat ?? defaultFormat(row.locationName),
      paymentDays: row.paymentDays ?? 8,
      footer: row.footer,
      sendByEmail: row.sendByEmail ?? false,
      billingoBlockId: row.billingoBlockId,
      ...keyState(scope, row.sealedApiKey),
    },
  }));
}

function keyState(
  { secrets }: Scope,
  sealed: string | null,
): Pick<SellerSettings, 'hasApiKey' | 'isUnreadable'> {
  const isUnreadable = secrets.isForeign(sealed);
  return { hasApiKey: sealed !== null && !isUnreadable, isUnreadable };
}

/** A location's numbers differ from the company's, because both may be one taxpayer. */
function defaultFormat(locationName: string | null): string {
  const mark = locationName === null ? '' : `${slugify(locationName).slice(0, 12) || 'L'}-`;
  return `INV-${mark.toUpperCase()}{YYYY}-{NNNN}`.replace('--', '-');
}

export async function findSellerAt(
  scope: Scope,
  locationId: string | null,
): Promise<Seller | undefined> {
  return (await findSellers(scope))
    .filter((seller) => seller.isActive)
    .findLast((seller) => seller.locationId === locationId || seller.locationId === null);
}

export async function sellerAt(scope: Scope, locationId: string | null): Promise<Seller> {
  const seller = await findSellerAt(scope, locationId);
  if (!seller) throw new AppError('SELLER_MISSING');
  return seller;
}

/** With no id, the company's own. */
export async function readSeller(scope: Scope, sellerId: string | undefined): Promise<Seller> {
  if (!sellerId) return sellerAt(scope, null);
  const seller = (await findSellers(scope)).find(({ settings }) => settings.sellerId === sellerId);
  if (!seller) throw notFound();
  return seller;
}

/** A key sealed under another DAYBOOK_SECRET cannot be read, and has to be entered again. */
export function apiKeyOf({ secrets }: Installation, seller: Seller | undefined): string | null {
  return seller?.sealedApiKey ? secrets.tryOpen(seller.sealedApiKey) : null;
}

export async function listSettings(scope: Scope): Promise<{ data: SellerSettings[] }> {
  const active = (await findSellers(scope)).filter((seller) => seller.isActive);
  return { data: active.map((seller) => seller.settings) };
}

export async function updateSettings(
  scope: Scope,
  { sellerId, expected, apiKey, ...changes }: SettingsChanges,
): Promise<SellerSettings> {
  await lockBooks(scope);
  const seller = await readSeller(scope, sellerId);
  const before = seller.settings;
  refuseStale(before, expected);
  const settings = withDefined(before, changes);
  const sealedApiKey = apiKey ? scope.secrets.seal(apiKey) : seller.sealedApiKey;
  if (settings.provider === 'billingo') {
    if (!sealedApiKey) throw invalidField('apiKey', 'required');
    if (!settings.billingoBlockId) throw invalidField('billingoBlockId', 'required');
  }
  const twins = (await findSellers(scope)).filter(
    (other) =>
      other.settings.sellerId !== sellerId &&
      other.party.taxNumber === seller.party.taxNumber &&
      other.settings.numberFormat === changes.numberFormat,
  );
  if (twins.length > 0) throw invalidField('numberFormat', 'numberFormatInUse');
  if (settings.numberFormat !== before.numberFormat && (await spellsOldNumber(scope, settings)))
    throw invalidField('numberFormat', 'numberFormatRepeats');

  await storeSettings(scope, { ...seller, settings, sealedApiKey });
  const after = (await readSeller(scope, sellerId)).settings;
  await recordChange(scope, settingsSubject, {
    verb: 'updated',
    id: sellerId,
    before,
    after: { ...after, isKeyReplaced: apiKey ? true : undefined },
  });
  return after;
}

export async function storeSettings(scope: Scope, seller: Seller): Promise<void> {
  const { sellerName, locationName, country, hasApiKey, isUnreadable, ...settings } =
    seller.settings;
  const columns = { ...settings, sealedApiKey: seller.sealedApiKey };
  await scope.db
    .insertInto('invoiceSettings')
    .values(columns)
    .onConflict((conflict) => conflict.columns(['companyId', 'sellerId']).doUpdateSet(columns))
    .execute();
}

/** Whether a format would one day reach a number that another format has already given. */
async function spellsOldNumber(
  scope: Scope,
  { sellerId, numberFormat }: SellerSettings,
): Promise<boolean> {
  const counters = await scope.db
    .selectFrom('invoiceCounters')
    .select(['series', 'lastNumber'])
    .where('sellerId', '=', sellerId)
    .execute();
  const issued = await scope.db
    .selectFrom('invoices')
    .select(['number', 'issueDate'])
    .where('sellerId', '=', sellerId)
    .where('provider', '=', 'builtIn')
    .where('number', 'is not', null)
    .execute();
  return issued.some(({ number, issueDate }) => {
    const given =
      counters.find(({ series }) => series === seriesOf(numberFormat, issueDate))?.lastNumber ?? 0;
    return countsIn(number ?? '').some(
      (count) => count > given && formatNumber(numberFormat, issueDate, count) === number,
    );
  });
}

/** Every count that a number could hold: each tail of each run of digits. */
function countsIn(number: string): number[] {
  return (number.match(/\d+/g) ?? []).flatMap((digits) =>
    Array.from(digits, (_, from) => Number(digits.slice(from))),
  );
}
