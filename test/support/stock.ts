import { createSalon } from './salon.ts';

/** A salon with stock switched on, and one product, of which it has none yet. */
export async function createStockroom(mode = 'basic', options = {}) {
  const salon = await createSalon(options);
  const { api, locationId } = salon;
  const setMode = (stockManagementLevel) => api.company.update({ stockManagementLevel });
  await setMode(mode);
  const addProduct = (fields = {}) =>
    api.products.create({ name: 'Wax', unit: 'pc', price: 250_000, ...fields });
  const { id: productId } = await addProduct({ barcode: '2000000000015' });
  const shelf = async (id = productId, at = locationId) =>
    (await api.stock.ofProduct({ id })).locations.find((level) => level.locationId === at);
  return {
    ...salon,
    productId,
    setMode,
    addProduct,
    shelf,
    held: async (id, at) => (await shelf(id, at)).quantity,
    batches: async (id, at) =>
      Object.fromEntries((await shelf(id, at)).batches.map((b) => [b.batchNumber, b.quantity])),
    put: (quantity, fields = {}) =>
      api.stock.move({ type: 'in', productId, quantity, toLocationId: locationId, ...fields }),
    take: (quantity, fields = {}) =>
      api.stock.move({ type: 'out', productId, quantity, fromLocationId: locationId, ...fields }),
    sell: (quantity) =>
      api.sales.create({
        locationId,
        items: [{ productId, quantity }],
        payments: [{ method: 'card', amount: quantity * 250_000 }],
      }),
    configure: (fields) => api.stock.saveSettings({ id: productId, locationId, ...fields }),
    alerts: async (query = {}) => (await api.stockAlerts.list(query)).data,
  };
}

const goods = ({ supplierId, locationId, productId }) => ({
  supplierId,
  locationId,
  items: [{ productId, quantity: 2 }],
});

/** One stock record of each kind, for the test that tries another company's ids. */
export async function furnishStock({ api, addLocation }, { locationId, productId }) {
  await api.company.update({ stockManagementLevel: 'advanced' });
  const supplierId = (await api.suppliers.create({ name: 'Wholesale' })).id;
  const order = goods({ supplierId, locationId, productId });
  const placed = await api.purchaseOrders.place(await api.purchaseOrders.create(order));
  const delivery = await api.deliveries.create({ ...order, invoiceNumber: 'A1' });
  await api.stock.saveSettings({ id: productId, locationId, minQuantity: 5 });
  const inventory = await api.inventories.create({ name: 'Count', locationId });
  return {
    supplierId,
    storeId: (await addLocation()).id,
    draftOrderId: (await api.purchaseOrders.create(order)).id,
    placedOrderId: placed.id,
    deliveryId: delivery.id,
    inventoryId: (await api.inventories.start(inventory)).id,
    movementId: (await api.stock.movements({})).data[0].id,
    alertId: (await api.stockAlerts.list({})).data[0].id,
  };
}

const at = ({ locationId }) => ({ locationId });
const ledger = ({ locationId, productId }) => ({ locationId, productId });
const byId = (kind) => (ids) => ({ id: ids[kind] });

export const stockInputs = {
  'stock.overview': at,
  'stock.levels': at,
  'stock.lookup': at,
  'stock.exportLevels': at,
  'stock.movements': ledger,
  'stock.exportMovements': ledger,
  'stock.movement': byId('movementId'),
  'stock.ofProduct': byId('productId'),
  'stock.saveSettings': ({ productId, locationId, supplierId }) => ({
    id: productId,
    locationId,
    preferredSupplierId: supplierId,
  }),
  'stock.move': ({ productId, locationId, storeId, supplierId }) => ({
    type: 'transfer',
    productId,
    supplierId,
    quantity: 1,
    fromLocationId: locationId,
    toLocationId: storeId,
  }),
  'stockAlerts.list': at,
  'stockAlerts.count': at,
  'stockAlerts.acknowledge': byId('alertId'),
  'stockAlerts.snooze': byId('alertId'),
  'inventories.list': at,
  'inventories.create': ({ locationId }) => ({ name: 'New', locationId }),
  'inventories.get': byId('inventoryId'),
  'inventories.start': byId('inventoryId'),
  'inventories.count': ({ inventoryId, productId }) => ({ id: inventoryId, productId }),
  'inventories.scan': ({ inventoryId }) => ({ id: inventoryId, barcode: '1' }),
  'inventories.complete': byId('inventoryId'),
  'inventories.cancel': byId('inventoryId'),
  'suppliers.get': byId('supplierId'),
  'suppliers.update': byId('supplierId'),
  'suppliers.delete': byId('supplierId'),
  'purchaseOrders.list': at,
  'purchaseOrders.get': byId('draftOrderId'),
  'purchaseOrders.pdf': byId('draftOrderId'),
  'purchaseOrders.create': goods,
  'purchaseOrders.update': (ids) => ({ id: ids.draftOrderId, ...goods(ids) }),
  'purchaseOrders.place': byId('draftOrderId'),
  'purchaseOrders.send': (ids) => ({ id: ids.draftOrderId, email: 'orders@supplier.test' }),
  'purchaseOrders.cancel': byId('draftOrderId'),
  'purchaseOrders.lastPrice': ({ productId, supplierId }) => ({
    productId,
    supplierId,
    currency: 'huf',
    priceType: 'net',
  }),
  'deliveries.list': at,
  'deliveries.get': byId('deliveryId'),
  'deliveries.create': (ids) => ({
    ...goods(ids),
    orderId: ids.placedOrderId,
    invoiceNumber: 'A2',
  }),
};
