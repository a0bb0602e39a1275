import { sql } from 'kysely';
import { findProducts } from '#catalogue/products/server/read-products.ts';
import { priceTypesOf } from '#catalogue/services/rules/terms.ts';
import { findServices } from '#catalogue/services/server/read-services.ts';
import { tillAt } from '#commerce/cash-register/server/till.ts';
import { codeKey } from '#commerce/vouchers/rules/codes.ts';
import { findVouchers, timesIssued } from '#commerce/vouchers/server/read-vouchers.ts';
import { addressOf } from '#core/address.ts';
import { unique } from '#core/collections.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { findRevenueTypes } from '#organisation/company/server/revenue-types.ts';
import { billingAt } from '#organisation/company/server/sellers.ts';
import { alphabetical, matchesSearch } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Offer, OfferQuery, TillInfo } from '../schemas.ts';
import { productPrice, servicePrice } from './load-lines.ts';

const mostOfAKind = 25;

/** What the till's search finds: services, products, and vouchers that wait to be sold. */
export async function findOffers(scope: Scope, query: OfferQuery): Promise<{ data: Offer[] }> {
  const till = await tillAt(scope, query);
  const market = { ...till, defaultCurrency: (await readCompany(scope)).defaultCurrency };
  const text = query.searchText.trim();
  const matching = async (
    table: 'services' | 'products',
    only = sql<boolean>`true`,
  ): Promise<string[]> => {
    const rows = await scope.db
      .selectFrom(table)
      .select('id')
      .where(matchesSearch('searchText', text))
      .where(only)
      .where('active', '=', true)
      .where('archivedAt', 'is', null)
      .orderBy(alphabetical('name'))
      .limit(mostOfAKind)
      .execute();
    return rows.map(({ id }) => id);
  };
  const isHere = sql<boolean>`id in (select service_id from service_locations where location_id = ${till.locationId})`;
  const services = await findServices(scope, await matching('services', isHere));
  const products = await findProducts(scope, await matching('products'));
  const vouchers = await findVouchers(
    scope,
    sql`(kind = 'giftCard' or price > 0) and active and currency = ${till.currency}
      and (${matchesSearch('searchText', text)} or code_key = ${codeKey(text)}) and ${timesIssued} = 0`,
    { today: till.today, limit: mostOfAKind },
  );
  const plain = { detail: null, priceType: null, unit: 'pc', isExact: false } as const;
  return {
    data: [
      ...services.flatMap((service) =>
        priceTypesOf(service).map((priceType): Offer => ({
          ...plain,
          kind: 'service',
          id: service.id,
          name: service.name,
          priceType,
          price: servicePrice(service, market, { priceType }),
        })),
      ),
      ...products.map((product): Offer => ({
        ...plain,
        kind: 'product',
        id: product.id,
        name: product.name,
        unit: product.unit,
        detail: product.barcode,
        price: productPrice(product, market),
        isExact: product.barcode === text,
      })),
      ...vouchers
        .filter(({ status }) => status === 'unsold')
        .map(({ id, name, price, code }): Offer => ({
          ...plain,
          kind: 'voucher',
          id,
          name,
          price,
          detail: code.slice(-4),
          isExact: codeKey(code) === codeKey(text),
        })),
    ],
  };
}

/** What the sale dialog and a receipt need to know of a location. */
export async function readTill(
  scope: Scope,
  { locationId }: { locationId: string },
): Promise<TillInfo> {
  const { location, currency } = await tillAt(scope, { locationId });
  const company = await readCompany(scope);
  const seller = await billingAt(scope, locationId);
  const employees = await scope.db
    .selectFrom('employees')
    .select(['id', 'name'])
    .where('active', '=', true)
    .where('archivedAt', 'is', null)
    .orderBy(alphabetical('name'))
    .execute();
  const head = [company.name, seller?.companyName, location.name, addressOf(location)];
  return {
    currency,
    currencies: unique([...location.currencies, currency]),
    discountPercent: location.discountBase,
    employees,
    revenueTypes: await findRevenueTypes(scope),
    issuer: unique(head.filter((line) => line !== undefined)),
    taxNumber: seller?.taxNumber ?? null,
    registrationNumber: seller?.registrationNumber ?? null,
  };
}
