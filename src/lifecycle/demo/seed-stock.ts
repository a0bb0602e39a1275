import { findProducts } from '#catalogue/products/server/read-products.ts';
import { countProduct } from '#commerce/inventories/server/count-product.ts';
import {
  completeInventory,
  createInventory,
  startInventory,
} from '#commerce/inventories/server/run-inventory.ts';
import { receiveDelivery } from '#commerce/purchasing/server/receive-delivery.ts';
import { createOrder, placeOrder } from '#commerce/purchasing/server/save-order.ts';
import { syncAlerts } from '#commerce/stock-alerts/server/sync-alerts.ts';
import { recordMovement } from '#commerce/stock/server/record-movement.ts';
import { saveSettings } from '#commerce/stock/server/save-settings.ts';
import { createSupplier } from '#commerce/suppliers/server/save-supplier.ts';
import { addDays, minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import { dateInZone } from '#core/time/zones.ts';
import { updateCompany } from '#organisation/company/server/update-company.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { demoLocations } from './salon.ts';
import type { DemoSalon } from './seed-people.ts';

/** Each product's cost in forints, and what Downtown and Buda began with. */
const opening = [
  ['Argan oil', 3900, 14, 6],
  ['Beard balm', 2100, 7, 4],
  ['Hand cream', 1250, 3, 5],
  ['Matte clay', 2600, 9, 1],
  ['Mild shampoo', 2400, 16, 8],
  ['Colour cream', 1700, 6, 12],
] as const;

const wholesale = {
  name: 'Duna Salon Supply',
  contactPerson: 'Gábor Rácz',
  email: 'orders@duna-supply.test',
  phone: '+36 1 555 0170',
  country: 'HU',
  zip: '1117',
  city: 'Budapest',
  address: 'Raktár köz 4.',
  paymentTerms: 'Transfer within 15 days',
  rating: 5,
};
const colourHouse = {
  name: 'Alpen Colour GmbH',
  contactPerson: 'Lena Gruber',
  email: 'sales@alpen-colour.test',
  country: 'AT',
  city: 'Graz',
  currency: 'eur',
  rating: 4,
};

/** A month of stock keeping. It comes last, so that the demo's earlier sales need no stock. */
export async function seedStock(scope: StaffScope, { locationIds }: DemoSalon): Promise<void> {
  const { downtown, buda } = locationIds;
  const today = dateInZone(demoLocations.downtown.timeZone, scope.now);
  const ago = (days: number): StaffScope => ({
    ...scope,
    now: new Date(minutesAfter(scope.now, -days * minutesPerDay)),
  });
  const products = await findProducts(scope);
  const idOf = (name: (typeof opening)[number][0]): string =>
    products.find((product) => product.name === name)?.id ?? name;

  await updateCompany(scope, { stockManagementLevel: 'advanced' });
  const duna = await createSupplier(scope, wholesale);
  const alpen = await createSupplier(scope, colourHouse);
  for (const [name, cost, ...quantities] of opening) {
    for (const [locationId, quantity] of [
      [downtown, quantities[0]],
      [buda, quantities[1]],
    ] as const) {
      const productId = idOf(name);
      await recordMovement(ago(30), {
        type: 'initial_stock',
        productId,
        quantity,
        toLocationId: locationId,
        unitPrice: cost * 100,
      });
      await saveSettings(ago(30), { id: productId, locationId, minQuantity: 3, maxQuantity: 40 });
    }
  }

  const colour = { productId: idOf('Colour cream'), unitPrice: 420, vatRate: 0 };
  const terms = { supplierId: alpen.id, locationId: downtown };
  const order = await createOrder(ago(21), {
    ...terms,
    expectedDate: addDays(today, 4),
    items: [{ ...colour, quantity: 36 }],
  });
  await placeOrder(ago(21), order);
  await receiveDelivery(ago(14), {
    ...terms,
    orderId: order.id,
    deliveryNoteNumber: 'LS-20418',
    exchangeRate: 402.5,
    items: [
      {
        ...colour,
        quantity: 10,
        batchNumber: 'AC-118',
        expiryDate: addDays(today, 20),
        qualityGrade: 'good',
      },
      {
        ...colour,
        quantity: 14,
        rejectedQuantity: 2,
        defectReason: 'Crushed in transit',
        batchNumber: 'AC-131',
        expiryDate: addDays(today, 400),
      },
    ],
  });

  const leaving = [
    [9, 'transfer', 'Mild shampoo', 3],
    [6, 'damaged', 'Hand cream', 3],
    [5, 'service_consumption', 'Colour cream', 4.5],
    [2, 'transfer', 'Beard balm', 4],
  ] as const;
  for (const [days, type, name, quantity] of leaving)
    await recordMovement(ago(days), {
      type,
      productId: idOf(name),
      quantity,
      fromLocationId: downtown,
      toLocationId: type === 'transfer' ? buda : null,
    });

  const counted = await createInventory(ago(1), { name: 'Retail shelf', locationId: downtown });
  await startInventory(ago(1), counted);
  for (const [name, countedQuantity] of [
    ['Argan oil', 13],
    ['Matte clay', 9],
  ] as const)
    await countProduct(ago(1), { id: counted.id, productId: idOf(name), countedQuantity });
  await completeInventory(ago(1), { id: counted.id, applyAdjustments: true });
  const running = await createInventory(scope, {
    name: 'Month-end count',
    locationId: downtown,
    includeZeroStock: true,
  });
  await startInventory(scope, running);
  await countProduct(scope, {
    id: running.id,
    productId: idOf('Mild shampoo'),
    countedQuantity: 12.5,
  });

  const reordering = {
    autoReorder: true,
    preferredSupplierId: duna.id,
    reorderPoint: 4,
    reorderQuantity: 12,
    leadTimeDays: 3,
  };
  for (const name of ['Hand cream', 'Beard balm', 'Argan oil'] as const)
    await saveSettings(scope, { ...reordering, id: idOf(name), locationId: downtown });
  await saveSettings(scope, { id: colour.productId, locationId: downtown, batchTracking: true });
  await syncAlerts(scope, {});
}
