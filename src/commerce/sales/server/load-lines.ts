import { pricesIn } from '#catalogue/pricing/rules/markets.ts';
import { isPiece } from '#catalogue/products/rules/units.ts';
import type { Product } from '#catalogue/products/schemas.ts';
import { findProducts } from '#catalogue/products/server/read-products.ts';
import { foreignPrice, termsFor } from '#catalogue/services/rules/terms.ts';
import type { PriceType, Service } from '#catalogue/services/schemas.ts';
import { findServices } from '#catalogue/services/server/read-services.ts';
import { requireWhole, type Till } from '#commerce/cash-register/server/till.ts';
import { lineOf } from '#commerce/finance/rules/totals.ts';
import type { Line } from '#commerce/finance/schemas.ts';
import { findVouchers } from '#commerce/vouchers/server/read-vouchers.ts';
import { readVoucherSettings } from '#commerce/vouchers/server/settings.ts';
import { vatTermsOf } from '#commerce/vouchers/server/vat-terms.ts';
import { stepOf, sum, timesQuantity } from '#core/arithmetic.ts';
import { AppError, invalidField, unknownReference } from '#core/errors.ts';
import { resolveVat } from '#core/vat.ts';
import type { Company } from '#organisation/company/schemas.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { requireRight, type Scope } from '#platform/operations/scope.ts';
import type { Bill, SaleItem } from '../schemas.ts';

export type BasketLine = Line & Pick<SaleItem, 'giftCard'>;
type Listed = Partial<Line> & Pick<Line, 'kind' | 'name'> & { listPrice: number | null };
export type Market = { locationId: string; currency: string; defaultCurrency: string };

const mostNewCards = 20;
const largestTotal = 1e12;

/** The items at their prices, before discounts. Each new gift card gets a line of its own. */
export async function loadLines(
  scope: Scope,
  till: Till,
  items: readonly SaleItem[],
  bill: Bill | null,
): Promise<BasketLine[]> {
  const company = await readCompany(scope);
  const market = { ...till, defaultCurrency: company.defaultCurrency };
  const services = await findServices(
    scope,
    items.flatMap(({ serviceId }) => serviceId ?? []),
  );
  const products = await findProducts(
    scope,
    items.flatMap(({ productId }) => productId ?? []),
  );
  const booked = [...(bill?.lines ?? [])];
  const lines: BasketLine[] = [];

  for (const [index, item] of items.entries()) {
    const at = (field: string): string => `items.${index}.${field}`;
    const { serviceId, productId, employeeId, quantity, giftCard } = item;
    const bookedAt = booked.findIndex((line) =>
      item.event ? line.kind === 'event' : line.serviceId === serviceId,
    );
    const [own] = bookedAt < 0 ? [] : booked.splice(bookedAt, 1);
    const service = services.find(({ id }) => id === serviceId);
    const product = products.find(({ id }) => id === productId);

    let listed: Listed;
    if (own) {
      const abroad = service ? servicePrice(service, market, item) : null;
      listed = { ...own, listPrice: bill?.currency === till.currency ? own.unitPrice : abroad };
    } else if (service ?? product)
      listed = fromCatalogue(service ?? product, item, market, company);
    else if (giftCard) listed = await newCard(scope, giftCard.name, company);
    else if (item.voucherId)
      listed = await preparedVoucher(scope, till, item.voucherId, at('voucherId'));
    else if (item.event) throw invalidField('participantId', 'required');
    else throw unknownReference(at(serviceId ? 'serviceId' : 'productId'));

    const { listPrice, kind, name, unit = 'pc' } = listed;
    const unitPrice = item.unitPrice ?? listPrice;
    if (giftCard && !unitPrice) throw invalidField(at('unitPrice'), 'aboveZero');
    if (unitPrice === null) throw new AppError('NOT_FOR_SALE', { name, reason: 'currency' });
    if (giftCard) requireWhole(unitPrice, till.currency, at('unitPrice'));
    if (isPiece(unit) && !Number.isInteger(quantity))
      throw invalidField(at('quantity'), 'wholeNumber');
    const most = giftCard ? mostNewCards : item.voucherId || item.event ? 1 : Infinity;
    if (quantity > most) throw invalidField(at('quantity'), 'tooBig', { maximum: most });
    if (item.voucherId && unitPrice !== listPrice)
      throw invalidField(at('unitPrice'), 'fixedOnceIssued');
    // Less than the price of an event is a part of it, and the rest stays due.
    if (kind === 'event' && unitPrice > (bill?.priceLeft ?? 0))
      throw new AppError('OVERPAYMENT', { reason: 'price' });
    if (kind !== 'event' && unitPrice < (listPrice ?? 0) && scope.actor.kind === 'employee')
      requireRight(scope.actor, 'finance.discount');
    if (employeeId && employeeId !== own?.employeeId)
      await requireLive(scope, 'employees', [employeeId], at('employeeId'));

    const each = giftCard ? 1 : quantity;
    const gross = timesQuantity(unitPrice, each, stepOf(till.currency));
    const line = lineOf({
      ...listed,
      unitPrice,
      gross,
      net: gross,
      quantity: each,
      employeeId: employeeId === undefined ? (own?.employeeId ?? null) : employeeId,
    });
    lines.push(...Array.from({ length: quantity / each }, () => ({ ...line, giftCard })));
  }
  if (sum(lines.map(({ gross }) => gross)) > largestTotal) throw invalidField('items', 'amount');
  return lines;
}

