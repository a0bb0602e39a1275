import { sql } from 'kysely';
import type { Product } from '#catalogue/products/schemas.ts';
import { findProducts } from '#catalogue/products/server/read-products.ts';
import { findResources } from '#catalogue/resources/server/read-resources.ts';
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
import { requireKnown } from '#platform/operations/known-ids.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Offer, OfferQuery, SuggestionQuery, TillInfo } from '../schemas.ts';
import { type Market, productPrice, servicePrice } from './load-lines.ts';

const mostOfAKind = 25;

/** What the till's search finds: services, products, and vouchers that wait to be sold. */
export async function findOffers(scope: Scope, query: OfferQuery): Promise<{ data: Offer[] }> {
  const market = await marketAt(scope, query);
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
  const isHere = sql<boolean>`id in (select service_id from service_locations where location_id = ${market.locationId})`;
  const services = await findServices(scope, await matching('services', isHere));
  const products = await findProducts(scope, await matching('products'));
  const vouchers = await findVouchers(
    scope,
    sql`(kind = 'giftCard' or price > 0) and active and currency = ${market.currency}
      and (${matchesSearch('searchText', text)} or code_key = ${codeKey(text)}) and ${timesIssued} = 0`,
    { today: market.today, limit: mostOfAKind },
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
      ...products.map((product) => productOffer(product, market, product.barcode === text)),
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

/** The products that go with the resources of these services, if they are for sale. */
export async function findSuggestions(
  scope: Scope,
  query: SuggestionQuery,
): Promise<{ data: Offer[] }> {
  const market = await marketAt(scope, query);
  const services = await findServices(scope, query.serviceIds);
  // One that is missing may only have been deleted since it was booked.
  for (const serviceId of query.serviceIds)
    if (!services.some(({ id }) => id === serviceId)) await requireKnown(scope, { serviceId });
  const needs = services.flatMap(({ resources }) => resources);
  const resources = await findResources(
    scope,
    needs.map(({ resourceId }) => resourceId),
  );
  const products = await findProducts(
    scope,
    unique(resources.flatMap(({ productIds }) => productIds)),
  );
  return {
    data: products
      .filter(({ active }) => active)
      .map((product) => productOffer(product, market, false))
      .filter(({ price }) => price),
  };
}

async function marketAt(
  scope: Scope,
  query: Omit<OfferQuery, 'searchText'>,
): Promise<Market & { today: string }> {
  const till = await tillAt(scope, query);
  return { ...till, defaultCurrency: (await readCompany(scope)).defaultCurrency };
}

function productOffer(product: Product, market: Market, isExact: boolean): Offer {
  const { id, name, unit, barcode: detail } = product;
  const price = productPrice(product, market);
  return { kind: 'product', id, name, unit, detail, price, priceType: null, isExact };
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
