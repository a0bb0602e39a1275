import { z } from 'zod';
import { recordTypes } from '#core/record-types.ts';
import { dateSchema, idSchema, listQuerySchema, pageOf } from '#core/schemas.ts';

export const actorKinds = ['employee', 'apiKey', 'customer', 'system'] as const;
export const actions = ['created', 'updated', 'deleted'] as const;

export const auditQuerySchema = listQuerySchema.extend({
  sortOrder: z.enum(['asc', 'desc']).default('desc'),
  recordType: z.enum(recordTypes).optional(),
  recordId: idSchema.optional(),
  action: z.enum(actions).optional().describe('`updated` is every verb but the other two.'),
  actorKind: z.enum(actorKinds).optional(),
  employeeId: idSchema.optional().describe('Who made the change.'),
  customerId: idSchema.optional().describe('Whom it concerns.'),
  from: dateSchema.optional(),
  to: dateSchema.optional(),
});
export type AuditQuery = z.infer<typeof auditQuerySchema>;

const fieldsSchema = z.record(z.string(), z.unknown());

export const auditEntrySchema = z.object({
  id: z.coerce.string(),
  occurredAt: z.string(),
  recordType: z.string(),
  verb: z.string(),
  recordId: z.string(),
  recordName: z.string().nullable(),
  actorKind: z.enum(actorKinds),
  actorName: z.string().nullable(),
  before: fieldsSchema.describe('The changed fields, as they were.'),
  after: fieldsSchema,
});
export type AuditEntry = z.infer<typeof auditEntrySchema>;

export const auditPageSchema = pageOf(auditEntrySchema).extend({
  names: z
    .record(z.string(), z.string())
    .describe('Of the records that the fields point at, by id.'),
});
export type AuditPage = z.input<typeof auditPageSchema>;
