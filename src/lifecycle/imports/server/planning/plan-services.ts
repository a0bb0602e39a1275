import { randomUUID } from 'node:crypto';
import { firstPrice } from '#catalogue/services/rules/terms.ts';
import type { Prices, Service, ServiceFields } from '#catalogue/services/schemas.ts';
import { withDefined } from '#core/collections.ts';
import { formatMoney } from '#core/money.ts';
import { fold } from '#core/text.ts';
import { differences } from '../../rules/differences.ts';
import { nameKey } from '../../rules/names.ts';
import { type Row, splitValues } from '../../rules/table.ts';
import type { Work } from '../steps.ts';
import { type Catalogue, loadCatalogue } from './catalogue.ts';
import type { Cells } from './cells.ts';
import { eachRow, readRows } from './each-row.ts';
import { Memory } from './memory.ts';
import type { Plan } from './plan.ts';
import { readMinutes } from './read-duration.ts';

type Said = Partial<Pick<ServiceFields, 'durationMinutes' | 'vatRate' | 'active'>> & {
  name: string;
};
type Draft = {
  id?: string;
  said: Said;
  prices: Partial<Prices>;
  category?: string;
  description?: string;
  employees?: string;
};

const usualDurations = [15, 30, 45, 60, 90, 120];

export async function planServices(plan: Plan): Promise<void> {
  const { company, language, locations } = plan.setting;
  const drafts = await readRows(plan, (cells) => readService(plan, cells));
  const catalogue = await loadCatalogue(plan);
  const memory = await new Memory(plan, 'service', (id) => catalogue.byId.get(id)).load();

  await eachRow(plan, drafts, (draft) => {
    const { row, id, said, prices, category, description, employees } = draft;
    memory.place({
      row,
      id,
      key: [fold(said.name), id ?? fold(category ?? '')],
      said: [said, prices, category, description, employees],
      label: said.name,
      detail: () =>
        [category, formatMoney(firstPrice({ prices }), company.defaultCurrency, language)]
          .filter(Boolean)
          .join(' · '),
      match: () => catalogue.find(said.name, category),
      create: () => ({
        type: 'service',
        id: randomUUID(),
        fields: {
          ...said,
          prices,
          durationMinutes: said.durationMinutes ?? askDuration(plan),
          categoryId: catalogue.categoryId(category),
          descriptions:
            description === undefined ? undefined : { [company.defaultLanguage]: description },
          locationIds: locations.map((location) => location.id),
          employeeIds: namedEmployees(plan, catalogue, draft) ?? askEmployees(plan, catalogue),
        },
      }),
      update: (existing, isOwnExport) => changeOf(plan, catalogue, existing, draft, isOwnExport),
    });
    if (plan.steps.at(-1)?.rows[0]?.line === row.line) catalogue.keepCategory(category);
  });
}

function readService(plan: Plan, cells: Cells): Draft {
  return {
    id: cells.text('id'),
    category: cells.line('category'),
    description: cells.text('description'),
    employees: cells.text('employee'),
    said: {
      name: cells.needed('name', cells.line('name')),
      durationMinutes: readMinutes(plan, cells),
      vatRate: cells.percent('vatRate'),
      active: cells.flag('active'),
    },
    prices: {
      basic: cells.money('price'),
      premium: cells.money('premiumPrice'),
      vip: cells.money('vipPrice'),
    },
  };
}

function changeOf(
  plan: Plan,
  catalogue: Catalogue,
  existing: Service,
  draft: Draft & { row: Row },
  isOwnExport: boolean,
): Work | undefined {
  const { said, prices, category, description } = draft;
  const current = catalogue.employees.filter(({ id }) => existing.employeeIds.includes(id));
  const keyOf = (names: string[]): string => names.map(nameKey).toSorted().join();
  const hasSameStaff =
    keyOf(splitValues(draft.employees ?? '')) ===
    keyOf(current.flatMap(({ name }) => splitValues(name)));
  const fields = differences<ServiceFields>(existing, {
    ...said,
    name: isOwnExport ? said.name : undefined,
    categoryId: catalogue.categoryId(category),
    prices: withDefined(existing.prices, prices),
    descriptions: withDefined(existing.descriptions, {
      [plan.setting.company.defaultLanguage]: description,
    }),
    employeeIds: hasSameStaff ? undefined : namedEmployees(plan, catalogue, draft),
  });
  return fields && { type: 'change', change: { recordType: 'service', id: existing.id, fields } };
}

function namedEmployees(
  plan: Plan,
  catalogue: Catalogue,
  { row, employees }: Draft & { row: Row },
): string[] | undefined {
  if (employees === undefined) return undefined;
  return splitValues(employees).flatMap((name) => {
    const found = catalogue.employees.filter(
      (employee) => nameKey(employee.name) === nameKey(name),
    );
    if (found.length !== 1) plan.remark(row, 'unknownEmployee', { name });
    return found.length === 1 ? found.map(({ id }) => id) : [];
  });
}

function askEmployees(plan: Plan, catalogue: Catalogue): string[] {
  const answer = plan.ask('employees', () => ({
    text: plan.t('questions.employees'),
    options: [
      { value: 'all', label: plan.t('answers.everyone') },
      { value: 'none', label: plan.t('answers.nobody') },
    ],
    usual: 'all',
  }));
  return answer === 'all'
    ? catalogue.employees.filter(({ isBookable }) => isBookable).map(({ id }) => id)
    : [];
}

export function askDuration(plan: Plan): number {
  return Number(
    plan.ask('duration', () => ({
      text: plan.t('questions.duration'),
      options: usualDurations.map((minutes) => ({
        value: String(minutes),
        label: plan.t('minutes', { minutes }),
      })),
    })),
  );
}
