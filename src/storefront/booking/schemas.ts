import { z } from 'zod';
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

const placeSchema = z.object({
  name: z.string(),
  address: z.string(),
  zip: z.string(),
  city: z.string(),
  phone: z.string().nullable(),
});

export const offerQuerySchema = bySlugSchema.extend({
  service: z.string().max(200).optional().describe('The id of a hidden service to include.'),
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
      categoryName: z.string().nullable(),
      descriptions: z.partialRecord(languageSchema, z.string()),
      terms: z
        .array(
          z.object({
            locationId: z.string(),
            employeeId: z.string(),
            price: z.int(),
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
});
export type SlotQuery = z.infer<typeof slotQuerySchema>;

export const slotsSchema = z.object({
  slots: z.array(z.object({ start: z.string(), employeeIds: z.array(z.string()) })),
});
export type Slots = z.infer<typeof slotsSchema>;

export const onlineBookingSchema = bySlugSchema.extend({
  locationId: idSchema,
  start: instantSchema,
  items: z
    .array(
      z.object({
        serviceId: idSchema,
        employeeId: idSchema.nullish().transform((id) => id ?? undefined),
      }),
    )
    .min(1)
    .max(mostItems),
  customer: z.object({
    name: nameSchema,
    email: emailSchema,
    phone: orBlank(phoneSchema).optional(),
  }),
  notes: orBlank(notesSchema).optional(),
  language: languageSchema.optional().describe('For the confirmation. By default the company’s.'),
});
export type OnlineBooking = z.infer<typeof onlineBookingSchema>;

export const byTokenSchema = bySlugSchema.extend({ token: z.string().max(200) });

/** A visit as its booker sees it. It holds nothing from the customer's record. */
export const visitSchema = z.object({
  id: z.string(),
  manageUrl: z.string(),
  status: z.enum(['active', 'completed', 'cancelled', 'no-show']),
  start: z.string(),
  end: z.string(),
  currency: z.string(),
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
});
export type Visit = z.infer<typeof visitSchema>;

/** What `askPayment` adds to the answer of every way of booking. */
export const askedPaymentSchema = z.object({ payment: ownPaymentSchema.nullable() });
export type AskedPayment = z.infer<typeof askedPaymentSchema>;

export const bookedVisitSchema = visitSchema.extend(askedPaymentSchema.shape);
export type BookedVisit = z.infer<typeof bookedVisitSchema>;
