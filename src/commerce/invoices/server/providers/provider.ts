import { searchTextOf } from '#platform/database/queries.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import type { Invoice } from '../../schemas.ts';
import type { ProviderCheck } from '../../settings-schemas.ts';
import { addDelivery } from '../deliveries.ts';
import { invoiceSubject, settleStatus, writeInvoice } from '../invoice-changes.ts';

/** Who numbers an invoice and makes its PDF. Whatever takes a scope makes no outside call: it queues a job. */
export type InvoiceProvider = {
  needsApiKey: boolean;
  reportsToTaxOffice: boolean;
  /** Ends in `giveNumber`, now or after the commit. Calling it again never makes a second invoice. */
  issue: (scope: Scope, invoice: Invoice) => Promise<void>;
  followPayment: (scope: Scope, invoice: Invoice) => Promise<void>;
  renewPdf: (scope: Scope, invoice: Invoice) => Promise<void>;
  check: (runtime: Runtime, apiKey: string | null) => Promise<ProviderCheck>;
};

export async function giveNumber(scope: Scope, invoice: Invoice, number: string): Promise<void> {
  const { id, buyer } = invoice;
  await writeInvoice(scope, id, {
    number,
    status: 'issued',
    providerProblem: null,
    providerMessage: null,
    searchText: searchTextOf(number, buyer.name, buyer.taxNumber),
  });
  await recordChange(scope, invoiceSubject, { verb: 'issued', id, after: { number } });
  await settleStatus(scope, id);
  if (invoice.sendByEmail && buyer.email) await addDelivery(scope, invoice, buyer.email);
}
