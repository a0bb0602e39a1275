import { createSalon } from './salon.ts';

export const forints = (amount) => amount * 100;
export const cash = (amount) => ({ method: 'cash', amount: forints(amount) });
export const card = (amount) => ({ method: 'card', amount: forints(amount) });
export const later = (amount) => ({ method: 'later', amount: forints(amount) });

/** The helpers of a till, for any salon. Amounts given to them are whole forints. */
export function tillOf(salon) {
  const { api, locationId } = salon;
  const current = async () => (await api.cashRegisters.current({ locationId })).data[0];
  return {
    ...salon,
    current,
    open: (amount = 10_000) =>
      api.cashRegisters.open({ locationId, openingBalance: forints(amount) }),
    drawer: async () => (await current()).register.expectedBalance / 100,
    /** A line of a new product. */
    async item(price, fields = {}) {
      const { id } = await api.products.create({
        name: 'Shampoo',
        unit: 'pc',
        price: forints(price),
        ...fields,
      });
      return { productId: id };
    },
    quote: (items, fields = {}) => api.sales.quote({ locationId, items, ...fields }),
    sell: (items, payments, fields = {}) =>
      api.sales.create({ locationId, items, payments, ...fields }),
    giftCard: (amount, fields = {}) =>
      api.giftCards.create({ name: 'Gift', amountStart: forints(amount), ...fields }),
    coupon: (fields = {}) =>
      api.coupons.create({ name: 'Offer', type: 'percentage', discount: 10, ...fields }),
    onCard: async ({ id }) => (await api.vouchers.get({ id })).amount / 100,
    storno: ({ id }, fields = {}) => api.sales.storno({ id, reason: 'Mistake', ...fields }),
    refund: (sale, lines, fields = {}) =>
      api.sales.refund({
        id: sale.id,
        reason: 'Returned',
        lines: lines.map(([index, quantity]) => ({ lineId: sale.lines[index].id, quantity })),
        ...fields,
      }),
    summary: async (filter = {}) => (await api.finance.summary(filter)).data[0],
    outstanding: async (kind) =>
      ((await api.finance.outstanding({ kind })).totals[0]?.amount ?? 0) / 100,
  };
}

/** A salon whose register has been opened with 10,000 Ft. */
export async function createTill(options) {
  const till = tillOf(await createSalon(options));
  await till.open();
  return till;
}

/** One record of each kind, for the test that tries other companies' ids. */
export async function furnishTill(salon, { productId }) {
  const till = tillOf(salon);
  const registerId = (await till.open()).id;
  const sale = await till.sell([{ productId, unitPrice: 100 }], [later(1)], {
    customerId: salon.customer.id,
  });
  const reversed = await till.sell([{ serviceId: salon.service.id }], [card(5000)]);
  return {
    registerId,
    saleId: sale.id,
    saleLineId: sale.lines[0].id,
    stornoId: (await till.storno(reversed)).id,
    pendingId: (await salon.api.transactions.create(manual(salon))).id,
    giftCardId: (await till.giftCard(100, { forSale: true })).id,
    couponId: (await till.coupon()).id,
  };
}

export function manual({ locationId }, fields = {}) {
  return {
    type: 'manual_in',
    name: 'Chair rent',
    description: 'March',
    amount: forints(12_700),
    currency: 'huf',
    paymentType: 'transfer',
    status: 'pending',
    date: '2027-03-01',
    locationId,
    ...fields,
  };
}

const basket = ({ locationId, serviceId, productId, giftCardId, employeeId, appointmentId }) => ({
  locationId,
  appointmentId,
  items: [{ serviceId, employeeId }, { productId }, { voucherId: giftCardId }],
  tips: [{ amount: 100, employeeId }],
});
const named = ({ serviceId, productId }) => ({ serviceIds: [serviceId], productIds: [productId] });
const cardLinks = ({ serviceId, customerId }) => ({
  type: 'services',
  serviceIds: [serviceId],
  customerId,
});
const drawer =
  (fields) =>
  ({ locationId }) => ({ locationId, ...fields });
