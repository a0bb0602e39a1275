import { withDefined } from '#core/collections.ts';
import { websiteSchema } from '#core/schemas.ts';
import { blankLead } from '#relations/crm/rules/blank.ts';
import { leadStatuses } from '#relations/crm/rules/states.ts';
import { type Lead, type LeadFields, leadQuerySchema } from '#relations/crm/schemas/leads.ts';
import { listLeads } from '#relations/crm/server/read-leads.ts';
import { choices } from '../../rules/choices.ts';
import { differences, withLines } from '../../rules/differences.ts';
import { splitValues } from '../../rules/table.ts';
import type { Work } from '../steps.ts';
import type { Cells } from './cells.ts';
import { Directory } from './directory.ts';
import { eachRow, readRows } from './each-row.ts';
import { personKey, personMatcher } from './match-person.ts';
import { Memory } from './memory.ts';
import type { Plan } from './plan.ts';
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

type Said = Partial<Omit<LeadFields, 'address'>> & { name: string; notes?: string };
type Draft = { person: Person; id?: string; said: Said; address: Partial<LeadFields['address']> };

const rowsPerPage = 2000;

export async function planLeads(plan: Plan): Promise<void> {
  const drafts = await readRows(plan, (cells) => readLead(plan, cells));
  const directory = await loadLeads(plan);
  const memory = await new Memory(plan, 'lead', (id) => directory.byId.get(id)).load();
  const match = personMatcher(plan, directory, memory, drafts);

  await eachRow(plan, drafts, (draft) => {
    const { row, person, id, said, address } = draft;
    memory.place({
      row,
      id,
      key: personKey(person, id),
      said: [said, address],
      label: person.name,
      detail: () => contactsOf(person),
      match: () => match(draft),
      create: () => {
        const isConverted = said.status === 'converted';
        if (isConverted) plan.remark(row, 'notConverted');
        const status = isConverted ? 'qualified' : said.status;
        return {
          type: 'lead',
          fields: { ...said, status, address: withDefined(blankLead.address, address) },
        };
      },
      update: (existing, isOwnExport) => changeOf(existing, draft, isOwnExport),
    });
  });
}

async function loadLeads(plan: Plan): Promise<Directory<Lead>> {
  const directory = new Directory<Lead>();
  for (let page = 1; ; page += 1) {
    const { data } = await plan.setting.read((scope) =>
      listLeads(scope, { ...leadQuerySchema.parse({ sortOrder: 'asc' }), page, rowsPerPage }),
    );
    for (const lead of data) directory.add(lead);
    if (data.length < rowsPerPage) return directory;
  }
}

function readLead(plan: Plan, cells: Cells): Draft {
  const person = readPerson(plan, cells);
  const [origin] = cells.entries('source');
  const source = origin && choices.leadSource(origin.text);
  const tags = cells.text('tags');
  return {
    person,
    id: cells.text('id'),
    address: readAddress(cells),
    said: {
      name: cells.needed('name', person.name),
      email: person.emails[0],
      phone: person.phones[0],
      companyName: cells.line('companyName'),
      jobTitle: cells.line('jobTitle'),
      website: cells.read('website', 'website', ({ text }) => websiteSchema.safeParse(text).data),
      source: origin && (source ?? 'other'),
      status: cells.state('status', choices.leadStatus, leadStatuses, (status) =>
        plan.t(`values.leadStatus.${status}`),
      ),
      tags:
        tags === undefined ? undefined : splitValues(tags).filter((tag) => !tag.startsWith('* ')),
      emailConsent: cells.flag('emailConsent'),
      notes: readNotes(cells, [
        ...spareContacts(plan, person),
        ...(origin && !source ? [`${origin.header}: ${origin.text}`] : []),
      ]),
    },
  };
}

function changeOf(
  existing: Lead,
  { said, address }: Draft,
  isOwnExport: boolean,
): Work | undefined {
  const hasSameTags = said.tags?.join() === splitValues(existing.tags.join()).join();
  const fields = differences<LeadFields>(existing, {
    ...said,
    name: isOwnExport ? said.name : undefined,
    notes: isOwnExport ? said.notes : withLines(existing.notes, said.notes),
    status: [existing.status, said.status].includes('converted') ? undefined : said.status,
    tags: hasSameTags ? undefined : said.tags,
    emailConsent: consentOf(said.emailConsent, existing.email, isOwnExport),
    address: withDefined(existing.address, address),
  });
  if (fields?.email && existing.email && existing.emailConsent)
    fields.emailConsent = renewedConsent(said.emailConsent, isOwnExport);
  return fields && { type: 'change', change: { recordType: 'lead', id: existing.id, fields } };
}
