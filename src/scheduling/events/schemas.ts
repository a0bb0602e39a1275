import { z } from 'zod';
import { vatSchema } from '#catalogue/pricing/schemas.ts';
import { durationSchema, serviceFieldsSchema } from '#catalogue/services/schemas.ts';
import {
  amountSchema,
  byIdSchema,
  idListSchema,
  idSchema,
  instantSchema,
  listQuerySchema,
  nameSchema,
  notesSchema,
  orBlank,
  patchSchema,
  positiveAmountSchema,
} from '#core/schemas.ts';
import {
  calendarQuerySchema,
  customerClashSchema,
  overridesSchema,
  reachSchema,
  seriesDatesSchema,
} from '#scheduling/availability/schemas.ts';

export const paymentTypes = ['free', 'paid', 'prepaid'] as const;
export type PaymentType = (typeof paymentTypes)[number];

export const accessFlags = [
  'active',
  'bookable',
  'hidden',
  'adminAccessOnly',
  'onlyRegisteredCustomers',
  'needLogin',
  'showComments',
  'onlyDedicatedUsers',
] as const;

const service = serviceFieldsSchema.shape;

export const eventFieldsSchema = z.object({
  name: nameSchema,
  description: orBlank(notesSchema).describe('Plain text or simple HTML.'),
  durationMinutes: durationSchema,
  locationIds: service.locationIds,
  resources: service.resources,
  maxCustomer: z.int().min(0).max(10_000).describe('0: no limit.'),
  waitingList: z.boolean().describe('A full date takes a waiting list.'),
  paymentType: z.enum(paymentTypes),
  price: amountSchema.describe('Gross, for one person and all occasions together.'),
  deposit: positiveAmountSchema.nullable(),
  ...vatSchema.shape,
  paymentDeadline: z.int().min(0).max(365).describe('Days before the date. 0: on site.'),
  multiItems: z.boolean().describe('It is a course: whoever joins is on every date.'),
  countNr: service.occasions.describe('The number of a course’s occasions.'),
  multiDedicatedPayments: service.paymentSchedule,
  active: service.active,
  bookable: service.bookable,
  hidden: service.hidden,
  adminAccessOnly: service.adminAccessOnly,
  onlyRegisteredCustomers: z.boolean().describe('Customers sign in to join it.'),
  needLogin: z.boolean().describe('Customers sign in to see it.'),
  showComments: z.boolean().describe('Its reviews are public.'),
  onlyDedicatedUsers: z.boolean(),
  dedicatedUsers: idListSchema.describe('The customers who may join, with onlyDedicatedUsers.'),
});
export type EventFields = z.infer<typeof eventFieldsSchema>;

export const newEventSchema = eventFieldsSchema
  .partial()
  .required({ name: true, durationMinutes: true, locationIds: true, paymentType: true });
export type NewEvent = z.infer<typeof newEventSchema>;

export const eventChangesSchema = eventFieldsSchema.partial().extend(patchSchema.shape);
export type EventChanges = z.infer<typeof eventChangesSchema>;

export const eventSchema = eventFieldsSchema.extend({
  id: z.string(),
  description: z.string().nullable(),
  locationIds: z.array(z.string()),
  dedicatedUsers: z.array(z.string()),
  dedicatedNames: z.array(z.string()).describe('In the order of dedicatedUsers.'),
});
export type Event = z.infer<typeof eventSchema>;

export const listedEventSchema = eventSchema.extend({ nextStart: z.string().nullable() });
export type ListedEvent = z.infer<typeof listedEventSchema>;

export const eventOptionSchema = eventSchema.pick({
  id: true,
  name: true,
  durationMinutes: true,
  locationIds: true,
  multiItems: true,
  countNr: true,
  active: true,
});

export const eventQuerySchema = listQuerySchema.extend({
  sortBy: z.enum(['name', 'durationMinutes', 'maxCustomer', 'price']).default('name'),
});
export type EventQuery = z.infer<typeof eventQuerySchema>;

/** One date takes `start`. A course or a repeating class takes `starts`, or `start` with `repeat`. */
export const newOccurrencesSchema = z.object({
  eventId: idSchema,
  locationId: idSchema,
  employeeId: idSchema,
  ...seriesDatesSchema.shape,
  ...overridesSchema.shape,
});
export type NewOccurrences = z.infer<typeof newOccurrencesSchema>;

