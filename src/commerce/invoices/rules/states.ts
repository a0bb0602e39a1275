export const invoiceKinds = ['invoice', 'advance', 'storno', 'corrective'] as const;
export type InvoiceKind = (typeof invoiceKinds)[number];

/** Those of an invoice that is in force. Staff may set any of them by hand. */
export const standingStatuses = ['issued', 'sent', 'paid', 'overdue'] as const;

/** `pending` and `failed` wait for an outside provider's number, or have been refused one. */
export const invoiceStatuses = [
  'draft',
  'pending',
  'failed',
  ...standingStatuses,
  'cancelled',
  'refunded',
] as const;
export type InvoiceStatus = (typeof invoiceStatuses)[number];

/** It asks for money, where a storno or a corrective invoice gives it back. */
export function isCharge(kind: InvoiceKind): boolean {
  return kind === 'invoice' || kind === 'advance';
}

export function isStanding(status: InvoiceStatus): boolean {
  return standingStatuses.some((standing) => standing === status);
}

/** It has no number and no provider holds it, so it can still be changed or deleted. */
export function isEditable({
  kind,
  status,
}: {
  kind: InvoiceKind;
  status: InvoiceStatus;
}): boolean {
  return isCharge(kind) && (status === 'draft' || status === 'failed');
}
