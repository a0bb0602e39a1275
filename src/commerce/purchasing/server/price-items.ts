import { isPiece } from '#catalogue/products/rules/units.ts';
import { requireTracked } from '#commerce/stock/server/check-goods.ts';
import { requireSupplier } from '#commerce/suppliers/server/read-suppliers.ts';
import { sum } from '#core/arithmetic.ts';
import { invalidField } from '#core/errors.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { netPrice, type PricedItem, type Pricing } from '../rules/totals.ts';
import type { NewItem, Price } from '../schemas.ts';

type Terms = Pricing & { supplierId?: string | null };

/** Checks each line, and fills in the price and the VAT rate where they are missing. */
export async function priceItems<Item extends NewItem>(
  scope: Scope,
  items: readonly Item[],
  terms: Terms,
): Promise<Array<Item & Price>> {
  const priced: Array<Item & Price> = [];
  for (const [index, item] of items.entries()) {
    const { productId } = item;
    const { unit } = await requireTracked(scope, productId, `items.${index}.productId`);
    if (isPiece(unit) && !Number.isInteger(item.quantity))
      throw invalidField(`items.${index}.quantity`, 'wholeNumber');
    const { unitPrice, vatRate } = item;
    if (unitPrice !== undefined && vatRate !== undefined) {
      priced.push({ ...item, unitPrice, vatRate });
      continue;
    }
    const last = await lastPrice(scope, { ...terms, productId });
    priced.push({
      ...item,
      unitPrice: unitPrice ?? last.unitPrice,
      vatRate: vatRate ?? last.vatRate,
    });
  }
  if (isTooBig(priced)) throw invalidField('items', 'totalTooBig');
  return priced;
}

/** Keeps every total a safe integer. */
export function isTooBig(items: readonly PricedItem[], factor = 1): boolean {
  return sum(items.map((item) => item.quantity * item.unitPrice)) * factor > 1e12;
}

/** What was last paid in this currency, to this supplier if possible, or else the average cost. */
export async function lastPrice(
  scope: Scope,
  { productId, supplierId, currency, priceType }: Terms & { productId: string },
): Promise<Price> {
  const product = await requireTracked(scope, productId, 'productId');
  if (supplierId) await requireSupplier(scope, supplierId, 'supplierId');
  const last = await scope.db
    .selectFrom('deliveryItems')
    .innerJoin('deliveries', 'deliveries.id', 'deliveryId')
    .select(['unitPrice', 'vatRate', 'priceType'])
    .where('productId', '=', productId)
    .where('currency', '=', currency)
    .orderBy((eb) => eb('supplierId', 'is distinct from', supplierId ?? null))
    .orderBy('createdAt', 'desc')
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  const { vatRate } = last ?? product;
  const net = last ? netPrice(last, last.priceType) : await averageIn(scope, productId, currency);
  const unitPrice = Math.round(priceType === 'net' ? net : (net * (100 + vatRate)) / 100);
  return { unitPrice: Math.min(unitPrice, 1e12), vatRate };
}

async function averageIn(scope: Scope, productId: string, currency: string): Promise<number> {
  if (currency !== (await readCompany(scope)).defaultCurrency) return 0;
  const { cost } = await scope.db
    .selectFrom('stockLevels')
    .select((eb) => eb.fn.avg<number | null>('unitCost').as('cost'))
    .where('productId', '=', productId)
    .executeTakeFirstOrThrow();
  return cost ?? 0;
}
