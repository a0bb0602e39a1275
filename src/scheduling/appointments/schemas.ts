import { z } from 'zod';
import { durationSchema } from '#catalogue/services/schemas.ts';
import {
  byIdSchema,
  idSchema,
  instantSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  orBlank,
} from '#core/schemas.ts';

export const mostItems = 10;
export const appointmentStatuses = ['active', 'completed', 'cancelled', 'no-show'] as const;

const itemRequestSchema = z.object({
  serviceId: idSchema,
  employeeId: idSchema,
  durationMinutes: durationSchema.optional().describe('Instead of the service’s own.'),
});

export const newAppointmentSchema = z.object({
  locationId: idSchema,
  customerId: idSchema.nullish(),
  guestName: orBlank(nameSchema).optional(),
  start: instantSchema,
  items: z.array(itemRequestSchema).min(1).max(mostItems),
  notes: orBlank(notesSchema).optional(),
});
export type NewAppointment = z.infer<typeof newAppointmentSchema>;

export const appointmentChangesSchema = newAppointmentSchema
  .pick({ customerId: true, guestName: true, start: true, notes: true })
  .partial()
  .extend({
    id: idSchema,
    items: z
      .array(
        itemRequestSchema.extend({
          id: idSchema.optional().describe('Keeps that item’s price and timing.'),
        }),
      )
      .min(1)
      .max(mostItems)
      .optional(),
    version: z
      .int()
      .optional()
      .describe('The version that was read. A newer one gives STALE_RECORD.'),
  });
export type AppointmentChanges = z.infer<typeof appointmentChangesSchema>;

export const cancellationSchema = byIdSchema.extend({ reason: orBlank(notesSchema).optional() });
export type Cancellation = z.infer<typeof cancellationSchema>;

export const customerAppointmentsQuerySchema = byIdSchema.extend({
  page: listQuerySchema.shape.page,
  rowsPerPage: listQuerySchema.shape.rowsPerPage.default(50),
  statuses: z.array(z.enum(appointmentStatuses)).default([...appointmentStatuses]),
  period: z
    .enum(['recent', 'all'])
    .default('recent')
    .describe('Recent is 6 months back to 3 months ahead.'),
});
export type CustomerAppointmentsQuery = z.infer<typeof customerAppointmentsQuerySchema>;

export const appointmentSchema = z.object({
  id: z.string(),
  locationId: z.string(),
  customerId: z.string().nullable(),
  guestName: z.string().nullable(),
  customerName: z.string().describe('The customer’s or the guest’s.'),
  customerAlert: z.string().nullable(),
  start: z.string().describe('At the location’s offset, without buffers.'),
  end: z.string(),
  status: z.enum(appointmentStatuses),
  source: z.enum(['staff', 'online']),
  currency: z.string(),
  notes: z.string().nullable(),
  cancellationReason: z.string().nullable(),
  version: z.int(),
  items: z.array(
    z.object({
      id: z.string(),
      serviceId: z.string(),
      serviceName: z.string(),
      employeeId: z.string(),
      employeeName: z.string(),
      start: z.string(),
      end: z.string(),
      durationMinutes: z.int(),
      bufferBeforeMinutes: z.int(),
      bufferAfterMinutes: z.int(),
      processing: z.object({ startsAfterMinutes: z.int(), minutes: z.int() }).nullable(),
      price: z.int(),
      vatRate: z.number(),
    }),
  ),
});
export type Appointment = z.infer<typeof appointmentSchema>;
export type AppointmentItem = Appointment['items'][number];
