import { z } from 'zod';
import { unitSchema } from '#catalogue/products/schemas.ts';
import { locationQuerySchema } from '#commerce/stock/schemas.ts';
import { byIdSchema } from '#core/schemas.ts';
import { alertTypes, priorities } from './rules/find-causes.ts';

export const alertStatuses = ['active', 'snoozed', 'acknowledged'] as const;

export const alertSchema = z.object({
  id: z.string(),
  type: z.enum(alertTypes),
  priority: z.enum(priorities),
  status: z.enum(alertStatuses),
  productId: z.string(),
  productName: z.string(),
  unit: unitSchema,
  locationId: z.string(),
  locationName: z.string(),
  currentStock: z.number().describe('Of the batch, for an alert about expiry.'),
  minQuantity: z.number().nullable(),
  maxQuantity: z.number().nullable(),
  batchNumber: z.string().nullable(),
  expiryDate: z.string().nullable(),
  snoozedUntil: z.string().nullable(),
  createdAt: z.string(),
});
export type Alert = z.infer<typeof alertSchema>;

export const alertQuerySchema = locationQuerySchema.extend({
  status: z.enum(alertStatuses).default('active'),
  type: z.enum(alertTypes).optional(),
});
export type AlertQuery = z.infer<typeof alertQuerySchema>;

export const alertCountsSchema = z.object({ active: z.int(), critical: z.int() });
export type AlertCounts = z.infer<typeof alertCountsSchema>;

export const snoozeSchema = byIdSchema.extend({ days: z.int().min(1).max(90).default(1) });
