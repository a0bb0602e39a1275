import { AppError } from '#core/errors.ts';
import { inCompany, type Scope } from '#platform/operations/scope.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';
import type { Invoice } from '../../schemas.ts';
import type { ProviderCheck, ProviderName, ProviderQuery } from '../../settings-schemas.ts';
import { announceInvoice, lockedInvoice } from '../invoice-changes.ts';
import { apiKeyOf, findSellerAt, readSeller } from '../invoice-settings.ts';
import { readInvoice } from '../read-invoices.ts';
import { billingo } from './billingo.ts';
import { builtIn } from './built-in.ts';
import type { InvoiceProvider } from './provider.ts';

export const providers: Record<ProviderName, InvoiceProvider> = { builtIn, billingo };

export async function checkProvider(
  runtime: Runtime,
  { providerType, sellerId, settings }: ProviderQuery,
  staff: Staff,
): Promise<ProviderCheck> {
  const seller = await inCompany(runtime, staff.companyId, staff, (scope) =>
    sellerId ? readSeller(scope, sellerId) : findSellerAt(scope, null),
  );
  return providers[providerType].check(runtime, settings.apiKey ?? apiKeyOf(runtime, seller));
}

export async function regeneratePdf(scope: Scope, { id }: { id: string }): Promise<Invoice> {
  const invoice = await lockedInvoice(scope, id);
  if (!invoice.number) throw new AppError('INVOICE_STATE_REFUSED', { reason: 'unissued' });
  await providers[invoice.provider].renewPdf(scope, invoice);
  await announceInvoice(scope, id, 'UPDATE');
  return readInvoice(scope, { id });
}
