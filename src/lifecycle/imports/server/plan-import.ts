import { readCompany } from '#organisation/company/server/read-company.ts';
import { allLocations } from '#organisation/locations/server/read-locations.ts';
import { inCompany } from '#platform/operations/scope.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';
import { type Field, neededFields } from '../rules/fields.ts';
import {
  type ImportKind,
  mostListedNotes,
  type Note,
  type Reading,
  type Upload,
} from '../schemas.ts';
import { readTable, type Table } from './files/read-table.ts';
import { planAppointments } from './planning/plan-appointments.ts';
import { planCustomers } from './planning/plan-customers.ts';
import { planGiftCards } from './planning/plan-gift-cards.ts';
import { planLeads } from './planning/plan-leads.ts';
import { planProducts } from './planning/plan-products.ts';
import { planServices } from './planning/plan-services.ts';
import { Plan, type Setting } from './planning/plan.ts';

const planners: Record<ImportKind, (plan: Plan) => Promise<void>> = {
  customers: planCustomers,
  services: planServices,
  products: planProducts,
  giftCards: planGiftCards,
  leads: planLeads,
  appointments: planAppointments,
};

const mostQuestions = 200;
const sampledRows = 50;

/** Reads the file, or refuses it. */
export async function openFile(
  runtime: Runtime,
  staff: Staff,
  kind: ImportKind,
  upload: Upload,
  language: string,
): Promise<Setting> {
  const read: Setting['read'] = (work) => inCompany(runtime, staff.companyId, staff, work);
  const [company, locations] = await read(
    async (scope) => [await readCompany(scope), await allLocations(scope)] as const,
  );
  const table = await readTable(kind, upload, company.country);
  return {
    kind,
    table,
    company,
    locations,
    staff,
    language,
    read,
    now: runtime.clock(),
    answers: upload.answers ?? {},
  };
}

export async function makePlan(setting: Setting): Promise<Plan> {
  const { kind } = setting;
  const plan = new Plan(setting);
  if (missingFields(kind, setting.table).length === 0) await planners[kind](plan);
  return plan;
}

export function missingFields(kind: ImportKind, { columns }: Table): Field[] {
  return neededFields[kind]
    .filter((fields) => !fields.some((field) => columns.has(field)))
    .map(([field]) => field);
}

export function describePlan(kind: ImportKind, plan: Plan): Reading {
  const { table } = plan.setting;
  const { format, encoding, sheet, sheets, headerRow, headers, rows } = table;
  const notes = plan.finalNotes();
  const skipped = notes.filter(({ isSkipped }) => isSkipped);
  const listed = (some: typeof notes): Note[] =>
    some.slice(0, mostListedNotes).map(({ line, text }) => ({ row: line, reason: text }));
  return {
    id: null,
    status: 'preview',
    totalRows: rows.length,
    ...plan.counts,
    skippedCount: skipped.length,
    skipped: listed(skipped),
    remarks: listed(notes.filter(({ isSkipped }) => !isSkipped)),
    format,
    encoding,
    sheet,
    sheets,
    headerRow,
    columns: headers.map((header, index) => ({
      header,
      field: [...table.columns].find(([, columns]) => columns.includes(index))?.[0] ?? null,
      samples: rows
        .slice(0, sampledRows)
        .map(({ cells }) => String(cells[index] ?? '').slice(0, 60))
        .filter(Boolean)
        .slice(0, 3),
    })),
    missingFields: missingFields(kind, table),
    questions: [...plan.questions.values()]
      .toSorted((first, second) => Number(second.required) - Number(first.required))
      .filter(withinLimit()),
    additions: plan.added,
    examples: plan.examples,
  };
}

/** Further open questions appear as these are answered. */
function withinLimit(): (question: Reading['questions'][number]) => boolean {
  let open = 0;
  return ({ answer }) => answer !== null || (open += 1) <= mostQuestions;
}
