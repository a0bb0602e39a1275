import { fold } from '#core/text.ts';
import { readPhone } from '#organisation/company/server/read-company.ts';
import { lock } from '#platform/database/locks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Customer } from '../schemas.ts';
import { selectCustomers } from './read-customers.ts';
import { createCustomer } from './save-customer.ts';

type Guest = { name: string; email: string; phone?: string | null };

/** Families share contacts, so a guest joins a customer only when the name matches too. That record is left as it is. */
export async function matchGuest(scope: Scope, guest: Guest): Promise<Customer> {
  const phone = await readPhone(scope, guest.phone, 'customer.phone');
  await lock(scope, `guest ${fold(guest.name)}`);
  const sharingContact = await selectCustomers(scope)
    .where((eb) =>
      eb.or([eb('email', '=', guest.email), ...(phone ? [eb('phone', '=', phone)] : [])]),
    )
    .orderBy('createdAt')
    .execute();
  return (
    sharingContact.find((customer) => fold(customer.name) === fold(guest.name)) ??
    createCustomer(scope, { name: guest.name, email: guest.email, phone, allowDuplicate: true })
  );
}
