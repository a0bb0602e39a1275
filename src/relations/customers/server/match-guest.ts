import { fold } from '#core/text.ts';
import { readPhone } from '#organisation/company/server/read-company.ts';
import { lock } from '#platform/database/locks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Customer } from '../schemas.ts';
import { readCustomer, selectCustomers } from './read-customers.ts';
import { createCustomer } from './save-customer.ts';

type Guest = {
  name: string;
  email: string;
  phone?: string | null;
  language?: Customer['language'];
};

/** Families share contacts, so a guest joins a customer only when the name matches too. That record is left as it is. */
export async function matchGuest(scope: Scope, guest: Guest): Promise<Customer> {
  const phone = await readPhone(scope, guest.phone, 'customer.phone');
  await lock(scope, `guest ${nameKey(guest.name)}`);
  const sharingContact = await selectCustomers(scope)
    .select('mergedIntoId')
    .where((eb) =>
      eb.or([eb('email', '=', guest.email), ...(phone ? [eb('phone', '=', phone)] : [])]),
    )
    .where((eb) =>
      eb('archivedAt', 'is', null).or(
        'mergedIntoId',
        'in',
        eb
          .selectFrom('customers as kept')
          .select('kept.id')
          .whereRef('kept.id', '=', 'customers.mergedIntoId')
          .where('kept.archivedAt', 'is', null),
      ),
    )
    .orderBy('createdAt')
    .execute();
  const match = sharingContact.find((customer) => nameKey(customer.name) === nameKey(guest.name));
  // The details of a merged duplicate lead to the customer who was kept.
  if (match) return readCustomer(scope, { id: match.mergedIntoId ?? match.id });
  return createCustomer(scope, {
    name: guest.name,
    email: guest.email,
    phone,
    language: guest.language,
    allowDuplicate: true,
  });
}

/** Hungarians write the family name first at home, and often last elsewhere. */
function nameKey(name: string): string {
  return fold(name).split(' ').toSorted().join(' ');
}
