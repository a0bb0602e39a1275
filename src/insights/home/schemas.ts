import { z } from 'zod';
import { idSchema, listQuerySchema } from '#core/schemas.ts';
import { appointmentSchema } from '#scheduling/appointments/schemas.ts';
import { occurrenceSchema } from '#scheduling/events/schemas.ts';

export const atLocationSchema = z.object({ locationId: idSchema });

export const unpaidQuerySchema = listQuerySchema
  .pick({ page: true, rowsPerPage: true })
  .extend(atLocationSchema.shape);
export type UnpaidQuery = z.infer<typeof unpaidQuerySchema>;

export const visitLineSchema = appointmentSchema
  .pick({
    id: true,
    start: true,
    end: true,
    status: true,
    paymentStatus: true,
    firstVisit: true,
    customerName: true,
    customerAlert: true,
  })
  .extend({
    items: z.array(
      appointmentSchema.shape.items.element.pick({ serviceName: true, employeeName: true }),
    ),
  });
export type VisitLine = z.infer<typeof visitLineSchema>;

export const classLineSchema = occurrenceSchema.pick({
  id: true,
  start: true,
  end: true,
  eventName: true,
  employeeName: true,
  currentParticipants: true,
  maxParticipants: true,
});
export type ClassLine = z.infer<typeof classLineSchema>;

const count = z.int().nullable();

export const attentionSchema = z.object({
  unpaidVisits: count,
  stockAlerts: count,
  failedMessages: count,
  overdueActivities: count,
});
export type Attention = z.infer<typeof attentionSchema>;

export const checklistSchema = z.object({
  team: z.boolean(),
  service: z.boolean(),
  look: z.boolean(),
  booking: z.boolean(),
});
export type Checklist = z.infer<typeof checklistSchema>;

/** Both the count and the list that it opens use this filter. */
export const failedThisWeek = { status: 'failed', lastDays: 7 } as const;
