import { unique } from '#core/collections.ts';
import { formatPhone } from '#core/phone.ts';
import type { Customer } from '#relations/customers/schemas.ts';
import { selectCustomers } from '#relations/customers/server/read-customers.ts';
import { nameKey } from '../../rules/names.ts';
import { inTurns, readAll } from './in-turns.ts';
import type { Option, Plan } from './plan.ts';
import type { Person } from './read-person.ts';

export type Contact = {
  id: string;
  name: string;
  email: string | null;
  phone: string | null;
  dateOfBirth?: string | null;
};

const mostOptions = 30;

/** People by their name in either order. */
export class Directory<Entry extends Contact> {
  readonly byId = new Map<string, Entry>();
  readonly deletedIds = new Set<string>();
  private readonly households = new Map<string, Entry[]>();
  private readonly byName = new Map<string, Entry[]>();
  private readonly byContact = new Map<string, Entry>();

  add(entry: Entry, known: Contact = entry): void {
    const key = nameKey(known.name);
    this.byId.set(known.id, entry);
    for (const contact of [known.email, known.phone])
      if (contact) this.byContact.set(`${key} ${contact}`, entry);
    if (known !== entry) return;
    for (const contact of [known.email, known.phone]) {
      const household = contact ? (this.households.get(contact) ?? []) : undefined;
      // A stand-in address that hundreds share says nothing.
      if (contact && household && household.length < mostOptions)
        this.households.set(contact, [...household, entry]);
    }
    const namesakes = this.byName.get(key) ?? [];
    namesakes.push(entry);
    this.byName.set(key, namesakes);
  }

  /** Families share contacts, so the name must match too. */
  sharingContact({ name, emails, phones }: Person): Entry | undefined {
    const key = nameKey(name);
    return [...emails, ...phones]
      .map((contact) => this.byContact.get(`${key} ${contact}`))
      .find(Boolean);
  }

  /** Those who share a contact, whatever they are called. */
  household({ emails, phones }: Person): Entry[] {
    return unique([...emails, ...phones].flatMap((contact) => this.households.get(contact) ?? []));
  }

  /** Those of the same name whom nothing tells apart from this person. */
  namesakes({ name, emails, phones }: Person): Entry[] {
    return (this.byName.get(nameKey(name)) ?? []).filter(
      ({ email, phone }) => !(email && emails.length > 0) && !(phone && phones.length > 0),
    );
  }
}

/** A merged duplicate's id and details lead to the customer who was kept. */
export async function loadCustomers(plan: Plan): Promise<Directory<Customer>> {
  const rows = await readAll(plan, (scope, afterId, limit) =>
    selectCustomers(scope)
      .select(['archivedAt', 'mergedIntoId'])
      .where('id', '>', afterId)
      .orderBy('id')
      .limit(limit)
      .execute(),
  );
  const directory = new Directory<Customer>();
  await inTurns(
    rows.filter(({ archivedAt }) => !archivedAt),
    (row) => directory.add(row),
  );
  for (const row of rows) {
    const kept = row.mergedIntoId && directory.byId.get(row.mergedIntoId);
    if (kept) directory.add(kept, row);
    else if (row.archivedAt) directory.deletedIds.add(row.id);
  }
  return directory;
}

export function personOptions(plan: Plan, people: readonly Contact[]): Option[] {
  const seesContacts = plan.setting.staff.rights.includes('customers.contactDetails');
  return people.slice(0, mostOptions).map(({ id, name, phone, email }, index) => ({
    value: id,
    label: [
      name,
      ...(seesContacts && (phone ?? email)
        ? [phone && formatPhone(phone), email]
        : [`#${index + 1}`]),
    ]
      .filter(Boolean)
      .join(' · '),
  }));
}
