import path from 'node:path';
import { z } from 'zod';
import { billingSettings, operatorSettings, wholeSetting } from './billing-settings.ts';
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
const stripeKey = z
  .string()
  .regex(/^[sr]k_(test|live)_\w+$/, 'must begin with sk_ or rk_')
  .optional();
const stripeWebhookSecret = z
  .string()
  .regex(/^whsec_/, 'must begin with whsec_')
  .optional();
const markupRule = 'must be a percentage from 0 to 100';
const logLevels = ['silent', 'error', 'warn', 'info', 'debug'] as const;

/** Every setting. A test keeps `.env.example` in step with it. */
export const environmentSchema = z.object({
  DATABASE_URL: address(/^postgres(ql)?:\/\//, 'postgres://user:password@host/database'),
  PUBLIC_URL: address(/^https?:\/\/[^/?#]+\/?$/, 'https://booking.example.com, with no path'),
  SMTP_URL: address(/^smtps?:\/\/./, 'smtps://user:password@mail.example.com'),
  DAYBOOK_MAIL_FROM: z
    .string()
    .regex(/^[^\s@<>]+@[^\s@<>]+$/, 'must be an email address')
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
  DAYBOOK_STRIPE_SECRET_KEY: stripeKey,
  DAYBOOK_STRIPE_WEBHOOK_SECRET: stripeWebhookSecret,
  DAYBOOK_BILLING_STRIPE_KEY: stripeKey,
  DAYBOOK_BILLING_WEBHOOK_SECRET: stripeWebhookSecret,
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
  ...billingSettings,
  DAYBOOK_AI_PROVIDER: z
    .enum(['anthropic', 'openai-compatible'], 'must be anthropic or openai-compatible')
    .optional(),
  DAYBOOK_AI_MODEL: z.string().optional(),
  DAYBOOK_AI_URL: address(/^https?:\/\/[^?#]+$/, 'http://127.0.0.1:11434/v1'),
  DAYBOOK_AI_KEY: z.string().optional(),
  DAYBOOK_AI_TIMEOUT: wholeSetting(1, 600).default(90),
  DAYBOOK_AI_DAILY_LIMIT: wholeSetting(1, 100_000).default(200),
  DAYBOOK_BACKUPS_KEPT: wholeSetting(0, 3650).default(14),
  DAYBOOK_METRICS_TOKEN: z.string().min(16, 'must be at least 16 characters long').optional(),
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
  requireCompanions(result.data);
  return {
    ...result.data,
    dataFolder: path.resolve(flags.dataFolder),
    publicUrl: new URL(result.data.PUBLIC_URL ?? flags.ownUrl).origin,
  };
}

/** Some settings are of use only together. */
function requireCompanions(given: z.infer<typeof environmentSchema>): void {
  type Name = keyof typeof given;
  const aiAccess = given.DAYBOOK_AI_PROVIDER === 'anthropic' ? 'DAYBOOK_AI_KEY' : 'DAYBOOK_AI_URL';
  const groups: Array<readonly Name[]> = [
    operatorSettings,
    ['DAYBOOK_AI_PROVIDER', 'DAYBOOK_AI_MODEL', aiAccess],
  ];
  for (const group of groups) {
    const present = group.find((name) => given[name]);
    const missing = group.find((name) => !given[name]);
    if (present && missing)
      throw new StartupError(`The setting ${missing} is required with ${present}.`);
  }
}
