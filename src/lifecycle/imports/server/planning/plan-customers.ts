import { randomUUID } from 'node:crypto';
import { withDefined } from '#core/collections.ts';
import { dateInZone } from '#core/time/zones.ts';
import { blankCustomer } from '#relations/customers/rules/blank.ts';
import type { Customer, CustomerFields } from '#relations/customers/schemas.ts';
import { choices, languageOf } from '../../rules/choices.ts';
import { differences, withLines } from '../../rules/differences.ts';
import { isYearless } from '../../rules/read-dates.ts';
import type { Work } from '../steps.ts';
import type { Cells } from './cells.ts';
import { loadCustomers } from './directory.ts';
import { eachRow, readRows } from './each-row.ts';
import { personKey, personMatcher } from './match-person.ts';
import { Memory } from './memory.ts';
import type { Plan } from './plan.ts';
import { readGender } from './read-gender.ts';
import {
  consentOf,
  renewedConsent,
  contactsOf,
  type Person,
  readAddress,
  readNotes,
  readPerson,
  spareContacts,
} from './read-person.ts';
import { readCreatedAt } from './read-time.ts';

type Said = Partial<Omit<CustomerFields, 'billing'>> & {
  name: string;
  notes?: string;
  dateOfBirth?: string;
};
type Draft = {
  person: Person;
  id?: string;
  said: Said;
  billing: Partial<CustomerFields['billing']>;
  createdAt?: string;
};

const longestAlert = 200;
const statuses = ['active', 'inactive', 'blocked'] as const;

export async function planCustomers(plan: Plan): Promise<void> {
  const drafts = await readRows(plan, (cells) => readCustomer(plan, cells));
  const directory = await loadCustomers(plan);
  const memory = await new Memory(plan, 'customer', (id) => directory.byId.get(id)).load();
  const match = personMatcher(plan, directory, memory, drafts);

  await eachRow(plan, drafts, (draft) => {
    const { row, person, id, said, billing, createdAt } = draft;
    memory.place({
      row,
      id,
      isDeleted: id !== undefined && directory.deletedIds.has(id),
      key: personKey(person, id, said.dateOfBirth),
      said: [said, billing],
      label: person.name,
      detail: () => contactsOf(person),
      match: () => match(draft, said.dateOfBirth),
      create: () => ({
        type: 'customer',
        id: randomUUID(),
        fields: { ...said, billing: withDefined(blankCustomer.billing, billing) },
        createdAt,
      }),
      update: (existing, isOwnExport) => changeOf(existing, draft, isOwnExport),
    });
  });
}

function readCustomer(plan: Plan, cells: Cells): Draft {
  const person = readPerson(plan, cells);
  const [birthday] = cells.entries('dateOfBirth');
  const lacksYear = birthday !== undefined && isYearless(birthday.cell);
  const dateOfBirth = lacksYear ? undefined : cells.moment('dateOfBirth')?.value;
  if (birthday && dateOfBirth && dateOfBirth > dateInZone('Pacific/Kiritimati', plan.setting.now))
    throw cells.refusal(birthday, 'pastDate');
  if (lacksYear) plan.remark(cells.row, 'noYear');

  const alert = cells.line('alert');
  const { street, ...address } = readAddress(cells);
  return {
    person,
    id: cells.text('id'),
    createdAt: readCreatedAt(plan, cells),
    billing: {
      ...address,
      address: street,
      companyName: cells.line('companyName'),
      taxNumber: cells.line('taxNumber'),
    },
    said: {
      name: cells.needed('name', person.name),
      email: person.emails[0],
      phone: person.phones[0],
      dateOfBirth,
      gender: readGender(plan, cells),
      language: cells.optional('language', languageOf),
      status: cells.flag('blocked')
        ? 'blocked'
        : cells.state('status', choices.customerStatus, statuses, (status) =>
            plan.t(`values.customerStatus.${status}`),
          ),
      alert: alert
        ?.slice(0, longestAlert)
        .replace(/\p{Surrogate}$/u, '')
        .trim(),
      emailConsent: cells.flag('emailConsent'),
      smsConsent: cells.flag('smsConsent'),
      notes: readNotes(cells, [
        ...spareContacts(plan, person),
        ...(lacksYear
          ? [`${birthday.header}: ${birthday.text.replace(/^(--|\w{4}-)(\d\d)-?/, '$2-')}`]
          : []),
        ...(alert && alert.length > longestAlert ? [alert] : []),
      ]),
    },
  };
}

/** Only our own export renames a customer, or rewrites her notes. */
function changeOf(
  existing: Customer,
  { said, billing }: Draft,
  isOwnExport: boolean,
): Work | undefined {
  const fields = differences<CustomerFields>(existing, {
    ...said,
    name: isOwnExport ? said.name : undefined,
    notes: isOwnExport ? said.notes : withLines(existing.notes, said.notes),
    emailConsent: consentOf(said.emailConsent, existing.email, isOwnExport),
    smsConsent: consentOf(said.smsConsent, existing.phone, isOwnExport),
    billing: withDefined(existing.billing, billing),
  });
  if (fields?.email && existing.email && existing.emailConsent)
    fields.emailConsent = renewedConsent(said.emailConsent, isOwnExport);
  if (fields?.phone && existing.phone && existing.smsConsent)
    fields.smsConsent = renewedConsent(said.smsConsent, isOwnExport);
  return fields && { type: 'change', change: { recordType: 'customer', id: existing.id, fields } };
}
