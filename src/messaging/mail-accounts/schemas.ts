import { z } from 'zod';
import { rule } from '#core/problems.ts';
import {
  emailSchema,
  idSchema,
  lineSchema,
  nameSchema,
  notesSchema,
  orBlank,
  patchSchema,
} from '#core/schemas.ts';

export const mostAccounts = 20;
export const securityModes = ['tls', 'starttls', 'none'] as const;
export type Security = (typeof securityModes)[number];

export const protocols = ['imap', 'smtp'] as const;
export type Protocol = (typeof protocols)[number];

const problemSchema = z.enum([
  'network',
  'connection',
  'security',
  'authentication',
  'server',
  'privateHost',
]);
export type ServerProblem = z.infer<typeof problemSchema>;

const hostSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(253)
  .regex(/^(?:[a-z0-9][a-z0-9.-]*|\[[0-9a-f:.]+\])$/, rule('mailHost'));
const portSchema = z.int().min(1).max(65_535);
const securitySchema = z.enum(securityModes).describe('tls is SSL/TLS from the first byte.');
const usernameSchema = lineSchema.min(1);
const passwordSchema = z.string().min(1).max(500);

const fieldsSchema = z.object({
  name: nameSchema,
  email: emailSchema,
  displayName: orBlank(lineSchema).describe('The sender’s name. Without one, the company’s.'),
  signature: orBlank(notesSchema).describe('Rich or plain text.'),
  imapHost: hostSchema,
  imapPort: portSchema,
  imapSecurity: securitySchema,
  smtpHost: hostSchema,
  smtpPort: portSchema,
  smtpSecurity: securitySchema,
  username: usernameSchema,
  password: passwordSchema,
  smtpUsername: orBlank(usernameSchema).describe('Only if SMTP has a sign-in of its own.'),
  smtpPassword: orBlank(passwordSchema),
  syncIntervalMinutes: z.int().min(1).max(1440),
  active: z.boolean().describe('Switched off, it is disconnected: it neither syncs nor sends.'),
});
export type AccountFields = z.infer<typeof fieldsSchema>;

export const newAccountSchema = fieldsSchema.partial({
  displayName: true,
  signature: true,
  imapSecurity: true,
  smtpSecurity: true,
  smtpUsername: true,
  smtpPassword: true,
  syncIntervalMinutes: true,
  active: true,
});
export type NewAccount = z.infer<typeof newAccountSchema>;

/** A password that is left blank stays as it is. */
export const accountEditSchema = fieldsSchema.extend({ password: orBlank(passwordSchema) });
export const accountChangesSchema = patchSchema.extend(accountEditSchema.partial().shape);
export type AccountChanges = z.infer<typeof accountChangesSchema>;

export const mailboxSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  syncStatus: z.enum(['connected', 'disconnected', 'syncing', 'error', 'testing']),
  syncProgress: z.int().describe('Percent.'),
  problem: problemSchema.nullable(),
  syncedAt: z.string().nullable(),
});

export const accountSchema = mailboxSchema.extend({
  displayName: z.string().nullable(),
  signature: z.string().nullable(),
  imapHost: z.string(),
  imapPort: z.int(),
  imapSecurity: securitySchema,
  smtpHost: z.string(),
  smtpPort: z.int(),
  smtpSecurity: securitySchema,
  username: z.string(),
  smtpUsername: z.string().nullable(),
  syncIntervalMinutes: z.int(),
  active: z.boolean(),
});
export type Account = z.infer<typeof accountSchema>;

export const serverTestSchema = z.object({
  protocol: z.enum(protocols),
  host: hostSchema,
  port: portSchema,
  security: securitySchema,
  username: usernameSchema,
  password: orBlank(passwordSchema).optional(),
  accountId: idSchema.optional().describe('Lends its password, to its own server and username.'),
});
export type ServerTest = z.infer<typeof serverTestSchema>;
export const testResultSchema = z.object({ problem: problemSchema.nullable() });
export const accountTestSchema = z.object({
  imap: problemSchema.nullable(),
  smtp: problemSchema.nullable(),
});
export type AccountTest = z.infer<typeof accountTestSchema>;

export const mailChoiceSchema = z.object({
  sendingAccountId: idSchema
    .nullable()
    .describe('Sends notifications, invoices and campaigns. Null means the managed service.'),
});
export type MailChoice = z.infer<typeof mailChoiceSchema>;

export const mailSettingsSchema = mailChoiceSchema.extend({
  managedAddress: z.string().describe('The address from which the managed service sends.'),
  managedDelivers: z.boolean().describe('False while the operator has set no mail server.'),
});
export type MailSettings = z.infer<typeof mailSettingsSchema>;
