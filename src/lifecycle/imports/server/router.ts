import { z } from 'zod';
import { defaultLanguage } from '#core/languages.ts';
import { byIdSchema, pageOf } from '#core/schemas.ts';
import { operation, outsideOperation } from '#platform/operations/operation.ts';
import {
  anyImportRight,
  type ImportKind,
  importQuerySchema,
  importRights,
  importSchema,
  importSummarySchema,
  readingSchema,
  reportQuerySchema,
  uploadSchema,
} from '../schemas.ts';
import { listImports, readImport, skippedRowsFile } from './read-imports.ts';
import { importFile } from './start-import.ts';
import { undoImport } from './undo-import.ts';

// A preview is made again after every choice on the screen.
const limit = { hits: 300, minutes: 15 };

function upload(
  kind: ImportKind,
  path: string,
): ReturnType<typeof outsideOperation<typeof uploadSchema, typeof readingSchema>> {
  return outsideOperation({
    method: 'POST',
    path: `/imports/${path}`,
    summary: `Import ${path.replace('-', ' ')} from a file. Above 5,000 rows it answers 202, and goes on as a job.`,
    right: importRights[kind][0],
    limit,
    input: uploadSchema,
    output: readingSchema,
    run: async (runtime, input, staff, { language = defaultLanguage, accept }) => {
      const reading = await importFile(runtime, staff, kind, input, language);
      if (reading.status === 'running') accept?.();
      return reading;
    },
  });
}

export const importsRouter = {
  customers: upload('customers', 'customers'),
  services: upload('services', 'services'),
  products: upload('products', 'products'),
  giftCards: upload('giftCards', 'gift-cards'),
  leads: upload('leads', 'leads'),
  appointments: upload('appointments', 'appointments'),
  list: operation({
    method: 'GET',
    path: '/imports',
    summary: 'List imports, the last first',
    right: anyImportRight,
    input: importQuerySchema,
    output: pageOf(importSummarySchema),
    run: listImports,
  }),
  get: operation({
    method: 'GET',
    path: '/imports/{id}',
    summary: 'Follow an import, and read its report',
    right: anyImportRight,
    input: byIdSchema,
    output: importSchema,
    run: readImport,
  }),
  skipped: operation({
    method: 'GET',
    path: '/imports/{id}/skipped',
    summary: 'Download the skipped rows with their reasons',
    right: anyImportRight,
    input: reportQuerySchema,
    output: z.file(),
    run: skippedRowsFile,
  }),
  undo: outsideOperation({
    method: 'POST',
    path: '/imports/{id}/undo',
    summary: 'Undo an import whose records are untouched',
    right: anyImportRight,
    limit,
    input: byIdSchema,
    output: importSchema,
    run: undoImport,
  }),
};
