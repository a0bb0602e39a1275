import { withDefined } from '#core/collections.ts';
import { AppError } from '#core/errors.ts';
import { fold } from '#core/text.ts';
import { readPhone } from '#organisation/company/server/read-company.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { requireRight, type Scope, type StaffScope } from '#platform/operations/scope.ts';
import type { Customer, NewCustomer } from '#relations/customers/schemas.ts';
import { asSeen, selectCustomers } from '#relations/customers/server/read-customers.ts';
import { createCustomer } from '#relations/customers/server/save-customer.ts';
import type { Conversion, Lead } from '../schemas/leads.ts';
import { readLead } from './read-leads.ts';
import { lockLead, storeLead } from './save-lead.ts';
import { updateOpportunity } from './save-opportunity.ts';

const mostMatches = 10;

/** An existing customer is linked and left as she is, her consent included. */
export async function convertLead(scope: StaffScope, conversion: Conversion): Promise<Lead> {
  const before = await lockLead(scope, conversion.id);
  if (before.status === 'converted') throw new AppError('LEAD_ALREADY_CONVERTED');
  const customerId = conversion.customerId ?? (await matchOrCreate(scope, before, conversion));
  await requireLive(scope, 'customers', [customerId], 'customerId');
  const after = await storeLead(
    scope,
    before,
    {
      status: 'converted',
      customerId,
      convertedAt: scope.now.toISOString(),
      nextFollowUpDate: null,
    },
    'converted',
  );

  const unlinked = await scope.db
    .selectFrom('opportunities')
    .select(['id', 'deletedAt'])
    .where('leadId', '=', before.id)
    .where('customerId', 'is', null)
    .execute();
  for (const { id, deletedAt } of unlinked) {
    if (deletedAt)
      await scope.db
        .updateTable('opportunities')
        .set({ customerId })
        .where('id', '=', id)
        .execute();
    else await updateOpportunity(scope, { id, customerId });
  }
  return after;
}

export async function readMatches(
  scope: Scope,
  { id }: { id: string },
): Promise<{ data: Customer[] }> {
  const matches = await customersLike(scope, await readLead(scope, { id }));
  return { data: matches.map((customer) => asSeen(scope, customer)) };
}

async function matchOrCreate(
  scope: StaffScope,
  lead: Lead,
  { customerData = {}, allowDuplicate }: Conversion,
): Promise<string> {
  const { name, email, phone, notes, emailConsent, companyName, address } = lead;
  const details = withDefined<NewCustomer>(
    {
      name,
      email,
      phone,
      notes,
      emailConsent,
      billing: {
        companyName,
        taxNumber: null,
        address: address.street,
        zip: address.zip,
        city: address.city,
        country: address.country,
      },
    },
    { ...customerData, phone: await readPhone(scope, customerData.phone, 'customerData.phone') },
  );
  const [match] = allowDuplicate ? [] : await customersLike(scope, details);
  if (match) return match.id;
  requireRight(scope.actor, 'customers.create');
  // Consent was given for one address, and does not pass to another.
  const consents = customerData.emailConsent ?? (emailConsent && details.email === email);
  return (await createCustomer(scope, { ...details, emailConsent: consents, allowDuplicate })).id;
}

/** Families share contacts, so the same name comes first, and then the same email. */
async function customersLike(
  scope: Scope,
  { name, email, phone }: Pick<NewCustomer, 'name' | 'email' | 'phone'>,
): Promise<Customer[]> {
  const sharing = await selectCustomers(scope)
    .where('archivedAt', 'is', null)
    .where((eb) =>
      eb.or([
        ...(email ? [eb('email', '=', email)] : []),
        ...(phone ? [eb('phone', '=', phone)] : []),
      ]),
    )
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
  const likeness = (customer: Customer): number =>
    2 * Number(fold(customer.name) === fold(name)) + Number(customer.email === email);
  return sharing
    .toSorted((first, second) => likeness(second) - likeness(first))
    .slice(0, mostMatches);
}
