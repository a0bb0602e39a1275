// What the wizard holds while it is being filled in.
import { z } from 'zod';
import { defaultsOf, languageOf } from '#core/country-defaults.ts';
import { languageSchema } from '#core/schemas.ts';
import {
  eventRowSchema,
  serviceRowSchema,
  typedNumber,
  typedText,
} from '#lifecycle/assistants/rules/draft-values.ts';
import { vatCountryOf } from '#organisation/company/rules/tax-numbers.ts';
import { type Company, stockLevels } from '#organisation/company/schemas.ts';
import { levels } from '../schemas.ts';

export const modes = ['simple', 'assisted', 'advanced'] as const;
export const billingEntries = ['vies', 'manual', 'later'] as const;
const optionalText = z.string().nullable();

/** It takes anything that can be typed, so that a reload loses nothing. */
export const answersSchema = z.object({
  mode: z.enum(modes),
  step: z.string(),
  idempotencyKey: z.string(),
  /** The paths of proposed values that the user has set herself. */
  edited: z.array(z.string()),
  features: z.object({ services: z.boolean(), events: z.boolean() }),
  prompt: typedText,
  hasProposal: z.boolean(),
  hoursPerDay: typedNumber,
  billingEntry: z.enum(billingEntries),
  defaultCurrency: typedText,
  defaultLanguage: languageSchema,
  baseVat: typedNumber,
  languages: z.array(languageSchema),
  currencies: z.array(z.string()),
  company: z.object({
    name: typedText,
    description: typedText,
    email: typedText,
    phone: typedText,
    website: typedText,
    vatExemptionReason: typedText,
    stockManagementLevel: z.enum(stockLevels),
    onlyRegisteredCustomers: z.boolean(),
  }),
  location: z.object({
    name: typedText,
    country: typedText,
    city: typedText,
    address: typedText,
    zip: typedText,
    timeZone: typedText,
    openingHours: z.array(z.object({ weekday: z.number(), start: typedText, end: typedText })),
    slotMinutes: typedNumber,
    bookingWindowDays: typedNumber,
    minNoticeMinutes: typedNumber,
  }),
  billing: z.object({
    companyName: typedText,
    taxNumber: typedText,
    country: typedText,
    zip: typedText,
    city: typedText,
    address: typedText,
    vatCountry: optionalText.default(null),
    vatNumber: optionalText.default(null),
    registrationNumber: optionalText.default(null),
    bankAccount: optionalText.default(null),
    contactPerson: optionalText.default(null),
    contactEmail: optionalText.default(null),
  }),
  showAdminInCalendar: z.boolean(),
  employees: z.array(
    z.object({
      name: typedText,
      email: typedText,
      phone: typedText,
      level: z.enum(levels),
      showInCalendar: z.boolean(),
      invite: z.boolean(),
    }),
  ),
  services: z.array(serviceRowSchema),
  events: z.array(eventRowSchema),
});
export type Answers = z.infer<typeof answersSchema>;

export function firstAnswers(company: Company, timeZone: string, idempotencyKey: string): Answers {
  return answersSchema.parse({
    ...company,
    mode: 'simple',
    step: 'mode',
    idempotencyKey,
    edited: [],
    features: { services: true, events: false },
    hasProposal: false,
    hoursPerDay: 8,
    billingEntry: 'manual',
    company,
    location: {
      name: company.name,
      timeZone,
      openingHours: workingWeek(8),
      slotMinutes: 15,
      bookingWindowDays: 90,
      minNoticeMinutes: 60,
    },
    billing: {},
    showAdminInCalendar: true,
    employees: [],
    services: [],
    events: [],
  });
}

/** Monday to Friday from 09:00, or earlier if the day would not end by midnight. */
export function workingWeek(hours: number): Answers['location']['openingHours'] {
  const minutes = Math.max(1, Math.round(hours * 60));
  const first = Math.min(9 * 60, 24 * 60 - minutes);
  const [start = '', end = ''] = [first, first + minutes].map((minute) =>
    [Math.floor(minute / 60), minute % 60].map((part) => String(part).padStart(2, '0')).join(':'),
  );
  return [1, 2, 3, 4, 5].map((weekday) => ({ weekday, start, end }));
}

/** The usual values of a country, by path. */
export function countryProposals(country: string, ownZone: string): Record<string, unknown> {
  const defaults = defaultsOf(country, ownZone);
  const language = languageOf(country);
  const vatCountry = vatCountryOf(country);
  return {
    defaultLanguage: language,
    languages: [language],
    billingEntry: vatCountry ? 'vies' : 'manual',
    'billing.country': country,
    'billing.vatCountry': vatCountry,
    ...(defaults && {
      'location.timeZone': defaults.timeZone,
      defaultCurrency: defaults.currency,
      currencies: [defaults.currency],
      baseVat: defaults.vatRate,
    }),
  };
}
