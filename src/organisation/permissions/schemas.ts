import { z } from 'zod';
import { notificationAreasSchema } from '#core/notifications.ts';
import { allRights } from '#core/rights.ts';
import { byIdSchema, idSchema, nameSchema, patchSchema } from '#core/schemas.ts';

export const adminKey = 0;

export const categoryFieldsSchema = z.object({
  name: nameSchema.min(2),
  active: z.boolean().describe('An inactive category gives no rights.'),
  rights: z
    .array(z.enum(allRights))
    .max(1000)
    .describe('The right to view a menu is added wherever another right needs it.'),
  ownCalendarOnly: z.boolean(),
  notificationAreas: notificationAreasSchema.describe(
    'What its employees are told of, unless they have their own.',
  ),
});
export type CategoryFields = z.infer<typeof categoryFieldsSchema>;

export const newCategorySchema = categoryFieldsSchema.partial().required({ name: true });
export type NewCategory = z.infer<typeof newCategorySchema>;

export const categoryChangesSchema = categoryFieldsSchema.partial().extend(patchSchema.shape);
export type CategoryChanges = z.infer<typeof categoryChangesSchema>;

export const categoryDeletionSchema = byIdSchema.extend({
  moveToId: idSchema.describe('The category that its employees move to.'),
});
export type CategoryDeletion = z.infer<typeof categoryDeletionSchema>;

export const categorySchema = categoryFieldsSchema.extend({
  id: z.string(),
  key: z.int().describe('The order of the list. Admin is 0.'),
  employees: z.array(z.object({ id: z.string(), name: z.string() })),
});
export type Category = z.infer<typeof categorySchema>;
