import { z } from 'zod';
import {
  byIdSchema,
  idSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  orBlank,
} from '#core/schemas.ts';
import { sources } from '../rules/states.ts';

export const sourceSchema = z.enum(sources);

export const tagsSchema = z
  .array(nameSchema.max(40))
  .max(20)
  .overwrite((tags) => [...new Set(tags)]);

/** What leads, opportunities and activities all answer with, beside their own fields. */
export const recordShape = {
  id: z.string(),
  assigneeName: z.string().nullable(),
  createdAt: z.string(),
};

export const crmQuerySchema = listQuerySchema.extend({
  assigneeId: idSchema.optional(),
  unassigned: z.boolean().optional(),
  tag: z.string().max(40).optional(),
});
export type CrmFilter = Omit<z.infer<typeof crmQuerySchema>, 'page' | 'rowsPerPage' | 'sortOrder'>;

export const deletionSchema = byIdSchema.extend({
  deletionReason: nameSchema,
  deletionNotes: orBlank(notesSchema).optional(),
});
export type Deletion = z.infer<typeof deletionSchema>;

export const crmKinds = ['lead', 'opportunity', 'activity'] as const;
export type CrmKind = (typeof crmKinds)[number];

export const deletedQuerySchema = listQuerySchema
  .omit({ sortOrder: true })
  .extend({ kind: z.enum(crmKinds).optional() });
export type DeletedQuery = z.infer<typeof deletedQuerySchema>;

export const deletedItemSchema = z.object({
  id: z.string(),
  kind: z.enum(crmKinds),
  name: z.string(),
  deletedAt: z.string(),
  deletedByName: z.string().nullable(),
  deletionReason: z.string(),
  deletionNotes: z.string().nullable(),
});
export type DeletedItem = z.infer<typeof deletedItemSchema>;

export const entityTypes = ['lead', 'opportunity', 'customer'] as const;
export type EntityType = (typeof entityTypes)[number];
export type Entity = { entityType: EntityType; entityId: string };
