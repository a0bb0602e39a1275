import { z } from 'zod';
import {
  dateSchema,
  emailSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  orBlank,
  patchSchema,
  phoneSchema,
} from '#core/schemas.ts';

export const customerStatuses = ['active', 'inactive', 'blocked'] as const;

export const customerFieldsSchema = z.object({
  name: nameSchema,
  email: orBlank(emailSchema),
  phone: orBlank(phoneSchema),
  dateOfBirth: orBlank(dateSchema),
  status: z.enum(customerStatuses),
  notes: orBlank(notesSchema),
});
export type CustomerFields = z.infer<typeof customerFieldsSchema>;

const writableSchema = customerFieldsSchema.partial().extend({
  allowDuplicate: z
    .boolean()
    .optional()
    .describe('Go on although another customer has this phone or e-mail.'),
});

export const newCustomerSchema = writableSchema.required({ name: true });
export type NewCustomer = z.infer<typeof newCustomerSchema>;

export const customerChangesSchema = writableSchema.extend(patchSchema.shape);
export type CustomerChanges = z.infer<typeof customerChangesSchema>;

export const customerSchema = customerFieldsSchema.extend({
  id: z.string(),
  createdAt: z.string(),
});
export type Customer = z.infer<typeof customerSchema>;

export const customerQuerySchema = listQuerySchema.extend({
  sortBy: z.enum(['name', 'email', 'createdAt']).default('name'),
});
export type CustomerQuery = z.infer<typeof customerQuerySchema>;

export const customerOptionSchema = customerSchema.pick({
  id: true,
  name: true,
  phone: true,
  email: true,
  status: true,
});
export type CustomerOption = z.infer<typeof customerOptionSchema>;

/** The `data` of PHONE_IN_USE and EMAIL_IN_USE. */
export const duplicateSchema = z.object({ customer: customerOptionSchema });