const byId = (kind, fields) => (ids) => ({ id: ids[kind], ...fields });
const filter =
  (fields) =>
  ({ locationId, customerId, employeeId, revenueTypeId }) => ({
    locationId,
    customerId,
    employeeId,
    revenueTypeId,
    ...fields,
  });
const reason = 'Why';

export const tillInputs = {
  'employees.commission': byId('employeeId'),
  'employees.saveCommission': byId('employeeId', { serviceCommission: 1 }),
  'sales.quote': basket,
  'sales.create': (ids) => ({
    ...basket(ids),
    customerId: ids.customerId,
    revenueTypeId: ids.revenueTypeId,
  }),
  'sales.bill': ({ participantId, occurrenceId }) => ({ participantId, occurrenceId }),
  'sales.payBalance': ({ saleId, locationId }) => ({ id: saleId, locationId, payments: [card(1)] }),
  'sales.takeDeposit': ({ appointmentId }) => ({ appointmentId, amount: 100, payments: [card(1)] }),
  'sales.forfeitDeposit': ({ appointmentId }) => ({ appointmentId }),
  'sales.returnDeposit': ({ participantId }) => ({ participantId, reason }),
  'sales.storno': byId('saleId', { reason }),
  'sales.undoStorno': byId('stornoId'),
  'sales.refund': ({ saleId, saleLineId }) => ({
    id: saleId,
    reason,
    lines: [{ lineId: saleLineId }],
  }),
  'sales.quoteRefund': ({ saleId, saleLineId }) => ({
    id: saleId,
    lines: [{ lineId: saleLineId }],
  }),
  'sales.writeOff': ({ giftCardId, locationId }) => ({ id: giftCardId, locationId }),
  'sales.offers': drawer(),
  'sales.suggestions': ({ locationId, serviceId }) => ({ locationId, serviceIds: [serviceId] }),
  'sales.till': drawer(),
  'cashRegisters.list': drawer(),
  'cashRegisters.current': drawer(),
  'cashRegisters.get': byId('registerId'),
  'cashRegisters.open': drawer({ openingBalance: 0 }),
  'cashRegisters.close': drawer({ actualBalance: 0 }),
  'cashRegisters.add': drawer({ amount: 100, reason }),
  'cashRegisters.remove': drawer({ amount: 100, reason }),
  'transactions.list': filter(),
  'transactions.get': byId('saleId'),
  'transactions.history': byId('saleId'),
  'transactions.create': (ids) =>
    manual(ids, { customerId: ids.customerId, revenueTypeId: ids.revenueTypeId }),
  'transactions.update': ({ pendingId, locationId, customerId, revenueTypeId }) => ({
    id: pendingId,
    locationId,
    customerId,
    revenueTypeId,
  }),
  'transactions.resolve': byId('pendingId', { status: 'failed' }),
  'transactions.delete': byId('pendingId'),
  'finance.summary': filter(),
  'finance.report': filter({ by: 'day' }),
  'finance.export': filter({ format: 'csv' }),
  'finance.dayReport': byId('registerId'),
  'finance.outstanding': ({ customerId }) => ({ kind: 'balances', customerId }),
  'vouchers.list': ({ customerId }) => ({ customerId }),
  'vouchers.get': byId('giftCardId'),
  'vouchers.ledger': byId('giftCardId'),
  'vouchers.print': byId('giftCardId'),
  'vouchers.send': byId('couponId', { email: 'someone@example.test' }),
  'giftCards.list': ({ customerId }) => ({ customerId }),
  'giftCards.create': (ids) => ({ name: 'Gift', amountStart: 100, ...cardLinks(ids) }),
  'giftCards.update': (ids) => ({ id: ids.giftCardId, ...cardLinks(ids) }),
  'giftCards.delete': byId('giftCardId'),
  'coupons.list': ({ customerId }) => ({ customerId }),
  'coupons.create': (ids) => ({ name: 'Offer', type: 'percentage', discount: 5, ...named(ids) }),
  'coupons.update': (ids) => ({ id: ids.couponId, ...named(ids) }),
  'coupons.delete': byId('couponId'),
};
