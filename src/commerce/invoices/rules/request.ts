import type { Invoice, InvoiceRequest } from '../schemas.ts';

/** What was asked for when an invoice was made. */
export function requestOf(invoice: Invoice): InvoiceRequest {
  const { buyer, exchangeRate, language, note, sendByEmail } = invoice;
  return { buyer, exchangeRate, language, note, sendByEmail };
}
