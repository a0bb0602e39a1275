import { notFound } from '#core/errors.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { zoneAt } from '#organisation/locations/server/today.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { asSeen, readCustomer, seesContacts } from '#relations/customers/server/read-customers.ts';
import type { Proposal } from '../schemas.ts';
import { findSellerAt } from './invoice-settings.ts';
import { loadInvoice } from './read-invoices.ts';

/** What the invoice form starts from: the advance invoice's buyer or the customer's billing data, as far as the caller may see it. */
export async function proposeInvoice(
  scope: Scope,
  {
    locationId,
    customerId,
    advanceId,
  }: { locationId: string; customerId?: string; advanceId?: string },
): Promise<Proposal> {
  await zoneAt(scope, locationId);
  const company = await readCompany(scope);
  const seller = await findSellerAt(scope, locationId);
  const stored = customerId ? await readCustomer(scope, { id: customerId }) : undefined;
  const customer = stored && asSeen(scope, stored);
  const billing = customer?.billing;
  const advance = advanceId ? await loadInvoice(scope, advanceId) : undefined;
  return {
    hasSeller: seller !== undefined,
    homeCurrency: seller?.homeCurrency ?? company.defaultCurrency,
    language: customer?.language ?? company.defaultLanguage,
    sendByEmail: Boolean(seller?.settings.sendByEmail && stored?.email),
    buyer: (seesContacts(scope) ? advance?.buyer : undefined) ?? {
      name: billing?.companyName ?? customer?.name ?? '',
      taxNumber: billing?.taxNumber ?? null,
      address: billing?.address ?? '',
      zip: billing?.zip ?? '',
      city: billing?.city ?? '',
      country: billing?.country ?? seller?.party.country ?? company.country ?? '',
      email: customer?.email ?? null,
    },
  };
}

/** The email address and language of whoever a transaction is for, even once she has been deleted. */
export async function contactOf(
  scope: Scope,
  transactionId: string,
): Promise<{ email: string | null; language: Proposal['language'] }> {
  const { email, language } = await scope.db
    .selectFrom('transactions')
    .leftJoin('customers', 'customers.id', 'customerId')
    .select(['email', 'language'])
    .where('transactions.id', '=', transactionId)
    .executeTakeFirstOrThrow(notFound);
  return { email, language: language ?? (await readCompany(scope)).defaultLanguage };
}
