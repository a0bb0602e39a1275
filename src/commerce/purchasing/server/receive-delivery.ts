import { readProduct } from '#catalogue/products/server/read-products.ts';
import { isFaulty } from '#commerce/stock/rules/movement-types.ts';
import { sumOf } from '#commerce/stock/rules/quantities.ts';
import {
  checkLocation,
  checkQuantity,
  refuseIfBatched,
} from '#commerce/stock/server/check-goods.ts';
import { postMovement } from '#commerce/stock/server/post-movement.ts';
import { enterStock } from '#commerce/stock/server/stock-mode.ts';
import { requireSupplier } from '#commerce/suppliers/server/read-suppliers.ts';
import { invalidField } from '#core/errors.ts';
import { addDays } from '#core/time/dates.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import { isAnyOf, searchTextOf } from '#platform/database/queries.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { acceptedOf, type Pricing, unitCostOf } from '../rules/totals.ts';
import type { Delivery, NewDelivery, Order, Price } from '../schemas.ts';
import { nextNumber } from './numbers.ts';
import { isTooBig, priceItems } from './price-items.ts';
import { readDelivery } from './read-deliveries.ts';
import { readOrder } from './read-orders.ts';
import { requireAwaited, saveOrder } from './save-order.ts';

const deliverySubject: Subject = {
  name: 'delivery',
  message: 'DELIVERIES',
  audience: 'stock.view',
};

type Item = NewDelivery['items'][number] & Price & { rejectedQuantity: number };

