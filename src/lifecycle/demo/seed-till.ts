import type { z } from 'zod';
import { findProducts } from '#catalogue/products/server/read-products.ts';
import { closeRegister, moveCash, openRegister } from '#commerce/cash-register/server/drawer.ts';
import { readRegister } from '#commerce/cash-register/server/read-registers.ts';
import { roundCash } from '#commerce/finance/rules/totals.ts';
import type { Transaction } from '#commerce/finance/schemas.ts';
import { createTransaction } from '#commerce/finance/server/manual-transactions.ts';
import { basketSchema, newSaleSchema, type Tender } from '#commerce/sales/schemas.ts';
import { takeDeposit } from '#commerce/sales/server/deposits.ts';
import { makeSale } from '#commerce/sales/server/make-sale.ts';
import { quoteSale } from '#commerce/sales/server/quote-sale.ts';
import { stornoTransaction } from '#commerce/sales/server/storno.ts';
import { createVoucher } from '#commerce/vouchers/server/save-voucher.ts';
import { addDays, epochMinute, instantOf } from '#core/time/dates.ts';
import { dateInZone, wallToMinute } from '#core/time/zones.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { listAppointments } from '#scheduling/appointments/server/read-appointments.ts';
import type { Chance } from './chance.ts';
import { demoLocations } from './salon.ts';
import type { DemoSalon } from './seed-people.ts';

const { timeZone } = demoLocations.downtown;
const daysBack = 3;

/** Pays a basket in full in one way. */
export async function ringUp(
  scope: StaffScope,
  basket: z.input<typeof newSaleSchema>,
  method: Tender['method'],
): Promise<Transaction> {
  const { toPay, currency } = await quoteSale(scope, basketSchema.parse(basket));
  const amount = method === 'cash' ? roundCash(toPay, currency) : toPay;
  return makeSale(scope, newSaleSchema.parse({ ...basket, payments: [{ method, amount }] }));
}

/** A few closed days at the downtown till, today's open register, and vouchers in use. */
export async function seedTill(scope: StaffScope, salon: DemoSalon, chance: Chance): Promise<void> {
  const locationId = salon.locationIds.downtown;
  const today = dateInZone(timeZone, scope.now);
  await seedVouchers(scope, salon, today);
  const retail = (await findProducts(scope)).filter(({ barcode }) => barcode);
  const at = (minute: number): StaffScope => ({
    ...scope,
    now: new Date(instantOf(Math.min(minute, epochMinute(scope.now)))),
  });

  await seedCardSales(scope, salon, today);
  for (let offset = -daysBack; offset <= 0; offset += 1) {
    const date = addDays(today, offset);
    const morning = at(wallToMinute(timeZone, date, '08:45'));
    const register = await openRegister(morning, { locationId, openingBalance: 3_000_000 });
    if (offset === -daysBack) await seedOddments(morning, salon, date);
    const { data } = await listAppointments(scope, { locationId, from: date, to: date });
    const ended = data.filter(({ end }) => epochMinute(end) + 60 < epochMinute(scope.now));
    for (const [index, { id, end, items, customerId }] of ended
      .toSorted((first, second) => first.end.localeCompare(second.end))
      .entries()) {
      const employeeId = items[0]?.employeeId;
      const bought = chance.happens(0.15)
        ? [{ productId: chance.pick(retail).id, employeeId }]
        : [];
      const basket = {
        locationId,
        appointmentId: id,
        items: [...items.map(({ serviceId }) => ({ serviceId })), ...bought],
        tips: chance.happens(0.3) ? [{ amount: 100_000, employeeId }] : [],
        codes: [['WELCOME10'], offset === 0 ? ['JUNI-PER7-K2M9'] : []][index] ?? [],
      };
      const owes = offset === -1 && index === 2 && customerId;
      await ringUp(
        at(epochMinute(end)),
        basket,
        owes ? 'later' : chance.pick(['cash', 'card', 'card']),
      );
    }
    if (offset === 0) break;
    const evening = at(wallToMinute(timeZone, date, '20:15'));
    const { sales } = await readRegister(scope, register);
    if (sales > 0)
      await moveCash(evening, 'manual_out', { locationId, amount: sales, reason: 'To the bank' });
    const { expectedBalance } = await readRegister(scope, register);
    await closeRegister(evening, {
      locationId,
      actualBalance: expectedBalance - (offset === -2 ? 20_000 : 0),
    });
  }

  const { data: ahead } = await listAppointments(scope, {
    locationId,
    from: addDays(today, 1),
    to: addDays(today, 5),
  });
  for (const { id } of ahead.filter(({ items }) => (items[0]?.price ?? 0) > 1_000_000).slice(0, 2))
    await takeDeposit(scope, {
      appointmentId: id,
      amount: 500_000,
      payments: [{ method: 'card', amount: 500_000 }],
    });
}

