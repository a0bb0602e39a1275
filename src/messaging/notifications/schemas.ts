import { z } from 'zod';
import { reminderMinutesSchema } from '#core/notifications.ts';
import { idSchema, patchSchema } from '#core/schemas.ts';
import { wallTimeSchema } from '#core/time/hours.ts';
import { purposes } from '#messaging/outbox/schemas.ts';

const ruleSchema = z.object({
  email: z.boolean(),
  sms: z.boolean(),
  templateId: idSchema.nullable().describe('Null: the oldest active template of that type.'),
});

export const notificationSettingsSchema = z.object({
  rules: z.partialRecord(z.enum(purposes), ruleSchema).describe('Those left out stay as they are.'),
  reminderMinutes: reminderMinutesSchema.describe(
    'Before the start, for events and for services with no schedule of their own.',
  ),
  hasQuietHours: z.boolean(),
  quietFrom: wallTimeSchema,
  quietUntil: wallTimeSchema,
});
export type NotificationSettings = z.infer<typeof notificationSettingsSchema>;

export const notificationChangesSchema = notificationSettingsSchema
  .partial()
  .extend({ expected: patchSchema.shape.expected });
export type NotificationChanges = z.infer<typeof notificationChangesSchema>;
