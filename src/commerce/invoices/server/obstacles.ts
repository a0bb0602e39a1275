import { AppError } from '#core/errors.ts';
import { meets } from '#core/rights.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { TransactionInvoices } from '../schemas.ts';
import { deductedFrom, type Entry, invoicedIn, invoicedOfVisit, readEntry } from './read-books.ts';
import { isUncancelledCharge, selectSummaries } from './read-invoices.ts';

type Obstacle = TransactionInvoices['obstacle'];

export async function invoicesOfTransaction(
  scope: Scope,
  { transactionId }: { transactionId: string },
): Promise<TransactionInvoices> {
  const entry = await readEntry(scope, transactionId);
  const { saleId, locationId, customerId, currency } = entry;
  return {
    data: await selectSummaries(scope).where('saleId', '=', saleId).orderBy('position').execute(),
    locationId,
    customerId,
    currency,
    obstacle: await findObstacle(scope, entry),
  };
}

/** `ownId` is the draft, or the refused invoice, that is about to be issued. */
export async function refuseObstacle(scope: Scope, sale: Entry, ownId?: string): Promise<void> {
  const reason = await findObstacle(scope, sale, ownId);
  if (reason === 'late') throw new AppError('INVOICE_TIME_LIMIT');
  if (reason === 'invoiced') throw new AppError('ALREADY_INVOICED');
  if (reason) throw new AppError('NOT_INVOICEABLE', { reason });
}

async function findObstacle(scope: Scope, sale: Entry, ownId?: string): Promise<Obstacle> {
  if (sale.type === 'manual_out' || sale.role !== 'original') return 'kind';
  const earlier = await scope.db
    .selectFrom('invoices')
    .select(['id', 'status', isUncancelledCharge.as('isOpen')])
    .where('saleId', '=', sale.id)
    .execute();
  if (earlier.some(({ id, isOpen }) => isOpen && id !== ownId)) return 'invoiced';
  if (sale.reversal !== 'active' || !['pending', 'completed'].includes(sale.status))
    return 'reversed';
  if (!sale.lines.some(invoicedIn(sale))) return 'empty';
  if (sale.purpose === 'deposit' && (await isOnFinalInvoice(scope, sale, ownId)))
    return 'depositUsed';

  const isRepeat = earlier.some(({ status }) => status !== 'draft');
  const mayBeLate = scope.actor.kind !== 'employee' || meets(scope.actor.rights, 'invoices.late');
  if (isRepeat || mayBeLate || sale.date === (await todayAt(scope, sale.locationId))) return null;
  return 'late';
}

/** A later sale has used the deposit and been invoiced in full, so an advance invoice would tax it twice. */
async function isOnFinalInvoice(scope: Scope, deposit: Entry, ownId?: string): Promise<boolean> {
  if (ownId && (await deductedFrom(scope, ownId)).length > 0) return false;
  for (const { kind, number, transactionId } of await invoicedOfVisit(scope, deposit)) {
    if (kind !== 'invoice' || number < deposit.number) continue;
    if ((await readEntry(scope, transactionId)).paidFromDeposits > 0) return true;
  }
  return false;
}
