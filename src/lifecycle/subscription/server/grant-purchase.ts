import { sql } from 'kysely';
import { creditOfCents } from '#messaging/sms/rules/credit.ts';
import { creditCompany } from '#messaging/sms/server/ledger.ts';
import {
  addPeriods,
  lockSubscription,
  readHoldings,
} from '#organisation/entitlements/server/periods.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { datedOnPayment } from '../rules/price-order.ts';
import { readPurchase, updatePurchase } from './purchases.ts';
import { sendSubscriptionInvoiceJob } from './send-invoice.ts';

/** Gives what was paid for and issues its invoice. Whoever comes second finds the number, and does nothing. */
export async function grantPurchase(scope: Scope, id: string): Promise<void> {
  await lockSubscription(scope);
  const purchase = await readPurchase(scope, id);
  if (purchase.invoiceNumber) return;
  const holdings = await readHoldings(scope);
  const lines = datedOnPayment(holdings, purchase.kind, purchase.lines);
  // In one zone for all companies, so that the series rises with its dates.
  const date = scope.now.toISOString().slice(0, 10);
  const invoiceNumber = await drawNumber(scope, Number(date.slice(0, 4)));

  for (const { plan, ...line } of lines) {
    if (plan === 'sms') await creditCompany(scope, creditOfCents(line.amount), invoiceNumber);
    else await addPeriods(scope, [{ ...line, plan, source: 'purchase' }]);
  }
  await updatePurchase(scope, id, {
    status: 'paid',
    invoiceNumber,
    date,
    lines: JSON.stringify(lines),
    searchText: searchTextOf(invoiceNumber, purchase.description),
  });
  await scope.jobs.queue(scope, sendSubscriptionInvoiceJob, id);
}

export async function cancelPurchase(scope: Scope, id: string): Promise<void> {
  await lockSubscription(scope);
  if ((await readPurchase(scope, id)).status === 'generated')
    await updatePurchase(scope, id, { status: 'cancelled' });
}

async function drawNumber({ db }: Scope, year: number): Promise<string> {
  const { next } = await db
    .selectNoFrom(sql<number>`next_subscription_invoice(${year})`.as('next'))
    .executeTakeFirstOrThrow();
  return `SUB-${year}-${String(next).padStart(5, '0')}`;
}
