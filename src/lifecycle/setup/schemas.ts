import { z } from 'zod';
import { currencySchema, languageSchema, nameSchema, percentSchema } from '#core/schemas.ts';
import {
  eventDraftSchema,
  mostDrafts,
  proposedEventsSchema,
  proposedServicesSchema,
  serviceDraftSchema,
} from '#lifecycle/assistants/schemas.ts';
import {
  billingSchema,
  companyFieldsSchema,
  currencyListSchema,
  languageListSchema,
} from '#organisation/company/schemas.ts';
import { employeeFieldsSchema } from '#organisation/employees/schemas.ts';
import { newLocationSchema } from '#organisation/locations/schemas.ts';

export const levels = ['manager', 'staff', 'receptionist'] as const;
export type Level = (typeof levels)[number];
export const mostEmployees = 20;

const firstEmployeeSchema = employeeFieldsSchema
  .pick({ email: true, phone: true, showInCalendar: true })
  .partial({ phone: true, showInCalendar: true })
  .extend({
    name: nameSchema.min(2),
    level: z.enum(levels).describe('Her permission category, which is created with her.'),
    invite: z.boolean().optional().describe('Mail her a link to choose a password.'),
  });

export const setupSchema = z.object({
  defaultCurrency: currencySchema,
  defaultLanguage: languageSchema,
  baseVat: percentSchema,
  languages: languageListSchema.optional(),
  currencies: currencyListSchema.optional(),
  company: companyFieldsSchema
    .pick({
      name: true,
      description: true,
      email: true,
      phone: true,
      website: true,
      vatExemptionReason: true,
      stockManagementLevel: true,
      onlyRegisteredCustomers: true,
    })
    .partial()
    .optional(),
  location: newLocationSchema.extend({
    zip: nameSchema.min(3).max(20),
    address: nameSchema.min(5),
    openingHours: newLocationSchema.shape.openingHours.refine(
      (periods) => periods.length > 0,
      'noOpenDay',
    ),
  }),
  billing: billingSchema
    .safeExtend({ zip: nameSchema.min(3).max(20), address: nameSchema.min(5) })
    .optional(),
  showAdminInCalendar: z
    .boolean()
    .optional()
    .describe('By default she is, and counts as an employee.'),
  employees: z.array(firstEmployeeSchema).max(mostEmployees).optional(),
  services: z
    .array(serviceDraftSchema)
    .max(mostDrafts)
    .optional()
    .describe('Offered by everyone in the calendar.'),
  events: z.array(eventDraftSchema).max(mostDrafts).optional(),
});
export type Setup = z.infer<typeof setupSchema>;

/** What is saved. A refusal names its part in `data.part`. */
export const setupParts = [
  'settings',
  'permission',
  'location',
  'employee',
  'services',
  'events',
  'billing',
] as const;
export type SetupPart = (typeof setupParts)[number];

export const trades = ['hair', 'barber', 'beauty', 'nails', 'massage', 'physio', 'yoga'] as const;
export type Trade = (typeof trades)[number];

export const starterQuerySchema = z.object({ language: languageSchema.optional() });
export type StarterQuery = z.infer<typeof starterQuerySchema>;
export const starterSchema = z.object({
  trade: z.enum(trades),
  ...proposedServicesSchema.shape,
  ...proposedEventsSchema.shape,
});
export type Starter = z.infer<typeof starterSchema>;