/** Books the receipt, its order's progress and its movements, all or nothing. */
export async function receiveDelivery(scope: Scope, input: NewDelivery): Promise<Delivery> {
  const { items: _, ...columns } = input;
  const { locationId, supplierId, orderId, deliveryNoteNumber, invoiceNumber } = input;
  await checkLocation(scope, locationId);
  const supplier = await requireSupplier(scope, supplierId, 'supplierId');
  await enterStock(scope, 'advanced');
  const order = orderId ? await awaitedOrder(scope, orderId, input) : undefined;
  if (!deliveryNoteNumber && !invoiceNumber)
    throw invalidField('deliveryNoteNumber', 'documentRequired');
  const today = await todayAt(scope, locationId);
  const { deliveryDate = today, currency = (order ?? supplier).currency } = input;
  if (deliveryDate > today) throw invalidField('deliveryDate', 'futureDate');

  const pricing = { currency, priceType: input.priceType ?? order?.priceType ?? 'net' };
  const items = await checkItems(scope, input, pricing, order);
  const { defaultCurrency: homeCurrency } = await readCompany(scope);
  const exchangeRate = currency === homeCurrency ? 1 : input.exchangeRate;
  if (!exchangeRate) throw invalidField('exchangeRate', 'required');
  if (isTooBig(items, exchangeRate)) throw invalidField('exchangeRate', 'totalTooBig');

  await refuseRepeat(scope, input, deliveryDate);

  const isFull = order
    ? order.items.every((line) => receivedWith(line, items) >= line.quantity)
    : items.every((item) => item.rejectedQuantity === 0);
  const number = await nextNumber(scope, 'deliveries');
  const { id } = await scope.db
    .insertInto('deliveries')
    .values({
      ...columns,
      ...pricing,
      number,
      supplierName: supplier.name,
      outcome: isFull ? 'full' : 'partial',
      deliveryDate,
      homeCurrency,
      exchangeRate,
      searchText: searchTextOf(
        number,
        supplier.name,
        order?.number,
        deliveryNoteNumber,
        invoiceNumber,
      ),
      createdAt: scope.now.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await scope.db
    .insertInto('deliveryItems')
    .values(items.map((item, position) => ({ ...item, position, deliveryId: id })))
    .execute();

  const after = await readDelivery(scope, { id });
  await shelve(scope, after);
  if (order) await advanceOrder(scope, order, after);
  await recordChange(scope, deliverySubject, { verb: 'created', id, after: { number } });
  return after;
}

/** A delivery cannot be taken back, so one that was booked a moment or a few weeks ago is not booked again. */
async function refuseRepeat(
  scope: Scope,
  { supplierId, locationId, deliveryNoteNumber, items }: NewDelivery,
  date: string,
): Promise<void> {
  if (!deliveryNoteNumber) return;
  const earlier = await scope.db
    .selectFrom('deliveries')
    .innerJoin('deliveryItems', 'deliveryId', 'deliveries.id')
    .select('number')
    .where((eb) => eb.and({ supplierId, locationId, deliveryNoteNumber }))
    .where('deliveryDate', '>', addDays(date, -90))
    .where(
      isAnyOf(
        'productId',
        items.map(({ productId }) => productId),
      ),
    )
    .executeTakeFirst();
  if (earlier) throw invalidField('deliveryNoteNumber', 'alreadyDelivered', earlier);
}

async function awaitedOrder(scope: Scope, id: string, input: NewDelivery): Promise<Order> {
  const order = await readOrder(scope, { id });
  requireAwaited(order);
  for (const field of ['supplierId', 'locationId'] as const)
    if (input[field] !== order[field]) throw invalidField(field, 'notOfOrder');
  return order;
}

async function checkItems(
  scope: Scope,
  { items, supplierId, locationId }: NewDelivery,
  pricing: Pricing,
  order?: Order,
): Promise<Item[]> {
  const isAsOrdered = order?.currency === pricing.currency && order.priceType === pricing.priceType;
  const withDefaults = items.map((item) => {
    const ordered = order?.items.find(({ productId }) => productId === item.productId);
    return {
      ...item,
      unitPrice: item.unitPrice ?? ((isAsOrdered && ordered?.unitPrice) || undefined),
      vatRate: item.vatRate ?? ordered?.vatRate,
      rejectedQuantity:
        item.qualityGrade === 'defective' ? item.quantity : (item.rejectedQuantity ?? 0),
    };
  });
  const priced = await priceItems(scope, withDefaults, { ...pricing, supplierId });
  const isForeign = pricing.currency !== (await readCompany(scope)).defaultCurrency;
  for (const [index, item] of priced.entries()) {
    const { productId, quantity, rejectedQuantity } = item;
    const at = (field: string): string => `items.${index}.${field}`;
    // Free goods would lower the average cost, so nothing is taken to be free unless it is said.
    if (item.unitPrice === 0 && items[index]?.unitPrice === undefined && isForeign)
      throw invalidField(at('unitPrice'), 'required');
    checkQuantity(
      await readProduct(scope, { id: productId }),
      rejectedQuantity,
      at('rejectedQuantity'),
    );
    if (rejectedQuantity > quantity)
      throw invalidField(at('rejectedQuantity'), 'tooBig', { maximum: quantity });
    if ((rejectedQuantity > 0 || isFaulty(item.qualityGrade)) && !item.defectReason)
      throw invalidField(at('defectReason'), 'required');
    if (rejectedQuantity < quantity && !item.batchNumber)
      await refuseIfBatched(scope, { productId, locationId }, at('batchNumber'));
  }
  return priced;
}

function receivedWith(line: Order['items'][number], items: Item[]): number {
  const arrived = items.filter(({ productId }) => productId === line.productId);
  return sumOf([line.receivedQuantity, ...arrived.map(acceptedOf)]);
}

async function shelve(scope: Scope, delivery: Delivery): Promise<void> {
  const { locationId, supplierId, supplierName, deliveryNoteNumber, invoiceNumber } = delivery;
  for (const item of delivery.items) {
    const { productId, batchNumber, expiryDate, qualityGrade, defectReason } = item;
    const shared = {
      productId,
      locationId,
      unitPrice: unitCostOf(item, delivery),
      supplierId,
      supplierName,
      batchNumber,
      expiryDate,
      qualityGrade,
      defectReason,
      reference: delivery.number,
      purchaseOrderNumber: delivery.orderNumber,
      deliveryNoteNumber,
      invoiceNumber,
      documentationRequired: true,
    };
    const quantity = acceptedOf(item);
    if (quantity > 0)
      await postMovement(scope, {
        ...shared,
        type: 'delivery_receipt',
        quantity,
        toLocationId: locationId,
      });
    if (item.rejectedQuantity > 0)
      await postMovement(scope, {
        ...shared,
        type: 'quality_control',
        quantity: item.rejectedQuantity,
      });
  }
}

/** After shelving: goods that were neither on order nor on the shelf would be ordered again. */
async function advanceOrder(scope: Scope, order: Order, delivery: Delivery): Promise<void> {
  for (const line of order.items)
    await scope.db
      .updateTable('purchaseOrderItems')
      .set({ receivedQuantity: receivedWith(line, delivery.items) })
      .where('orderId', '=', order.id)
      .where('productId', '=', line.productId)
      .execute();
  const status = delivery.outcome === 'full' ? 'received' : 'partial';
  await saveOrder(scope, order, 'received', { status });
}
