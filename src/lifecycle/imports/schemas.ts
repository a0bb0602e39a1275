import { z } from 'zod';
import { parseJson } from '#core/live-messages.ts';
import { rule } from '#core/problems.ts';
import type { Right } from '#core/rights.ts';
import { byIdSchema, listQuerySchema, spreadsheetFormatSchema } from '#core/schemas.ts';
import { fields } from './rules/fields.ts';

export const importKinds = [
  'customers',
  'services',
  'products',
  'giftCards',
  'leads',
  'appointments',
] as const;
export type ImportKind = (typeof importKinds)[number];

/** Appointments bring employees, services and customers with them, and overbook. */
export const importRights = {
  customers: ['customers.create', 'customers.edit', 'customers.contactDetails'],
  services: ['services.create', 'services.edit'],
  products: ['products.create', 'products.edit'],
  giftCards: ['vouchers.create'],
  leads: ['crm.create', 'crm.edit'],
  appointments: ['admin'],
} as const satisfies Record<ImportKind, readonly Right[]>;

export function importableKinds(held: readonly string[]): ImportKind[] {
  return importKinds.filter((kind) => importRights[kind].every((right) => held.includes(right)));
}

export const anyImportRight: readonly Right[] = importKinds.map((kind) => importRights[kind][0]);

export const largestImportMegabytes = 20;
export const largestUnpackedMegabytes = 200;
export const mostImportRows = 200_000;
/** A longer file is answered with 202, and written by a job. */
export const mostRowsAtOnce = 5000;
export const mostListedNotes = 5000;

export const encodings = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1250',
  'windows-1252',
  'macintosh',
] as const;
export type Encoding = (typeof encodings)[number];

export const fileFormats = ['fresha', 'square', 'google', 'outlook', 'vcard', 'other'] as const;
export type FileFormat = (typeof fileFormats)[number];

/** A form field holds text, so an object comes as JSON. */
function jsonOf<Output>(schema: z.ZodType<Output>): z.ZodType<Output, string> {
  return z
    .string()
    .max(1_000_000)
    .refine((text) => parseJson(text) !== undefined, { ...rule('json'), abort: true })
    .transform(parseJson)
    .pipe(schema);
}

export const uploadSchema = z.object({
  file: z.file(rule('required')),
  dryRun: z.boolean().optional().describe('Says what would happen, and writes nothing.'),
  mapping: jsonOf(z.record(z.string(), z.enum(fields).nullable()))
    .optional()
    .describe(
      'JSON: a field for each header that is to be read otherwise, or null to leave it out.',
    ),
  answers: jsonOf(z.record(z.string(), z.string()))
    .optional()
    .describe('JSON: the `value` of an option for the `key` of each question.'),
  encoding: z.enum(encodings).optional(),
  sheet: z.string().max(200).optional(),
  headerRow: z.int().min(0).optional().describe('The line of the headers, or 0 if there are none.'),
});
export type Upload = z.infer<typeof uploadSchema>;

const noteSchema = z.object({ row: z.int().describe('The line in the file.'), reason: z.string() });
export type Note = z.infer<typeof noteSchema>;

const outcomeSchema = z.object({
  totalRows: z.int(),
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  skippedCount: z.int(),
  skipped: z.array(noteSchema).describe('The first 5,000. The report has them all.'),
  remarks: z.array(noteSchema).describe('On rows that did come in.'),
});

const importStatuses = ['preparing', 'running', 'done', 'undoing', 'undone'] as const;

export const importSchema = outcomeSchema.extend({
  id: z.string(),
  kind: z.enum(importKinds),
  status: z.enum(importStatuses),
  fileName: z.string(),
  createdByName: z.string(),
  createdAt: z.string(),
});
export type Import = z.infer<typeof importSchema>;

export const importSummarySchema = importSchema.omit({ skipped: true, remarks: true });
export type ImportSummary = z.infer<typeof importSummarySchema>;

const questionSchema = z.object({
  key: z.string(),
  text: z.string(),
  options: z.array(z.object({ value: z.string(), label: z.string() })),
  answer: z.string().nullable(),
  required: z
    .boolean()
    .describe('Nothing is imported without an answer. Otherwise only its rows are skipped.'),
});
export type Question = z.infer<typeof questionSchema>;

export const additions = ['customers', 'services', 'categories', 'employees'] as const;
export type Addition = (typeof additions)[number];

/** How the file was read, and what it would do. */
export const readingSchema = outcomeSchema.extend({
  id: z.string().nullable().describe('The import to follow. Null for a dry run.'),
  status: z.enum([...importStatuses, 'preview']),
  format: z.enum(fileFormats),
  encoding: z.enum(encodings).nullable(),
  sheet: z.string().nullable(),
  sheets: z.array(z.string()),
  headerRow: z.int(),
  columns: z.array(
    z.object({
      header: z.string(),
      field: z.enum(fields).nullable(),
      samples: z.array(z.string()),
    }),
  ),
  missingFields: z.array(z.enum(fields)).describe('Needed, and in no column.'),
  questions: z.array(questionSchema),
  additions: z
    .partialRecord(z.enum(additions), z.int())
    .describe('Other records that the rows name and that are added with them.'),
  examples: z.array(
    z.object({
      row: z.int(),
      action: z.enum(['created', 'updated']),
      label: z.string(),
      detail: z.string(),
    }),
  ),
});
export type Reading = z.infer<typeof readingSchema>;

export const importQuerySchema = listQuerySchema.pick({ page: true, rowsPerPage: true });
export const reportQuerySchema = byIdSchema.extend({
  format: spreadsheetFormatSchema.default('csv'),
});
