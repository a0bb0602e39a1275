import type { FieldProblems } from '#core/errors.ts';
import { fieldProblems } from '#core/problems.ts';
import { setupSchema } from '../schemas.ts';
import type { Answers } from './answers.ts';
import { crossProblems } from './cross-problems.ts';

const place = ['name', 'country', 'city', 'address', 'zip', 'timeZone', 'openingHours'].map(
  (field) => `location.${field}`,
);
const team = ['showAdminInCalendar', 'employees'];

/** The fields of each step. */
const paths = {
  mode: [],
  features: ['features'],
  assistant: ['prompt'],
  basic: [
    'company',
    'location.country',
    'defaultCurrency',
    'defaultLanguage',
    'baseVat',
    'hoursPerDay',
  ],
  company: ['company', 'location.country', 'billing'],
  languages: ['languages'],
  currencies: ['currencies'],
  defaults: ['defaultLanguage', 'defaultCurrency'],
  location: place,
  billing: ['billing'],
  team,
  other: ['baseVat', 'company.vatExemptionReason', 'location', ...team],
  services: ['services'],
  events: ['events'],
  summary: [],
} satisfies Record<string, string[]>;
export type Step = keyof typeof paths;

export function stepsOf({ mode, features }: Answers): Step[] {
  const shared: Step[] = ['basic', 'location', 'billing', 'team'];
  if (mode === 'advanced')
    return [
      'mode',
      'company',
      'languages',
      'currencies',
      'defaults',
      'location',
      'other',
      'summary',
    ];
  if (mode === 'assisted') return ['mode', 'assistant', ...shared, 'services', 'events', 'summary'];
  return [
    'mode',
    'features',
    ...shared,
    ...(['services', 'events'] as const).filter((step) => features[step]),
  ];
}

export function stepOf(answers: Answers): Step {
  return stepsOf(answers).find((step) => step === answers.step) ?? 'mode';
}

export function holds(step: Step, path: string): boolean {
  return paths[step].some((own: string) => `${path}.`.startsWith(`${own}.`));
}

type Request = Omit<Answers, 'company' | 'location' | 'billing' | 'languages' | 'currencies'> &
  Partial<Pick<Answers, 'billing' | 'languages' | 'currencies'>> & {
    company: Partial<Answers['company']>;
    location: Partial<Answers['location']> & { country: string };
  };

/** What was typed on a step that the chosen mode does not show is not sent. */
export function requestOf(answers: Answers): Request {
  const { languages, currencies, company, location, billing, billingEntry, ...rest } = answers;
  const { stockManagementLevel, onlyRegisteredCustomers, ...basicCompany } = company;
  const { slotMinutes, bookingWindowDays, minNoticeMinutes, ...basicLocation } = location;
  const steps = stepsOf(answers);
  return {
    ...rest,
    billingEntry,
    ...(answers.mode === 'advanced'
      ? { languages, currencies, company, location }
      : { company: basicCompany, location: basicLocation }),
    billing: {
      vies: billing,
      manual: { ...billing, vatCountry: null, vatNumber: null },
      later: undefined,
    }[billingEntry],
    services: steps.includes('services') ? answers.services : [],
    events: steps.includes('events') ? answers.events : [],
  };
}

export function problemsAt(step: Step, answers: Answers, adminEmail: string): FieldProblems {
  const request = requestOf(answers);
  const problems = {
    ...crossProblems(request, adminEmail),
    ...fieldProblems(setupSchema.safeParse(request).error?.issues ?? []),
    ...wizardProblems(answers),
  };
  return Object.fromEntries(Object.entries(problems).filter(([path]) => holds(step, path)));
}

export function isDayLength(hours: unknown): hours is number {
  return typeof hours === 'number' && hours > 0 && hours <= 24;
}

/** Of the answers that steer the wizard and are not saved. */
function wizardProblems({
  features,
  hoursPerDay,
  hasProposal,
  billingEntry,
  billing,
}: Answers): FieldProblems {
  const problems: FieldProblems = {};
  if (!features.services && !features.events) problems.features = { rule: 'servicesOrEvents' };
  if (!isDayLength(hoursPerDay)) problems.hoursPerDay = { rule: 'hoursPerDay' };
  if (!hasProposal) problems.prompt = { rule: 'noDraft' };
  for (const field of ['vatCountry', 'vatNumber'] as const)
    if (billingEntry === 'vies' && !billing[field]?.trim())
      problems[`billing.${field}`] = { rule: field === 'vatNumber' ? 'noVatNumber' : 'required' };
  return problems;
}
