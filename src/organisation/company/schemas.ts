import { z } from 'zod';
import { unique } from '#core/collections.ts';
import { rule } from '#core/problems.ts';
import {
  byIdSchema,
  countrySchema,
  currencySchema,
  emailSchema,
  languageSchema,
  lineSchema,
  nameSchema,
  notesSchema,
  orBlank,
  patchSchema,
  percentSchema,
  phoneSchema,
  websiteSchema,
} from '#core/schemas.ts';
import { vatCategories } from '#core/vat.ts';
import { isHungarianTaxNumber, viesCountries } from './rules/tax-numbers.ts';

export const stockLevels = ['disabled', 'basic', 'advanced'] as const;

export const languageListSchema = z.array(languageSchema).min(1).max(50).overwrite(unique);
export const currencyListSchema = z.array(currencySchema).min(1).max(50).overwrite(unique);

export const companyFieldsSchema = z.object({
  name: nameSchema.min(2),
  country: countrySchema.describe('Phone numbers in national spelling are read by it.'),
  description: orBlank(notesSchema),
  email: orBlank(emailSchema),
  phone: orBlank(phoneSchema),
  website: orBlank(websiteSchema),
  defaultLanguage: languageSchema,
  languages: languageListSchema,
  defaultCurrency: currencySchema.describe('Changing it converts no price.'),
  currencies: currencyListSchema,
  baseVat: percentSchema,
  vatCategory: z.enum(vatCategories).describe('Left out, it follows a new baseVat.'),
  vatExemptionReason: orBlank(lineSchema),
  stockManagementLevel: z.enum(stockLevels),
  active: z.boolean().describe('Off: the public page is off.'),
  hidden: z.boolean().describe('Search engines are told not to index the public page.'),
  adminAccessOnly: z.boolean().describe('Staff can book, and customers cannot.'),
  onlyRegisteredCustomers: z.boolean().describe('Guests cannot book.'),
  showRanking: z.boolean().describe('Customers’ reviews are public.'),
});

export const companyChangesSchema = companyFieldsSchema
  .partial()
  .extend({ expected: patchSchema.shape.expected });
export type CompanyChanges = z.infer<typeof companyChangesSchema>;

export const companySchema = companyFieldsSchema.extend({
  id: z.string(),
  name: z.string(),
  slug: z.string(),
  bookingUrl: z.string(),
  country: z.string().nullable(),
  logoId: z.string().nullable(),
  firstSettings: z.boolean(),
});
export type Company = z.infer<typeof companySchema>;

const vatCountrySchema = z
  .string()
  .toUpperCase()
  .overwrite((code) => (code === 'GR' ? 'EL' : code))
  .refine((code) => viesCountries.includes(code), rule('vatCountry'));

const vatNumberSchema = z
  .string()
  .toUpperCase()
  .overwrite((text) => text.replaceAll(/[\s.-]/g, ''))
  .regex(/^[\dA-Z+*]{2,14}$/, rule('vatNumber'));

export const vatQuerySchema = z.object({
  vatCountry: vatCountrySchema,
  vatNumber: vatNumberSchema,
});
export type VatQuery = z.infer<typeof vatQuerySchema>;

export const vatCheckSchema = z.object({
  status: z
    .enum(['valid', 'invalid', 'unavailable'])
    .describe('Unavailable says nothing about the number.'),
  name: z.string().nullable(),
  address: z.string().nullable(),
});
export type VatCheck = z.infer<typeof vatCheckSchema>;

export const storedBillingSchema = z.object({
  companyName: nameSchema.min(2),
  taxNumber: nameSchema.max(40),
  country: countrySchema,
  zip: nameSchema.max(20),
  city: nameSchema.min(2),
  address: nameSchema,
  vatCountry: orBlank(vatCountrySchema).default(null),
  vatNumber: orBlank(vatNumberSchema).default(null),
  registrationNumber: orBlank(lineSchema.max(120))
    .default(null)
    .describe('In the company register, such as IČO or REA.'),
  bankAccount: orBlank(lineSchema.max(60)).default(null),
  contactPerson: orBlank(lineSchema).default(null),
  contactEmail: orBlank(emailSchema).default(null),
});

/** A seller's identity: the company's, or a location's own. */
export const billingSchema = storedBillingSchema.superRefine((billing, context) => {
  if (billing.country === 'HU' && !isHungarianTaxNumber(billing.taxNumber))
    context.addIssue({ code: 'custom', path: ['taxNumber'], message: 'hungarianTaxNumber' });
  if (billing.vatNumber && !billing.vatCountry)
    context.addIssue({ code: 'custom', path: ['vatCountry'], message: 'required' });
});
export type Billing = z.infer<typeof billingSchema>;

export const billingChangeSchema = billingSchema.safeExtend({
  expected: patchSchema.shape.expected,
});
export type BillingChange = z.infer<typeof billingChangeSchema>;

export const companyBillingSchema = z.object({ billing: billingSchema.nullable() });
export type CompanyBilling = z.infer<typeof companyBillingSchema>;

export const revenueKeys = [
  'cash',
  'card',
  'voucher',
  'other',
  'forfeitedDeposit',
  'expiredGiftCard',
] as const;

export const newRevenueTypeSchema = z.object({ name: nameSchema });
export const renamedRevenueTypeSchema = byIdSchema.extend(newRevenueTypeSchema.shape);
export const revenueTypeSchema = z.object({
  id: z.string(),
  key: z.enum(revenueKeys).nullable().describe('Set on the built-in types.'),
  name: z.string().nullable().describe('Null on a built-in type that has not been renamed.'),
});
export type RevenueType = z.infer<typeof revenueTypeSchema>;
