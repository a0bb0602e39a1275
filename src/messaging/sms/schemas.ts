import { z } from 'zod';
import { rule } from '#core/problems.ts';
import {
  idSchema,
  listQuerySchema,
  nameSchema,
  orBlank,
  patchSchema,
  phoneSchema,
  unreadableSchema,
} from '#core/schemas.ts';

export const smsMethods = ['none', 'device', 'twilio', 'prepaid'] as const;
export const smsStatuses = ['active', 'testing', 'inactive'] as const;

export const smsFieldsSchema = z.object({
  method: z.enum(smsMethods),
  status: z.enum(smsStatuses).describe('While testing, only test messages are sent.'),
  accountSid: orBlank(
    z
      .string()
      .trim()
      .regex(/^AC[0-9a-f]{32}$/i, rule('accountSid')),
  ),
  authToken: orBlank(z.string().trim().max(200)).describe(
    'Never returned. Blank keeps the stored one.',
  ),
  phone: orBlank(phoneSchema),
  senderName: orBlank(
    z
      .string()
      .trim()
      .regex(/^(?=.*[a-z])[a-z0-9 ]{1,11}$/i, rule('senderName')),
  ),
  showsSenderName: z.boolean().describe('Send from the name, and not from the number.'),
});
export type SmsFields = z.infer<typeof smsFieldsSchema>;

export const smsChangesSchema = smsFieldsSchema
  .partial()
  .extend({ expected: patchSchema.shape.expected });
export type SmsChanges = z.infer<typeof smsChangesSchema>;

export const smsSettingsSchema = smsFieldsSchema
  .pick({ method: true, status: true, showsSenderName: true })
  .extend({
    accountSid: z.string().nullable(),
    hasAuthToken: z.boolean(),
    isUnreadable: unreadableSchema,
    phone: z.string().nullable(),
    senderName: z.string().nullable(),
    offersPrepaid: z.boolean().describe('The operator has set up an account and prices.'),
  });
export type SmsSettings = z.infer<typeof smsSettingsSchema>;

const creditSchema = z.int().describe('In ten-thousandths of a euro.');

export const balanceSchema = z.object({
  balance: creditSchema,
  markupPercent: z.number(),
  prices: z
    .array(z.object({ country: z.string(), price: creditSchema }))
    .describe('For one segment, with the markup.'),
});
export type Balance = z.infer<typeof balanceSchema>;

export const ledgerQuerySchema = listQuerySchema.pick({ page: true, rowsPerPage: true });
export const ledgerEntrySchema = z.object({
  id: z.string(),
  kind: z.enum(['credit', 'charge', 'refund']),
  amount: creditSchema,
  balance: creditSchema,
  note: z.string().nullable(),
  createdAt: z.string(),
});
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;

export const deviceQuerySchema = z.object({
  page: listQuerySchema.shape.page,
  rowsPerPage: listQuerySchema.shape.rowsPerPage.default(100),
  status: z.enum(['active', 'inactive']).optional(),
});
export type DeviceQuery = z.infer<typeof deviceQuerySchema>;

export const deviceSchema = z.object({
  id: z.string(),
  name: z.string().nullable().describe('Null once deactivated.'),
  phone: z.string().nullable(),
  platform: z.literal('android'),
  model: z.string().nullable(),
  status: z.enum(['active', 'inactive']),
  connectionStatus: z.enum(['online', 'offline']),
  isPairing: z.boolean().describe('A pairing code waits to be used.'),
  usesPush: z
    .boolean()
    .describe('The app waits for Firebase, so it only looks for messages now and then.'),
  registeredAt: z.string().nullable(),
  lastSeenAt: z.string().nullable(),
  lastConnectedAt: z.string().nullable(),
});
export type Device = z.infer<typeof deviceSchema>;

export const newPairingSchema = z.object({
  deviceId: idSchema.optional().describe('Reactivates this device.'),
  name: nameSchema,
  phone: phoneSchema.min(1),
});
export type NewPairing = z.infer<typeof newPairingSchema>;

export const pairingSchema = z.object({
  deviceId: z.string(),
  apiUrl: z.string(),
  privateToken: z.string().describe('Works once.'),
  pageUrl: z.string().describe('Shows both values on the phone.'),
  qrCode: z.string().describe('Of that page, as a data URL.'),
  expiresAt: z.string(),
});
export type Pairing = z.infer<typeof pairingSchema>;

export const smsStatisticsSchema = z.object({
  devices: z.object({
    totalDevices: z.int(),
    activeDevices: z.int(),
    registeredDevices: z.int(),
    onlineDevices: z.int(),
  }),
  sms: z.object({ totalSent: z.int(), successful: z.int(), failed: z.int(), pending: z.int() }),
});
export type SmsStatistics = z.infer<typeof smsStatisticsSchema>;
