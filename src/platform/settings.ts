import path from 'node:path';
import { z } from 'zod';
import { StartupError } from './startup-error.ts';

function address(pattern: RegExp, example: string): z.ZodOptional<z.ZodString> {
  return z
    .string()
    .regex(pattern, { error: `must look like ${example}`, abort: true })
    .refine((text) => URL.canParse(text.replace('@/', '@host/')), `must look like ${example}`)
    .optional();
}

const viesUrl = 'https://ec.europa.eu/taxation_customs/vies/rest-api';
const billingoUrl = 'https://api.billingo.hu/v3';
const stripeUrl = 'https://api.stripe.com';
const twilioUrl = 'https://api.twilio.com';
const markupRule = 'must be a percentage from 0 to 100';
const logLevels = ['silent', 'error', 'warn', 'info', 'debug'] as const;

/** Every setting. A test keeps `.env.example` in step with it. */
export const environmentSchema = z.object({
  DATABASE_URL: address(/^postgres(ql)?:\/\//, 'postgres://user:password@host/database'),
  PUBLIC_URL: address(/^https?:\/\/[^/?#]+\/?$/, 'https://booking.example.com, with no path'),
  SMTP_URL: address(/^smtps?:\/\/./, 'smtps://user:password@mail.example.com'),
  DAYBOOK_MAIL_FROM: z
    .string()
    .regex(/^[^\s@<>]+@[^\s@<>]+$/, 'must be an e-mail address')
    .optional(),
  DAYBOOK_SECRET: z.string().min(16, 'must be at least 16 characters long').optional(),
  DAYBOOK_SIGNUP: z.enum(['open', 'closed'], 'must be open or closed').default('open'),
  DAYBOOK_RATE_LIMITS: z.enum(['on', 'off'], 'must be on or off').default('on'),
  DAYBOOK_TRUST_PROXY: z
    .string()
    .regex(
      /^(true|false|on|off|\d+|[\da-f.:/, ]+|loopback|uniquelocal)$/i,
      'must be a number of proxies, or their addresses',
    )
    .default('0'),
  DAYBOOK_PRIVATE_HOSTS: z.enum(['refuse', 'allow'], 'must be refuse or allow').default('refuse'),
  DAYBOOK_VIES_URL: address(/^https?:\/\/[^?#]+$/, viesUrl).default(viesUrl),
  DAYBOOK_BILLINGO_URL: address(/^https?:\/\/[^?#]+$/, billingoUrl).default(billingoUrl),
  DAYBOOK_STRIPE_URL: address(/^https?:\/\/[^/?#]+\/?$/, stripeUrl).default(stripeUrl),
  DAYBOOK_STRIPE_SECRET_KEY: z
    .string()
    .regex(/^[sr]k_(test|live)_\w+$/, 'must begin with sk_ or rk_')
    .optional(),
  DAYBOOK_STRIPE_WEBHOOK_SECRET: z
    .string()
    .regex(/^whsec_/, 'must begin with whsec_')
    .optional(),
  DAYBOOK_TWILIO_URL: address(/^https?:\/\/[^?#]+$/, twilioUrl).default(twilioUrl),
  DAYBOOK_TWILIO_ACCOUNT_SID: z
    .string()
    .regex(/^AC[\da-f]{32}$/i, 'must be AC and 32 hexadecimal digits')
    .optional(),
  DAYBOOK_TWILIO_AUTH_TOKEN: z.string().optional(),
  DAYBOOK_TWILIO_SENDER: z
    .string()
    .regex(
      /^(\+\d{6,15}|(?=.*[a-z])[a-z\d ]{1,11})$/i,
      'must be a number such as +3615550100, or a name of up to 11 letters and digits',
    )
    .optional(),
  DAYBOOK_SMS_PRICES: z
    .string()
    .regex(
      /^[A-Z]{2}=\d{1,2}(\.\d{1,4})?(, ?[A-Z]{2}=\d{1,2}(\.\d{1,4})?)*$/,
      'must look like HU=0.0725,DE=0.085',
    )
    .optional(),
  DAYBOOK_SMS_MARKUP: z.coerce
    .number(markupRule)
    .min(0, markupRule)
    .max(100, markupRule)
    .default(0),
  DAYBOOK_LOG_LEVEL: z.enum(logLevels, `must be one of ${logLevels.join(', ')}`).default('warn'),
});

export type Settings = z.infer<typeof environmentSchema> & {
  dataFolder: string;
  /** Where links in messages lead. It has no closing slash. */
  publicUrl: string;
};

type Flags = { dataFolder: string; ownUrl: string };

export function readSettings(
  environment: Record<string, string | undefined>,
  flags: Flags,
): Settings {
  const given = Object.entries(environment).filter(([, value]) => value !== '');
  const result = environmentSchema.safeParse(Object.fromEntries(given));
  if (!result.success) {
    const [issue] = result.error.issues;
    throw new StartupError(`The setting ${issue?.path.join('.')} ${issue?.message}.`);
  }
  return {
    ...result.data,
    dataFolder: path.resolve(flags.dataFolder),
    publicUrl: new URL(result.data.PUBLIC_URL ?? flags.ownUrl).origin,
  };
}
