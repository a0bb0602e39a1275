import { lockBooks } from '#commerce/cash-register/server/till.ts';
import { withDefined } from '#core/collections.ts';
import { AppError } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { requestOf } from '../rules/request.ts';
import { isEditable } from '../rules/states.ts';
import type { DraftChanges, Invoice, NewInvoice } from '../schemas.ts';
import { invoiceSubject, lockedInvoice } from './invoice-changes.ts';
import { refuseObstacle } from './obstacles.ts';
import { providers } from './providers/providers.ts';
import { deductedFrom, readEntry } from './read-books.ts';
import { isLive, loadInvoice, readInvoice } from './read-invoices.ts';
import { type Snapshot, snapshotOf, storeSnapshot } from './snapshots.ts';

/**
 * Issues a transaction's invoice, or hands it to the seller's provider, who numbers it after the commit.
 * `path`, such as `invoice.`, goes before the name of a refused field.
 */
export async function invoiceTransaction(
  scope: Scope,
  { transactionId, draft, ...request }: NewInvoice,
  path = '',
): Promise<Invoice> {
  await lockBooks(scope);
  const sale = await readEntry(scope, transactionId);
  await refuseObstacle(scope, sale);
  const snapshot = await snapshotOf(scope, sale, request, path);
  if (draft) return readInvoice(scope, { id: await storeSnapshot(scope, snapshot) });
  return issueSnapshot(scope, snapshot);
}

export async function issueSnapshot(
  scope: Scope,
  snapshot: Snapshot,
  draftId?: string,
): Promise<Invoice> {
  const id = await storeSnapshot(scope, snapshot, draftId);
  await providers[snapshot.provider].issue(scope, await loadInvoice(scope, id));
  return readInvoice(scope, { id });
}

/** The invoice that is in force for a transaction, numbered or on its way. It stays so until the commit. */
export async function liveInvoiceOf(scope: Scope, transactionId: string): Promise<Invoice | null> {
  await lockBooks(scope);
  const row = await scope.db
    .selectFrom('invoices')
    .select('id')
    .where('transactionId', '=', transactionId)
    .where(isLive)
    .executeTakeFirst();
  return row ? loadInvoice(scope, row.id) : null;
}

/** Issues a draft as the books stand now, or tries a provider again. */
export async function issueInvoice(scope: Scope, { id }: { id: string }): Promise<Invoice> {
  const invoice = await lockedInvoice(scope, id);
  if (invoice.number) throw new AppError('INVOICE_STATE_REFUSED', { reason: 'issued' });
  if (!isEditable(invoice)) {
    await providers[invoice.provider].issue(scope, invoice);
    return readInvoice(scope, { id });
  }
  const sale = await readEntry(scope, invoice.transactionId);
  await refuseObstacle(scope, sale, id);
  return issueSnapshot(scope, await snapshotOf(scope, sale, requestOf(invoice)), id);
}

export async function updateDraft(
  scope: Scope,
  { id, expected, ...changes }: DraftChanges,
): Promise<Invoice> {
  const draft = await lockedDraft(scope, id);
  refuseStale(requestOf(await readInvoice(scope, { id })), expected);
  const request = withDefined(requestOf(draft), changes);
  const sale = await readEntry(scope, draft.transactionId);
  await storeSnapshot(scope, await snapshotOf(scope, sale, request), id);
  return readInvoice(scope, { id });
}

export async function deleteDraft(scope: Scope, { id }: { id: string }): Promise<Done> {
  const { kind, transactionId } = await lockedDraft(scope, id);
  if ((await deductedFrom(scope, id)).length > 0)
    throw new AppError('INVOICE_STATE_REFUSED', { reason: 'deducted' });
  // Only other drafts can still name it, and they are written afresh when they are issued.
  await scope.db.deleteFrom('invoiceLines').where('advanceId', '=', id).execute();
  await scope.db.deleteFrom('invoices').where('id', '=', id).execute();
  await recordChange(scope, invoiceSubject, {
    verb: 'deleted',
    id,
    before: { kind, transactionId },
  });
  return done;
}

async function lockedDraft(scope: Scope, id: string): Promise<Invoice> {
  const invoice = await lockedInvoice(scope, id);
  if (!isEditable(invoice)) throw new AppError('INVOICE_STATE_REFUSED', { reason: 'issued' });
  return invoice;
}