export const occurrenceReachSchema = byIdSchema.extend({ reach: reachSchema });
export type OccurrenceReach = z.infer<typeof occurrenceReachSchema>;

export const occurrenceRestorationSchema = occurrenceReachSchema.extend(overridesSchema.shape);
export type OccurrenceRestoration = z.infer<typeof occurrenceRestorationSchema>;

export const occurrenceChangesSchema = occurrenceReachSchema.extend({
  start: instantSchema.optional(),
  durationMinutes: durationSchema.optional(),
  employeeId: idSchema.optional(),
  version: z.int().optional(),
  ...overridesSchema.shape,
});
export type OccurrenceChanges = z.infer<typeof occurrenceChangesSchema>;

export const occurrenceQuerySchema = calendarQuerySchema.safeExtend({
  includeCancelled: z.boolean().default(false),
});
export type OccurrenceQuery = z.infer<typeof occurrenceQuerySchema>;

export const eventDatesQuerySchema = listQuerySchema
  .pick({ page: true, rowsPerPage: true })
  .extend({ id: idSchema, period: z.enum(['upcoming', 'past']).default('upcoming') });
export type EventDatesQuery = z.infer<typeof eventDatesQuerySchema>;

export const occurrenceSchema = z.object({
  id: z.string(),
  eventId: z.string(),
  eventName: z.string(),
  paymentType: z.enum(paymentTypes),
  locationId: z.string(),
  employeeId: z.string(),
  employeeName: z.string(),
  resourceIds: z.array(z.string()),
  start: z.string(),
  end: z.string(),
  durationMinutes: z.int(),
  status: z.enum(['active', 'cancelled']),
  seriesId: z.string().nullable(),
  isCourse: z.boolean(),
  runId: z.string().describe('Shared by the dates that people join together.'),
  occasionNumber: z.int().nullable(),
  totalOccasions: z.int().nullable(),
  currentParticipants: z.int().describe('Registered or confirmed.'),
  maxParticipants: z.int().describe('0: no limit.'),
  waitingList: z.boolean(),
  waitingCount: z.int(),
  overbooked: z.boolean(),
  version: z.int(),
});
export type Occurrence = z.infer<typeof occurrenceSchema>;

export const participantStatuses = [
  'registered',
  'confirmed',
  'waitingList',
  'no-show',
  'cancelled',
] as const;
export type ParticipantStatus = (typeof participantStatuses)[number];

export const joinedDatesQuerySchema = eventDatesQuerySchema.omit({ period: true });
export type JoinedDatesQuery = z.infer<typeof joinedDatesQuerySchema>;

/** A date, and how it stands for one customer. */
export const joinedDateSchema = occurrenceSchema.extend({
  seatStatus: z.enum(participantStatuses),
  attended: z.boolean(),
});
export type JoinedDate = z.infer<typeof joinedDateSchema>;

export const newParticipantSchema = byIdSchema.extend({
  customerId: idSchema.nullish(),
  guestName: nameSchema.nullish(),
  ...customerClashSchema.shape,
});
export type NewParticipant = z.infer<typeof newParticipantSchema>;

export const participantChangesSchema = occurrenceReachSchema.extend({
  participantId: idSchema,
  status: z.enum(participantStatuses).optional(),
  attended: z.boolean().optional(),
});
export type ParticipantChanges = z.infer<typeof participantChangesSchema>;

/** A participant as of one date. */
export const participantSchema = z.object({
  id: z.string(),
  customerId: z.string().nullable(),
  name: z.string(),
  alert: z.string().nullable(),
  status: z.enum(participantStatuses),
  attended: z.boolean(),
  currency: z.string(),
  price: z.int(),
  deposit: z.int().nullable(),
  dueAmount: z.int().describe('How much of the price is due up to and including this date.'),
  paidAmount: z.int(),
  paymentStatus: z.enum(['paid', 'pending', 'overdue', 'required', 'notRequired']),
  paymentDueDate: z.string().nullable(),
  heldUntil: z
    .string()
    .nullable()
    .describe('The seat is given back then, unless its online payment has come.'),
});
export type Participant = z.infer<typeof participantSchema>;
