import { z } from 'zod';
import {
  dateSchema,
  idSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  orBlank,
  patchSchema,
} from '#core/schemas.ts';

/** Lowest first. */
export const priorities = ['low', 'medium', 'high', 'urgent'] as const;
const statusSchema = z.enum(['pending', 'completed']);

export const taskFieldsSchema = z.object({
  title: nameSchema,
  description: orBlank(notesSchema),
  priority: z.enum(priorities),
  flagged: z.boolean().describe('Urgent, whatever its priority.'),
  dueDate: dateSchema.nullable(),
  assigneeId: idSchema.describe('For a new task, by default its creator.'),
  status: statusSchema,
});
export type TaskFields = z.infer<typeof taskFieldsSchema>;

export const newTaskSchema = taskFieldsSchema.partial().required({ title: true });
export type NewTask = z.infer<typeof newTaskSchema>;

export const taskChangesSchema = taskFieldsSchema.partial().extend(patchSchema.shape);
export type TaskChanges = z.infer<typeof taskChangesSchema>;

export const taskSchema = taskFieldsSchema.extend({
  id: z.string(),
  description: z.string().nullable(),
  assigneeName: z.string(),
  creatorId: z.string(),
  creatorName: z.string(),
  createdAt: z.string(),
  completedAt: z.string().nullable(),
  isUrgent: z.boolean(),
  isOverdue: z.boolean(),
  isUpcoming: z.boolean().describe('Pending, and due today or in the next 7 days.'),
});
export type Task = z.infer<typeof taskSchema>;

export const taskQuerySchema = listQuerySchema.extend({
  sortBy: z.enum(['priority', 'dueDate', 'title', 'createdAt']).default('priority'),
  sortOrder: z.enum(['asc', 'desc']).default('desc'),
  whose: z.enum(['all', 'assignedToMe', 'createdByMe']).default('all'),
  status: statusSchema.optional(),
  only: z.enum(['urgent', 'overdue', 'upcoming']).optional(),
  priority: z.enum(priorities).optional(),
  dueDateFrom: dateSchema.optional(),
  dueDateTo: dateSchema.optional(),
});
export type TaskQuery = z.infer<typeof taskQuerySchema>;

export const colleagueSchema = z.object({ id: z.string(), name: z.string(), active: z.boolean() });
export type Colleague = z.infer<typeof colleagueSchema>;
