import { z } from 'zod';
import { idSchema, listQuerySchema } from '#core/schemas.ts';
import { entityTypes } from './shared.ts';

export const timelineQuerySchema = listQuerySchema
  .pick({ page: true, rowsPerPage: true })
  .extend({ entityType: z.enum(entityTypes), entityId: idSchema });
export type TimelineQuery = z.infer<typeof timelineQuerySchema>;

export const timelineEntrySchema = z.object({
  id: z.string(),
  kind: z
    .enum(['activity', 'lead', 'opportunity', 'score', 'mail', 'campaign'])
    .describe('`lead` is a change of status, and `opportunity` one of stage.'),
  at: z.string(),
  title: z.string().nullable(),
  text: z.string().nullable(),
  type: z
    .string()
    .nullable()
    .describe(
      'An activity’s type, the state that was left, the points added, or whether a mail was `received` or `sent`.',
    ),
  state: z.string().nullable(),
  dueDate: z.string().nullable(),
  personName: z.string().nullable(),
});
export type TimelineEntry = z.infer<typeof timelineEntrySchema>;
