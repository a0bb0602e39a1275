import { z } from 'zod';
import { unitSchema } from '#catalogue/products/schemas.ts';
import { distinctBy } from '#core/distinct.ts';
import { byIdSchema, idSchema, listQuerySchema, nameSchema, patchSchema } from '#core/schemas.ts';
import { keepStrandedSchema } from '#organisation/locations/schemas.ts';

export const countSchema = z.int().min(0).max(100_000);

const assignedSchema = z
  .array(idSchema)
  .max(1000)
  .superRefine(distinctBy((id) => id, undefined, 'alreadyAssigned'));

export const resourceFieldsSchema = z.object({
  name: nameSchema,
  unit: unitSchema,
  totalQuantity: z
    .int()
    .min(0)
    .max(100_000_000)
    .describe('For a new resource, by default those in use and in repair.'),
  inRepair: countSchema,
  inUse: z
    .array(z.object({ locationId: idSchema, quantity: countSchema }))
    .max(200)
    .superRefine(distinctBy(({ locationId }) => locationId, 'locationId'))
    .describe('How many stand at each location, where bookings can take them.'),
  employeeIds: assignedSchema,
  productIds: assignedSchema,
  active: z.boolean().describe('Off: no booking can take it.'),
});
export type ResourceFields = z.infer<typeof resourceFieldsSchema>;

export const newResourceSchema = resourceFieldsSchema.partial().required({ name: true });
export type NewResource = z.infer<typeof newResourceSchema>;

export const resourceChangesSchema = resourceFieldsSchema
  .partial()
  .extend({ ...patchSchema.shape, keepStranded: keepStrandedSchema });
export type ResourceChanges = z.infer<typeof resourceChangesSchema>;

export const resourceSchema = resourceFieldsSchema.extend({
  id: z.string(),
  inStock: z.int().describe('The total, less those in use and in repair.'),
});
export type Resource = z.infer<typeof resourceSchema>;

export const resourceQuerySchema = listQuerySchema.extend({
  sortBy: z.enum(['name', 'totalQuantity', 'inRepair']).default('name'),
});
export type ResourceQuery = z.infer<typeof resourceQuerySchema>;

export const resourceOptionSchema = resourceSchema.pick({
  id: true,
  name: true,
  unit: true,
  inUse: true,
  employeeIds: true,
  active: true,
});

export const assignmentSchema = byIdSchema.extend({ employeeId: idSchema });
export type Assignment = z.infer<typeof assignmentSchema>;
