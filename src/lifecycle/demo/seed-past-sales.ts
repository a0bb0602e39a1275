import { randomUUID } from 'node:crypto';
import { lineOf, withVat } from '#commerce/finance/rules/totals.ts';
import {
  balancedTotals,
  type Posting,
  revenueTypeOf,
  searchTextFor,
} from '#commerce/finance/server/post-transaction.ts';
import { percentOf, stepOf, sum } from '#core/arithmetic.ts';
import { epochMinute, instantOf } from '#core/time/dates.ts';
import { dateInZone } from '#core/time/zones.ts';
import { insertMany } from '#platform/database/insert-many.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import type { CarriedVisit } from '#scheduling/appointments/server/carry-over.ts';
import type { Chance } from './chance.ts';
import { demoLocations, serviceCommission } from './salon.ts';

type Visit = CarriedVisit & { id: string };

const currency = 'huf';

/**
 * Opens the books with a card sale for each visit. The till would take half a minute over so many,
 * so they are written in bulk, and `daybook check` on the demo vouches for them.
 */
export async function seedPastSales(
  scope: StaffScope,
  visits: readonly Visit[],
  chance: Chance,
): Promise<void> {
  const { db, actor } = scope;
  const sales = visits.map((visit, index) => ({
    ...postingOf(visit, chance),
    id: randomUUID(),
    number: index + 1,
    name: visit.items.map(({ serviceName }) => serviceName).join(', '),
    end: instantOf(epochMinute(visit.start) + sum(visit.items.map((item) => item.durationMinutes))),
  }));
  if (!sales[0]) return;
  const revenueTypeId = await revenueTypeOf(scope, sales[0]);
  await insertMany(
    db,
    'transactions',
    sales.map((sale) => {
      const { lines, payments, end, ...columns } = sale;
      return {
        ...columns,
        ...balancedTotals(sale),
        type: 'sale' as const,
        role: 'original' as const,
        status: 'completed' as const,
        reversal: 'active' as const,
        saleId: sale.id,
        revenueTypeId,
        date: dateInZone(demoLocations.downtown.timeZone, new Date(end)),
        searchText: searchTextFor(sale),
        createdById: actor.id,
        createdAt: end,
      };
    }),
  );
  await insertMany(
    db,
    'transactionLines',
    sales.flatMap(({ id: transactionId, lines }) =>
      lines.map((line, position) => {
        const commissionRate =
          line.kind === 'tip' || line.employeeId === actor.id ? 0 : serviceCommission;
        const commission = percentOf(line.net, commissionRate, stepOf(currency));
        return { ...line, commissionRate, commission, transactionId, position };
      }),
    ),
  );
  await insertMany(
    db,
    'transactionPayments',
    sales.flatMap(({ id: transactionId, payments }) =>
      payments.map((payment, position) => ({ ...payment, transactionId, position })),
    ),
  );
}

function postingOf(
  { id, locationId, customerId, guestName, items }: Visit,
  chance: Chance,
): Posting {
  const lines = items.flatMap(
    ({ serviceId, serviceName: name, employeeId, price: gross, vatRate }) => [
      lineOf({
        kind: 'service',
        name,
        serviceId,
        employeeId,
        gross,
        isTaxed: true,
        vatRate,
        vatCategory: 'S',
      }),
      ...(chance.happens(0.25)
        ? [lineOf({ kind: 'tip', name: '', employeeId, gross: 100_000 })]
        : []),
    ],
  );
  return {
    purpose: 'sale',
    appointmentId: id,
    locationId,
    customerId,
    guestName,
    currency,
    lines: withVat(lines, currency),
    payments: [{ method: 'card', amount: sum(lines.map(({ gross }) => gross)), voucherId: null }],
  };
}
