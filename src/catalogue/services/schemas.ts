import { z } from 'zod';
import { marketSchema, vatSchema } from '#catalogue/pricing/schemas.ts';
import { quantitySchema } from '#catalogue/products/schemas.ts';
import { countSchema } from '#catalogue/resources/schemas.ts';
import { distinctBy } from '#core/distinct.ts';
import { reminderMinutesSchema } from '#core/notifications.ts';
import { rule } from '#core/problems.ts';
import {
  amountSchema,
  byIdSchema,
  idListSchema,
  idSchema,
  languageSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  patchSchema,
  percentSchema,
  positiveAmountSchema,
} from '#core/schemas.ts';

export const longestVisitMinutes = 720;
export const longestBufferMinutes = 240;

export const durationSchema = z.int().min(1).max(longestVisitMinutes);
const bufferSchema = z.int().min(0).max(longestBufferMinutes);

/** How a service uses its employee's time. */
const timingSchema = z.object({
  durationMinutes: durationSchema,
  bufferBeforeMinutes: bufferSchema,
  bufferAfterMinutes: bufferSchema,
  processing: z
    .object({ startsAfterMinutes: durationSchema, minutes: durationSchema })
    .nullable()
    .describe('A gap inside the duration, in which the employee is free.'),
});
export type Timing = z.infer<typeof timingSchema>;

export const priceTypes = ['basic', 'premium', 'vip'] as const;
export type PriceType = (typeof priceTypes)[number];

const priceSchema = amountSchema.nullable();
const pricesSchema = z.object({ basic: priceSchema, premium: priceSchema, vip: priceSchema });
export type Prices = z.infer<typeof pricesSchema>;

/** A type that is left out, null or 0 has no price. */
const somePricesSchema = pricesSchema
  .partial()
  .refine((prices) => priceTypes.some((type) => prices[type]), {
    path: ['basic'],
    ...rule('price'),
  });

const employeeTermsSchema = z.object({
  employeeId: idSchema,
  durationMinutes: durationSchema.nullable(),
  prices: pricesSchema,
});

export const mostOccasions = 100;

const paymentScheduleSchema = z.object({
  type: z.enum(['percentage', 'fixed']),
  shares: z
    .array(z.number().min(0).max(1e12))
    .max(mostOccasions)
    .describe(
      'What is due at each occasion: percentages that make 100, or amounts that make the first price.',
    ),
});
export type PaymentSchedule = z.infer<typeof paymentScheduleSchema>;

export const serviceFieldsSchema = z.object({
  name: nameSchema,
  categoryId: idSchema.nullable(),
  descriptions: z
    .partialRecord(languageSchema, notesSchema)
    .describe('Plain text or simple HTML, by language.'),
  ...timingSchema.shape,
  prices: somePricesSchema.describe('Gross, for all occasions together.'),
  localPrices: z.array(marketSchema.extend({ prices: somePricesSchema })).max(200),
  ...vatSchema.shape,
  locationIds: idListSchema.min(1),
  employeeIds: idListSchema,
  employeeTerms: z
    .array(
      employeeTermsSchema
        .extend({ prices: pricesSchema.partial() })
        .partial()
        .required({ employeeId: true }),
    )
    .max(1000)
    .superRefine(distinctBy(({ employeeId }) => employeeId, 'employeeId'))
    .describe('An employee’s own duration and prices. Null means the service’s.'),
  resources: z
    .array(z.object({ resourceId: idSchema, quantity: countSchema.min(1) }))
    .max(50)
    .superRefine(distinctBy(({ resourceId }) => resourceId, 'resourceId')),
  products: z
    .array(z.object({ productId: idSchema, quantity: quantitySchema }))
    .max(50)
    .superRefine(distinctBy(({ productId }) => productId, 'productId'))
    .describe('Used at each occasion, in the unit of the product’s content if it has one.'),
  depositAmount: positiveAmountSchema.nullable(),
  depositPercent: percentSchema
    .refine((percent) => percent > 0 && percent < 100, rule('depositPercent'))
    .nullable(),
  occasions: z.int().min(1).max(mostOccasions),
  paymentSchedule: paymentScheduleSchema.nullable().describe('Null: all at the first occasion.'),
  reminderMinutes: reminderMinutesSchema
    .nullable()
    .describe('Before the start. Null: the company’s schedule.'),
  templateId: idSchema
    .nullable()
    .describe('Used in place of the company’s template of the same type.'),
  active: z.boolean().describe('Off: no new bookings at all.'),
  bookable: z.boolean().describe('Off: shown on the public page, and not bookable there.'),
  hidden: z.boolean().describe('Left off public lists, and bookable by a direct link.'),
  adminAccessOnly: z.boolean().describe('Staff can book it, and customers cannot.'),
});
export type ServiceFields = z.infer<typeof serviceFieldsSchema>;

export const newServiceSchema = serviceFieldsSchema
  .partial()
  .required({ name: true, durationMinutes: true, prices: true, locationIds: true });
export type NewService = z.infer<typeof newServiceSchema>;

export const serviceChangesSchema = serviceFieldsSchema.partial().extend(patchSchema.shape);
export type ServiceChanges = z.infer<typeof serviceChangesSchema>;

export const serviceSchema = serviceFieldsSchema.extend({
  id: z.string(),
  categoryName: z.string().nullable(),
  descriptions: z.partialRecord(languageSchema, z.string()),
  prices: pricesSchema,
  localPrices: z.array(marketSchema.extend({ prices: pricesSchema })),
  vatExemptionReason: z.string().nullable(),
  locationIds: z.array(z.string()),
  employeeTerms: z.array(employeeTermsSchema),
});
export type Service = z.infer<typeof serviceSchema>;

export const serviceQuerySchema = listQuerySchema.extend({
  sortBy: z.enum(['category', 'name', 'durationMinutes', 'price']).default('category'),
  categoryId: idSchema.optional(),
});
export type ServiceQuery = z.infer<typeof serviceQuerySchema>;

/** What the lookup gives. */
export type ServiceOption = Service;

export const newCategorySchema = z.object({ name: nameSchema });
export const categorySchema = byIdSchema.extend(newCategorySchema.shape);
export type ServiceCategory = z.infer<typeof categorySchema>;

export const orderSchema = z.object({ ids: idListSchema });

export const offeringSchema = z
  .object({
    locationId: idSchema.optional(),
    employeeId: idSchema.optional(),
    add: idListSchema.default([]).describe('Services to offer from now on.'),
    remove: idListSchema.default([]),
  })
  .refine(({ locationId, employeeId }) => !locationId !== !employeeId, {
    ...rule('invalid'),
    path: ['employeeId'],
  });
export type Offering = z.infer<typeof offeringSchema>;
