// Field shapes that every area shares, so that one limit holds everywhere.
import { z } from 'zod';
import './zod-settings.ts';
import { countryCodes } from './countries.ts';
import { languages } from './languages.ts';
import { currencyCodes } from './money.ts';
import { rule } from './problems.ts';
import { dayNumber } from './time/dates.ts';

export const idSchema = z.guid(rule('id')).toLowerCase();
export const byIdSchema = z.object({ id: idSchema });
export const idListSchema = z
  .array(idSchema)
  .max(1000)
  .overwrite((ids) => [...new Set(ids)]);
export const doneSchema = z.object({ ok: z.literal(true) });
export type Done = z.infer<typeof doneSchema>;
export const done: Done = { ok: true };

/** One line. Breaks and tabs become spaces, so that it is safe in a header or a table cell. */
export const lineSchema = z
  .string()
  .overwrite((text) => text.replaceAll(/[\p{Cc}\u2028\u2029]+/gu, ' ').normalize())
  .trim()
  .max(200);
export const nameSchema = lineSchema.min(1);
export const notesSchema = z.string().trim().max(10_000);

const label = '[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?';
const atom = "[a-z0-9!#$%&'*+/=?^_`{|}~-]+";
const emailPattern = new RegExp(`^(?=[^@]{1,64}@)${atom}(?:\\.${atom})*@${label}(?:\\.${label})+$`);
export const emailSchema = z
  .string()
  .trim()
  .toLowerCase()
  .refine((text) => text.length <= 254 && emailPattern.test(text), rule('email'))
  .meta({ format: 'email' });

/** It becomes a link, so only the web's own schemes pass. */
export const websiteSchema = lineSchema
  .overwrite((text) => (/^[a-z]+:/i.test(text) ? text : `https://${text}`))
  .max(200)
  .check(z.url({ protocol: /^https?$/, hostname: /\./, ...rule('website') }));

/** As typed. The server turns it into E.164, because that takes the company's country. */
export const phoneSchema = z.string().trim().max(40);

/** For fields that may be empty: a blank string means the same as null. */
export function orBlank<Schema extends z.ZodType<string, string>>(
  schema: Schema,
): z.ZodType<string | null, string | null> {
  return z
    .string()
    .nullable()
    .transform((text): string | null => (text?.trim() ? text : null))
    .pipe(z.nullable<z.ZodType<string, string>>(schema));
}

function hasSaneYear(text: string): boolean {
  return text >= '1900' && text < '2200';
}

export const dateSchema = z.iso
  .date({ ...rule('date'), abort: true })
  .refine(hasSaneYear, rule('date'));
export const instantSchema = z
  .string()
  .overwrite((text) => text.replace(/(T\d\d:\d\d)(?=[Z+-])/, '$1:00'))
  .check(z.iso.datetime({ offset: true, ...rule('instant') }))

  // Earlier, some zones had offsets with seconds, which a Date cannot read.
  .refine((text) => text >= '1980' && hasSaneYear(text), rule('instant'));

export const languageSchema = z.enum(languages);
export const colorSchema = z
  .string()
  .toLowerCase()
  .regex(/^#[0-9a-f]{6}$/, rule('color'));
export const countrySchema = z
  .string()
  .toUpperCase()
  .refine((code) => countryCodes.includes(code), rule('country'));
export const currencySchema = z
  .string()
  .toLowerCase()
  .refine((code) => currencyCodes().includes(code), rule('currency'));
export const timeZoneSchema = z.string().max(60).refine(isTimeZone, rule('timeZone'));

/** Minor units. The cap keeps any sum of amounts a safe integer. */
export const amountSchema = z.int(rule('amount')).min(0).max(1e12);
export const positiveAmountSchema = amountSchema.refine((amount) => amount > 0, rule('aboveZero'));
export const percentSchema = z
  .number()
  .min(0)
  .max(100)
  .refine((value) => Number(value.toFixed(2)) === value, rule('twoDecimals'));

function isTimeZone(timeZone: string): boolean {
  try {
    return /^[A-Z]/i.test(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}

const longestQueryDays = 62;

/** Extend it with `safeExtend`, which keeps the check. */
export const dateRangeSchema = z
  .object({ from: dateSchema, to: dateSchema })
  .superRefine(({ from, to }, context) => {
    if (to < from) {
      context.addIssue({ code: 'custom', path: ['to'], message: 'endAfterStart' });
    } else if (dayNumber(to) - dayNumber(from) >= longestQueryDays) {
      context.addIssue({
        code: 'custom',
        path: ['to'],
        message: 'rangeTooLong',
        params: { maximum: longestQueryDays },
      });
    }
  });

/** What every PATCH takes beside its fields. */
export const patchSchema = byIdSchema.extend({
  expected: z
    .record(z.string(), z.unknown())
    .optional()
    .describe(
      'The values that the changed fields had when they were read. A different stored value gives STALE_RECORD.',
    ),
});

/** Extend it with the list's own `sortBy` and filters. */
export const listQuerySchema = z.object({
  page: z.int().min(1).max(1_000_000).default(1),
  rowsPerPage: z.int().min(1).max(200).default(10),
  searchText: z.string().max(200).default(''),
  sortOrder: z.enum(['asc', 'desc']).default('asc'),
});
export type ListQuery = z.infer<typeof listQuerySchema>;
export type Page<Row> = { data: Row[]; totalCount: number };

export function pageOf<Row extends z.ZodType>(
  row: Row,
): z.ZodObject<{ data: z.ZodArray<Row>; totalCount: z.ZodInt }> {
  return z.object({ data: z.array(row), totalCount: z.int() });
}

/** A list that is short by nature and comes whole. */
export function allOf<Row extends z.ZodType>(row: Row): z.ZodObject<{ data: z.ZodArray<Row> }> {
  return z.object({ data: z.array(row) });
}

/** A record's PDF, by email. */
export const sendingSchema = byIdSchema.extend({
  email: emailSchema,
  language: languageSchema.optional().describe('By default the company’s.'),
  message: orBlank(notesSchema).optional(),
});
export type Sending = z.infer<typeof sendingSchema>;

export const unreadableSchema = z
  .boolean()
  .describe('Its credentials were stored under another secret, and must be entered again.');

export const spreadsheetFormatSchema = z.enum(['csv', 'xlsx']);
export type SpreadsheetFormat = z.infer<typeof spreadsheetFormatSchema>;