/** The visits that the days at the till do not cover. The latest two at each location are left for Home to point at. */
async function seedCardSales(scope: StaffScope, salon: DemoSalon, today: string): Promise<void> {
  for (const locationId of Object.values(salon.locationIds)) {
    const to = locationId === salon.locationIds.downtown ? addDays(today, -daysBack - 1) : today;
    const { data } = await listAppointments(scope, { locationId, from: addDays(today, -7), to });
    const ended = data.filter(
      ({ end, paymentStatus }) =>
        paymentStatus === 'unpaid' && epochMinute(end) < epochMinute(scope.now),
    );
    for (const { id, end, items } of ended.slice(0, -2))
      await ringUp(
        { ...scope, now: new Date(end) },
        { locationId, appointmentId: id, items: items.map(({ serviceId }) => ({ serviceId })) },
        'card',
      );
  }
}

async function seedVouchers(
  scope: StaffScope,
  { customers, services }: DemoSalon,
  today: string,
): Promise<void> {
  await createVoucher(scope, {
    kind: 'coupon',
    name: 'Welcome offer',
    code: 'WELCOME10',
    type: 'percentage',
    discount: 10,
  });
  await createVoucher(scope, {
    kind: 'coupon',
    name: 'Bring a friend',
    code: 'FRIEND',
    discount: 200_000,
    usageLimit: 50,
    combinable: false,
    endDate: addDays(today, 60),
  });
  await createVoucher(scope, {
    kind: 'giftCard',
    name: 'Birthday gift',
    code: 'JUNI-PER7-K2M9',
    amountStart: 5_000_000,
    customerId: customers[0]?.id,
  });
  await createVoucher(scope, {
    kind: 'giftCard',
    name: 'Five-visit pass',
    type: 'services',
    serviceIds: services.slice(0, 1).map(({ id }) => id),
    amountStart: 6_250_000,
    price: 5_500_000,
    physical: true,
    forSale: true,
  });
  await createVoucher(scope, {
    kind: 'giftCard',
    name: 'Last year’s gift',
    amountStart: 1_000_000,
    ownerName: 'Ilona Fekete',
    validityEnd: addDays(today, -20),
  });
}

async function seedOddments(scope: StaffScope, salon: DemoSalon, date: string): Promise<void> {
  const locationId = salon.locationIds.downtown;
  const card = { giftCard: { name: 'Gift card', ownerName: 'Réka Bodnár' }, unitPrice: 2_000_000 };
  await ringUp(scope, { locationId, items: [card] }, 'card');
  const mistake = await ringUp(
    scope,
    { locationId, items: [{ serviceId: salon.services[0]?.id }] },
    'card',
  );
  await stornoTransaction(scope, { id: mistake.id, reason: 'Rung up twice' });
  const shared = { currency: 'huf', date, locationId, paymentType: 'transfer' } as const;
  await createTransaction(scope, {
    ...shared,
    type: 'manual_out',
    name: 'Laundry',
    description: 'Towels and capes',
    amount: 1_850_000,
    vatRate: 27,
    status: 'completed',
  });
  await createTransaction(scope, {
    ...shared,
    type: 'manual_in',
    name: 'Chair rent',
    description: 'This month, from a guest stylist',
    amount: 9_000_000,
    status: 'pending',
  });
}
