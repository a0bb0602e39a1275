import { z } from 'zod';
import {
  countrySchema,
  currencySchema,
  emailSchema,
  lineSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  orBlank,
  patchSchema,
  phoneSchema,
} from '#core/schemas.ts';

export const supplierFieldsSchema = z.object({
  name: nameSchema,
  contactPerson: orBlank(lineSchema),
  email: orBlank(emailSchema),
  phone: orBlank(phoneSchema),
  address: orBlank(lineSchema),
  city: orBlank(lineSchema),
  country: orBlank(countrySchema),
  zip: orBlank(lineSchema),
  taxNumber: orBlank(lineSchema),
  bankAccount: orBlank(lineSchema),
  paymentTerms: orBlank(lineSchema),
  currency: currencySchema,
  rating: z.int().min(1).max(5).nullable(),
  notes: orBlank(notesSchema),
  active: z.boolean(),
});
export type SupplierFields = z.infer<typeof supplierFieldsSchema>;

export const newSupplierSchema = supplierFieldsSchema.partial().required({ name: true });
export type NewSupplier = z.infer<typeof newSupplierSchema>;

export const supplierChangesSchema = supplierFieldsSchema.partial().extend(patchSchema.shape);
export type SupplierChanges = z.infer<typeof supplierChangesSchema>;

export const supplierSchema = supplierFieldsSchema.extend({ id: z.string() });
export type Supplier = z.infer<typeof supplierSchema>;

export const supplierQuerySchema = listQuerySchema.extend({
  sortBy: z.enum(['name', 'rating']).default('name'),
});
export type SupplierQuery = z.infer<typeof supplierQuerySchema>;

export const supplierOptionSchema = supplierSchema.pick({
  id: true,
  name: true,
  currency: true,
  active: true,
});
export type SupplierOption = z.infer<typeof supplierOptionSchema>;
