import { z } from 'zod';
import {
  byIdSchema,
  dateSchema,
  idSchema,
  lineSchema,
  nameSchema,
  notesSchema,
  orBlank,
  patchSchema,
} from '#core/schemas.ts';
import { priorities } from '#relations/tasks/schemas.ts';
import { activityStatuses, activityTypes } from '../rules/states.ts';
import { crmQuerySchema, entityTypes, recordShape, tagsSchema } from './shared.ts';

export const activityFieldsSchema = z.object({
  subject: nameSchema,
  type: z.enum(activityTypes),
  description: orBlank(notesSchema),
  dueDate: orBlank(dateSchema),
  status: z.enum(activityStatuses),
  priority: z.enum(priorities),
  assigneeId: idSchema.nullable().describe('For a new activity, by default its creator.'),
  entityType: z.enum(entityTypes).nullable().describe('What it is about. Send it with `entityId`.'),
  entityId: idSchema.nullable(),
  tags: tagsSchema,
  outcome: orBlank(lineSchema),
  notes: orBlank(notesSchema),
});
export type ActivityFields = z.infer<typeof activityFieldsSchema>;

export const newActivitySchema = activityFieldsSchema.partial().required({ subject: true });
export type NewActivity = z.infer<typeof newActivitySchema>;

export const activityChangesSchema = activityFieldsSchema.partial().extend(patchSchema.shape);
export type ActivityChanges = z.infer<typeof activityChangesSchema>;

export const activitySchema = activityFieldsSchema.extend({
  ...recordShape,
  entityName: z.string().nullable(),
  completedAt: z.string().nullable(),
  followUpDate: z.string().nullable(),
  followUpNotes: z.string().nullable(),
  isOverdue: z.boolean().describe('Pending or in progress, with its due date passed.'),
});
export type Activity = z.infer<typeof activitySchema>;

export const activityQuerySchema = crmQuerySchema.extend({
  sortBy: z.enum(['dueDate', 'subject', 'priority', 'createdAt']).default('dueDate'),
  type: z.enum(activityTypes).optional(),
  status: z.enum(activityStatuses).optional(),
  priority: z.enum(priorities).optional(),
  only: z.enum(['open', 'overdue']).optional(),
  dueDateFrom: dateSchema.optional(),
  dueDateTo: dateSchema.optional(),
  entityType: z.enum(entityTypes).optional(),
  entityId: idSchema.optional().describe('Send it with `entityType`.'),
});
export type ActivityQuery = z.infer<typeof activityQuerySchema>;

export const overdueQuerySchema = activityQuerySchema.pick({
  page: true,
  rowsPerPage: true,
  assigneeId: true,
});

export const completionSchema = byIdSchema.extend({
  ...activityFieldsSchema.pick({ outcome: true, notes: true }).partial().shape,
  followUpDate: orBlank(dateSchema).optional().describe('Also add a follow-up for that day.'),
});
export type Completion = z.infer<typeof completionSchema>;

export const followUpSchema = byIdSchema.extend({
  followUpDate: dateSchema,
  followUpNotes: orBlank(notesSchema).optional(),
  newActivity: activityFieldsSchema
    .pick({ subject: true, type: true, priority: true, assigneeId: true })
    .partial()
    .optional()
    .describe('Also add an activity for that day, about the same record.'),
});
export type FollowUp = z.infer<typeof followUpSchema>;

export const followedUpSchema = z.object({
  activity: activitySchema,
  newActivity: activitySchema.nullable(),
});
export type FollowedUp = z.infer<typeof followedUpSchema>;
