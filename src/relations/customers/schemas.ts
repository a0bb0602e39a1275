import { z } from 'zod';
import {
  byIdSchema,
  countrySchema,
  dateSchema,
  emailSchema,
  idSchema,
  languageSchema,
  lineSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  orBlank,
  pageOf,
  patchSchema,
  phoneSchema,
} from '#core/schemas.ts';

export const customerStatuses = ['active', 'inactive', 'blocked'] as const;
export const genders = ['female', 'male', 'other'] as const;

const billingLine = orBlank(lineSchema).default(null);

export const customerFieldsSchema = z.object({
  name: nameSchema,
  email: orBlank(emailSchema),
  phone: orBlank(phoneSchema),
  dateOfBirth: orBlank(dateSchema),
  gender: z.enum(genders).nullable(),
  language: languageSchema.nullable().describe('Null means the company’s.'),
  status: z.enum(customerStatuses),
  notes: orBlank(notesSchema),
  alert: orBlank(lineSchema).describe('Shown wherever the customer is booked, such as an allergy.'),
  emailConsent: z.boolean().describe('Agrees to marketing by email.'),
  smsConsent: z.boolean(),
  billing: z.object({
    companyName: billingLine,
    taxNumber: billingLine,
    address: billingLine,
    zip: billingLine,
    city: billingLine,
    country: orBlank(countrySchema).default(null),
  }),
});
export type CustomerFields = z.infer<typeof customerFieldsSchema>;

const writableSchema = customerFieldsSchema.partial().extend({
  allowDuplicate: z
    .boolean()
    .optional()
    .describe('Go on although another customer has this phone or email.'),
});

export const newCustomerSchema = writableSchema.required({ name: true });
export type NewCustomer = z.infer<typeof newCustomerSchema>;

export const customerChangesSchema = writableSchema.extend(patchSchema.shape);
export type CustomerChanges = z.infer<typeof customerChangesSchema>;

export const customerSchema = customerFieldsSchema.extend({
  id: z.string(),
  // A merge joins two of each, which can pass the limit of one.
  notes: z.string().nullable(),
  alert: z.string().nullable(),
  createdAt: z.string(),
  emailConsentAt: z.string().nullable(),
  smsConsentAt: z.string().nullable(),
  registeredAt: z.string().nullable().describe('When they first signed in on the public page.'),
});
export type Customer = z.infer<typeof customerSchema>;

export const consentChannels = ['email', 'sms'] as const;

export const customerQuerySchema = listQuerySchema.extend({
  sortBy: z.enum(['name', 'email', 'createdAt']).default('name'),
  status: z.enum(customerStatuses).optional(),
  consent: z.enum(consentChannels).optional().describe('Only those who agreed to offers this way.'),
});
export type CustomerQuery = z.infer<typeof customerQuerySchema>;

export const customerOptionSchema = customerSchema.pick({
  id: true,
  name: true,
  phone: true,
  email: true,
  status: true,
  alert: true,
});
export type CustomerOption = z.infer<typeof customerOptionSchema>;

/** The `data` of PHONE_IN_USE and EMAIL_IN_USE. */
export const duplicateSchema = z.object({ customer: customerOptionSchema });

export const mergeSchema = byIdSchema.extend({
  duplicateId: idSchema.describe('Merged into this customer, and then deleted.'),
});
export type Merge = z.infer<typeof mergeSchema>;

export const newCommentSchema = byIdSchema.extend({
  text: notesSchema.min(1),
  private: z.boolean().default(false).describe('Seen only by its author and by Admins.'),
  parentId: idSchema.optional().describe('The comment that this replies to.'),
});
export type NewComment = z.infer<typeof newCommentSchema>;

export const commentSchema = z.object({
  id: z.string(),
  parentId: z.string().nullable(),
  text: z.string(),
  private: z.boolean(),
  authorId: z.string(),
  authorName: z.string(),
  createdAt: z.string(),
});
export type Comment = z.infer<typeof commentSchema>;

export const newRatingSchema = byIdSchema.extend({
  stars: z.int().min(1).max(5),
  comment: orBlank(notesSchema).optional(),
});
export type NewRating = z.infer<typeof newRatingSchema>;

export const ratingSchema = z.object({
  id: z.string(),
  stars: z.int(),
  comment: z.string().nullable(),
  automatic: z.boolean(),
  ratedByName: z.string().nullable(),
  createdAt: z.string(),
});
export type Rating = z.infer<typeof ratingSchema>;

export const ratingQuerySchema = listQuerySchema
  .pick({ page: true, rowsPerPage: true })
  .extend(byIdSchema.shape);
export type RatingQuery = z.infer<typeof ratingQuerySchema>;

export const ratingsSchema = pageOf(ratingSchema).extend({
  average: z.number().nullable(),
  counts: z.array(z.int()).describe('How many gave 1 to 5 stars.'),
});
export type Ratings = z.infer<typeof ratingsSchema>;
