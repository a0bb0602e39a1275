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
  DAYBOOK_VIES_URL: address(/^https?:\/\/[^?#]+$/, viesUrl).default(viesUrl),
  DAYBOOK_BILLINGO_URL: address(/^https?:\/\/[^?#]+$/, billingoUrl).default(billingoUrl),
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
