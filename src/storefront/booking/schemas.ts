import { z } from 'zod';
import { mostOccasions, priceTypes } from '#catalogue/services/schemas.ts';
import { ownPaymentSchema } from '#commerce/payments/schemas.ts';
import {
  dateRangeSchema,
  emailSchema,
  idSchema,
  instantSchema,
  languageSchema,
  nameSchema,
  notesSchema,
  orBlank,
  phoneSchema,
} from '#core/schemas.ts';
import { mostItems } from '#scheduling/appointments/schemas.ts';

export const bySlugSchema = z.object({ slug: z.string().max(200) });

export const placeSchema = z.object({
  name: z.string(),
  address: z.string(),
  zip: z.string(),
  city: z.string(),
  country: z.string(),
  phone: z.string().nullable(),
});

export const offerQuerySchema = bySlugSchema.extend({
  service: z
    .string()
    .max(1000)
    .optional()
    .describe('The ids of hidden services to include, comma-separated.'),
});

const appearanceSchema = z.object({
  description: z.string().nullable(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
});

export const publicCompanySchema = appearanceSchema.extend({
  name: z.string(),
  website: z.string().nullable(),
  logoId: z.string().nullable(),
  currency: z.string(),
  language: languageSchema,
  showRanking: z.boolean(),
  hasEvents: z.boolean(),
  hasShop: z.boolean(),
  takesDeposits: z.boolean(),
  customer: z
    .object({ name: z.string(), email: z.string().nullable() })
    .nullable()
    .describe('Who is signed in.'),
  page: z.object({
    color: z.string(),
    headline: z.string().nullable(),
    welcome: z.string().nullable(),
    confirmation: z.string().nullable(),
    terms: z.string().nullable(),
    privacy: z.string().nullable(),
  }),
  locations: z.array(
    placeSchema.extend({
      id: z.string(),
      ...appearanceSchema.shape,
      imageId: z.string().nullable(),
      languages: z.array(languageSchema),
      currencies: z.array(z.string()),
      access: z.enum(['open', 'registeredOnly', 'staffOnly']),
      timeZone: z.string(),
      today: z.string(),
      lastBookableDate: z.string(),
    }),
  ),
  services: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      durationMinutes: z.int(),
      prices: z.object({ basic: z.int() }),
      priceTypes: z.array(z.enum(priceTypes)),
      occasions: z.int(),
      categoryName: z.string().nullable(),
      descriptions: z.partialRecord(languageSchema, z.string()),
      terms: z
        .array(
          z.object({
            locationId: z.string(),
            employeeId: z.string(),
            price: z.int(),
            prices: z.partialRecord(z.enum(priceTypes), z.int()),
            durationMinutes: z.int(),
          }),
        )
        .describe('What a booking takes, for each location and person.'),
      bookable: z.boolean(),
      locationIds: z.array(z.string()),
      employeeIds: z.array(z.string()),
    }),
  ),
  employees: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      color: z.string(),
      description: z.string().nullable(),
      references: z.string().nullable(),
      imageId: z.string().nullable(),
      locationIds: z.array(z.string()),
    }),
  ),
});
export type PublicCompany = z.infer<typeof publicCompanySchema>;
export type PublicLocation = PublicCompany['locations'][number];
export type PublicService = PublicCompany['services'][number];
export type GuestAccess = PublicLocation['access'];

export const slotQuerySchema = dateRangeSchema.safeExtend({
  ...bySlugSchema.shape,
  locationId: idSchema,
  serviceIds: z
    .string()
    .describe('Comma-separated, in order.')
    .transform((text) => text.split(','))
    .pipe(z.array(idSchema).max(mostItems)),
  employeeId: idSchema.optional().describe('Who gives every service. Without it, anyone.'),
  period: z
    .string()
    .max(200)
    .optional()
    .describe('The id of a hidden booking period whose times to include.'),
});
export type SlotQuery = z.infer<typeof slotQuerySchema>;

export const slotsSchema = z.object({
  slots: z.array(z.object({ start: z.string(), employeeIds: z.array(z.string()) })),
  recommended: z.array(z.string()).describe('The starts that leave no unsellable gap.'),
});
export type Slots = z.infer<typeof slotsSchema>;

export const bookerDetailsSchema = z.object({
  customer: z
    .object({ name: nameSchema, email: emailSchema, phone: orBlank(phoneSchema).optional() })
    .optional()
    .describe('Required of a guest, and ignored for a customer who is signed in.'),
  language: languageSchema.optional().describe('For the confirmation. By default the company’s.'),
});
export type BookerDetails = z.infer<typeof bookerDetailsSchema>;

export const onlineBookingSchema = bySlugSchema.extend({
  locationId: idSchema,
  start: instantSchema,
  laterStarts: z
    .array(instantSchema)
    .max(mostOccasions)
    .optional()
    .describe('The other dates of a service of several occasions.'),
  recommended: z
    .boolean()
    .optional()
    .describe('Anyone then goes to someone for whom the time leaves no gap.'),
  items: z
    .array(
      z.object({
        serviceId: idSchema,
        employeeId: idSchema.nullish().transform((id) => id ?? undefined),
        priceType: z.enum(priceTypes).optional(),
      }),
    )
    .min(1)
    .max(mostItems),
  notes: orBlank(notesSchema).optional(),
  ...bookerDetailsSchema.shape,
});
export type OnlineBooking = z.infer<typeof onlineBookingSchema>;

export const byTokenSchema = bySlugSchema.extend({ token: z.string().max(200) });

export const moveQuerySchema = dateRangeSchema.safeExtend(byTokenSchema.shape);
export const newStartSchema = byTokenSchema.extend({ start: instantSchema });

const visitStatusSchema = z.enum(['active', 'completed', 'cancelled', 'no-show']);

/** A visit as its booker sees it. It holds nothing from the customer's record. */
export const visitSchema = z.object({
  id: z.string(),
  manageUrl: z.string(),
  status: visitStatusSchema,
  start: z.string(),
  end: z.string(),
  currency: z.string(),
  locationId: z.string(),
  location: placeSchema,
  items: z.array(
    z.object({
      serviceId: z.string(),
      serviceName: z.string(),
      employeeId: z.string(),
      employeeName: z.string(),
      price: z.int(),
    }),
  ),
  cancellable: z.boolean(),
  movable: z.boolean(),
  payment: ownPaymentSchema.nullable(),
  changeUntil: z.string().describe('The deadline for moving and cancelling.'),
  course: z
    .array(z.object({ start: z.string(), status: visitStatusSchema, manageUrl: z.string() }))
    .describe(
      'Every date, for a service of several occasions. Cancelling one cancels the later ones.',
    ),
});
export type Visit = z.infer<typeof visitSchema>;

/** What `askPayment` adds to the answer of every way of booking. */
export const askedPaymentSchema = z.object({ payment: ownPaymentSchema.nullable() });
export type AskedPayment = z.infer<typeof askedPaymentSchema>;

export const bookedVisitSchema = visitSchema.extend(askedPaymentSchema.shape);
export type BookedVisit = z.infer<typeof bookedVisitSchema>;