export function servicePrice(
  service: Service,
  { locationId, currency, defaultCurrency }: Market,
  wish: { employeeId?: string | null; priceType?: PriceType },
): number | null {
  return currency === defaultCurrency
    ? termsFor(service, { ...wish, locationId }).price
    : foreignPrice(service, currency, { locationId, priceType: wish.priceType });
}

export function productPrice(
  product: Product,
  { locationId, currency, defaultCurrency }: Market,
): number | null {
  const isUsual = currency === defaultCurrency;
  const [local] = pricesIn(product.localPrices, {
    locationId,
    currency: isUsual ? null : currency,
  });
  return local?.price ?? (isUsual ? product.price : null);
}

function fromCatalogue(
  thing: Service | Product | undefined,
  item: SaleItem,
  market: Market,
  company: Company,
): Listed {
  if (!thing?.active) throw new AppError('NOT_FOR_SALE', { name: thing?.name });
  const shared = { name: thing.name, isTaxed: true, ...resolveVat(thing, company) };
  if ('unit' in thing)
    return {
      ...shared,
      kind: 'product',
      productId: thing.id,
      unit: thing.unit,
      listPrice: productPrice(thing, market),
    };
  if (item.priceType && !thing.prices[item.priceType]) throw invalidField('items', 'priceType');
  return {
    ...shared,
    kind: 'service',
    serviceId: thing.id,
    listPrice: servicePrice(thing, market, item),
  };
}

async function newCard(scope: Scope, name: string, company: Company): Promise<Listed> {
  const isTaxed = (await readVoucherSettings(scope)).giftCardTax === 'whenSold';
  return {
    kind: 'giftCard',
    name,
    listPrice: null,
    isTaxed,
    ...(isTaxed && resolveVat({}, company)),
  };
}

async function preparedVoucher(
  scope: Scope,
  till: Till,
  id: string,
  field: string,
): Promise<Listed> {
  const [voucher] = await findVouchers(scope, isAnyOf('vouchers.id', [id]), till);
  if (!voucher) throw unknownReference(field);
  const { kind, name, price, taxedWhenSold: isTaxed } = voucher;
  if (voucher.status !== 'unsold' || voucher.currency !== till.currency)
    throw new AppError('NOT_FOR_SALE', { name, reason: voucher.issued ? 'sold' : undefined });
  const [vat] = isTaxed ? await vatTermsOf(scope, voucher) : [];
  return { kind, name, voucherId: id, listPrice: price, isTaxed, ...vat };
}
