import type { Updateable } from 'kysely';
import { lockBooks } from '#commerce/cash-register/server/till.ts';
import { sum } from '#core/arithmetic.ts';
import type { Tables } from '#platform/database/database.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { announce } from '#platform/realtime/announcements.ts';
import { type InvoiceStatus, isCharge } from '../rules/states.ts';
import type { Invoice } from '../schemas.ts';
import { loadInvoice } from './read-invoices.ts';

/** The list of transactions shows each one's invoice. */
export const invoiceSubject: Subject = {
  name: 'invoice',
  message: 'INVOICE',
  audience: ['invoices.view', 'finance.view'],
};

/** The lock of the books guards invoices and their counters too. */
export async function lockedInvoice(scope: Scope, id: string): Promise<Invoice> {
  await lockBooks(scope);
  return loadInvoice(scope, id);
}

export async function writeInvoice(
  scope: Scope,
  id: string,
  columns: Updateable<Tables['invoices']>,
): Promise<void> {
  await scope.db
    .updateTable('invoices')
    .set({ ...columns, updatedAt: scope.now.toISOString() })
    .where('id', '=', id)
    .execute();
}

export function announceInvoice(
  scope: Scope,
  id: string,
  what: 'UPDATE' | 'SENT' | 'PAID' | 'STATUS_CHANGED',
): Promise<void> {
  const message = { type: `INVOICE_${what}`, ids: [id] };
  return announce(scope, { message, audience: invoiceSubject.audience });
}

export async function setStatus(
  scope: Scope,
  { id, ...before }: Pick<Invoice, 'id' | 'status' | 'statusNote'>,
  status: InvoiceStatus,
  statusNote: string | null = null,
): Promise<void> {
  await writeInvoice(scope, id, { status, statusNote });
  await recordChange(scope, invoiceSubject, {
    verb: 'marked',
    id,
    before: { status: before.status, statusNote: before.statusNote },
    after: { status, statusNote },
  });
  if (status !== before.status)
    await announceInvoice(scope, id, status === 'paid' ? 'PAID' : 'STATUS_CHANGED');
}

/** Gives a numbered invoice the status that its payments, emails, storno and corrections call for. */
export async function settleStatus(scope: Scope, id: string): Promise<void> {
  const invoice = await loadInvoice(scope, id);
  if (!invoice.number || !isCharge(invoice.kind)) return;
  await setStatus(scope, invoice, statusByFacts(invoice));
}

function statusByFacts({ id, related, lines, owed, emailSent }: Invoice): InvoiceStatus {
  const changes = related.filter(({ originalId }) => originalId === id);
  if (changes.some(({ kind }) => kind === 'storno')) return 'cancelled';
  const supplied = lines.filter(({ advanceId }) => advanceId === null);
  const left = sum([...supplied, ...changes].map(({ gross }) => gross));
  if (changes.length > 0 && left <= 0) return 'refunded';
  if (owed <= 0) return 'paid';
  return emailSent ? 'sent' : 'issued';
}
