import { z } from 'zod';
import { rule } from '#core/problems.ts';
import { adminRights } from '#core/rights.ts';
import {
  emailSchema,
  idSchema,
  languageSchema,
  nameSchema,
  orBlank,
  patchSchema,
  phoneSchema,
} from '#core/schemas.ts';
import { companySchema } from '#organisation/company/schemas.ts';
import { positionSchema } from '#organisation/employees/schemas.ts';
import { entitlementsSchema } from '#organisation/entitlements/schemas.ts';

export const codeLength = 5;

// The required symbol also rules out 12345678 and Password123.
const passwordParts = [/^\S{8,100}$/u, /\p{Lu}/u, /\p{Ll}/u, /\d/, /[^\p{L}\p{N}]/u];
export const passwordSchema = z
  .string()
  .refine((text) => passwordParts.every((part) => part.test(text)), rule('password'));

export const codeSchema = z.string().regex(/^\d{5}$/, rule('code'));
const tokenSchema = z.string().min(1).max(200);

export const loginSchema = z.object({
  email: emailSchema,
  password: z.string().min(1).max(1000),
  companyId: idSchema
    .optional()
    .describe('Needed after COMPANY_CHOICE_REQUIRED, whose data lists the choices.'),
});
export type Login = z.infer<typeof loginSchema>;

export const registrationFormSchema = z.object({
  companyName: nameSchema,
  name: nameSchema,
  email: emailSchema,
  password: passwordSchema,
});
export const registrationCodeRequestSchema = registrationFormSchema
  .pick({ companyName: true, email: true })
  .extend({ language: languageSchema.optional() });
export type RegistrationCodeRequest = z.infer<typeof registrationCodeRequestSchema>;
export const registrationSchema = registrationFormSchema.extend({
  token: tokenSchema,
  verificationCode: codeSchema,
  language: languageSchema.optional(),
});
export type Registration = z.infer<typeof registrationSchema>;

export const resetAccountSchema = z.object({
  companyId: idSchema,
  email: emailSchema,
  language: languageSchema.optional(),
});
export type ResetAccount = z.infer<typeof resetAccountSchema>;
export const codeTokenSchema = z.object({ token: tokenSchema });
export const codeAttemptSchema = codeTokenSchema.extend({ code: codeSchema });
export const passwordResetSchema = codeTokenSchema.extend({ password: passwordSchema });

export const sentCodeSchema = z.object({
  token: z.string(),
  expiresAt: z.string(),
  attemptsLeft: z.int(),
  resendsLeft: z.int(),
  delivery: z
    .enum(['email', 'outbox'])
    .describe('With no mail server, the message goes to the outbox folder.'),
});
export type SentCode = z.infer<typeof sentCodeSchema>;

export const invitationPath = '/invitation';
export const sentInvitationSchema = sentCodeSchema.pick({ expiresAt: true, delivery: true });
export type SentInvitation = z.infer<typeof sentInvitationSchema>;
export const invitationSchema = z.object({
  name: z.string(),
  email: z.string(),
  companyName: z.string(),
});
export type Invitation = z.infer<typeof invitationSchema>;

export const profileFieldsSchema = z.object({
  name: nameSchema.min(4),
  email: emailSchema,
  phone: orBlank(phoneSchema),
  position: positionSchema,
  currentPassword: z.string().max(1000).describe('Needed for a new address.'),
});
export const profileChangesSchema = profileFieldsSchema
  .partial()
  .extend({ expected: patchSchema.shape.expected });
export type ProfileChanges = z.infer<typeof profileChangesSchema>;

export const passwordChangeSchema = z.object({
  currentPassword: z.string().min(1).max(1000),
  password: passwordSchema,
});
export type PasswordChange = z.infer<typeof passwordChangeSchema>;

export const sessionSchema = z.object({
  user: z.object({
    id: z.string(),
    companyId: z.string(),
    name: z.string(),
    email: z.string(),
    phone: z.string().nullable(),
    position: positionSchema,
    color: z.string(),
    imageId: z.string().nullable(),
    baseLocationId: z.string().nullable(),
    admin: z.boolean(),
  }),
  rights: z.array(z.enum(adminRights)).readonly(),
  ownCalendarOnly: z.boolean(),
  entitlements: entitlementsSchema,
  company: companySchema,
  firstSettings: z.boolean(),
});
export type Session = z.infer<typeof sessionSchema>;

export const signedInSchema = sessionSchema.extend({ token: z.string() });
export type SignedIn = z.infer<typeof signedInSchema>;
