import { z } from 'zod';
import { durationSchema, priceTypes } from '#catalogue/services/schemas.ts';
import { imageUploadSchema } from '#core/images.ts';
import {
  byIdSchema,
  idSchema,
  instantSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  orBlank,
} from '#core/schemas.ts';
import {
  calendarQuerySchema,
  customerClashSchema,
  overridesSchema,
  reachSchema,
  seriesDatesSchema,
} from '#scheduling/availability/schemas.ts';

export const mostItems = 10;
export const appointmentStatuses = ['active', 'completed', 'cancelled', 'no-show'] as const;

const itemRequestSchema = z.object({
  serviceId: idSchema,
  employeeId: idSchema,
  priceType: z.enum(priceTypes).optional(),
  durationMinutes: durationSchema.optional().describe('Instead of the service’s own.'),
});

export const mostCompanions = 10;

const companionSchema = z.object({
  customerId: idSchema.nullish(),
  name: nameSchema.optional().describe('A guest’s. It is ignored beside a customerId.'),
});
export type CompanionRequest = z.infer<typeof companionSchema>;

export const newAppointmentSchema = z.object({
  locationId: idSchema,
  customerId: idSchema.nullish(),
  guestName: orBlank(nameSchema).optional(),
  companions: z.array(companionSchema).max(mostCompanions).optional().describe('Who comes along.'),
  start: instantSchema,
  items: z.array(itemRequestSchema).min(1).max(mostItems),
  notes: orBlank(notesSchema).optional(),
  notify: z
    .boolean()
    .optional()
    .describe('False: the customer gets no message about it. True needs an email or a phone.'),
  ...overridesSchema.shape,
  ...customerClashSchema.shape,
});
export type NewAppointment = z.infer<typeof newAppointmentSchema>;

export const newSeriesSchema = newAppointmentSchema.extend(seriesDatesSchema.shape);
export type NewSeries = z.infer<typeof newSeriesSchema>;

export type ItemRequest = z.infer<typeof itemRequestSchema> & { id?: string };

export const appointmentChangesSchema = newAppointmentSchema
  .pick({
    customerId: true,
    guestName: true,
    companions: true,
    start: true,
    notes: true,
    notify: true,
    overbook: true,
    pastVisit: true,
    allowCustomerClash: true,
  })
  .partial()
  .extend({
    id: idSchema,
    reach: reachSchema.optional(),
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

export const cancellationSchema = byIdSchema.extend({
  reason: orBlank(notesSchema).optional(),
  reach: reachSchema.optional(),
});
export type Cancellation = z.infer<typeof cancellationSchema>;

export const restorationSchema = byIdSchema.extend({
  overbook: overridesSchema.shape.overbook,
  ...customerClashSchema.shape,
});
export type Restoration = z.infer<typeof restorationSchema>;

export const rearrangementSchema = z.object({
  cancellations: z.array(cancellationSchema).max(100).default([]),
  changes: z.array(appointmentChangesSchema).max(100).default([]),
});
export type Rearrangement = z.infer<typeof rearrangementSchema>;

export const appointmentQuerySchema = calendarQuerySchema.safeExtend({
  includeCancelled: z.boolean().optional().describe('Cancelled and no-show ones too.'),
});
export type AppointmentQuery = z.infer<typeof appointmentQuerySchema>;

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
  companions: z.array(z.object({ customerId: z.string().nullable(), name: z.string() })),
  start: z.string().describe('At the location’s offset, without buffers.'),
  end: z.string(),
  status: z.enum(appointmentStatuses),
  paymentStatus: z.enum(['unpaid', 'deposit', 'owed', 'paid']),
  heldUntil: z
    .string()
    .nullable()
    .describe('The time is given back then, unless its online deposit has come.'),
  source: z.enum(['staff', 'online', 'import']),
  currency: z.string(),
  notes: z.string().nullable(),
  cancellationReason: z.string().nullable(),
  notify: z.boolean(),
  version: z.int(),
  overbooked: z.boolean().describe('Booked over a clash or outside hours, after a confirmation.'),
  firstVisit: z.boolean().describe('The customer has no earlier one that was kept.'),
  seriesId: z.string().nullable(),
  occasionNumber: z.int().nullable(),
  totalOccasions: z.int().nullable(),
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
      priceType: z.enum(priceTypes),
      resourceIds: z.array(z.string()),
      vatRate: z.number(),
    }),
  ),
});
export type Appointment = z.infer<typeof appointmentSchema>;
export type AppointmentItem = Appointment['items'][number];

export const newTreatmentNoteSchema = byIdSchema.extend({
  text: orBlank(notesSchema).optional(),
  file: imageUploadSchema.shape.file.optional(),
});
export type NewTreatmentNote = z.infer<typeof newTreatmentNoteSchema>;

export const treatmentNoteSchema = z.object({
  id: z.string(),
  appointmentId: z.string(),
  text: z.string().nullable(),
  hasPhoto: z.boolean(),
  authorId: z.string(),
  authorName: z.string(),
  createdAt: z.string(),
});
export type TreatmentNote = z.infer<typeof treatmentNoteSchema>;

/** What the history shows of a change. Only the fields that changed are there. */
export const changedFieldsSchema = appointmentSchema
  .pick({ start: true, customerName: true, notes: true, cancellationReason: true })
  .extend({
    companions: z.array(z.string()).describe('Their names.'),
    items: z.array(
      z.object({ serviceName: z.string(), employeeName: z.string(), durationMinutes: z.int() }),
    ),
  })
  .partial();

export const historySchema = z.object({
  changes: z.array(
    z.object({
      id: z.int(),
      verb: z.string(),
      actorKind: z.enum(['employee', 'customer', 'system']),
      actorName: z.string().nullable(),
      occurredAt: z.string(),
      before: changedFieldsSchema,
      after: changedFieldsSchema,
    }),
  ),
  customer: z
    .object({ completed: z.int(), cancelled: z.int(), noShows: z.int() })
    .describe('The customer’s other visits.'),
});
export type AppointmentHistory = z.infer<typeof historySchema>;
