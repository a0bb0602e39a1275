import { z } from 'zod';
import { allOf } from '#core/schemas.ts';
import { noInput, operation, outsideOperation } from '#platform/operations/operation.ts';
import { mailProblems } from '../schemas.ts';
import {
  cleanedSchema,
  cleanUpSchema,
  previewQuerySchema,
  providerCheckSchema,
  providerNames,
  providerQuerySchema,
  providerSchema,
  sellerSettingsSchema,
  settingsChangesSchema,
  storageSchema,
  testMailSchema,
} from '../settings-schemas.ts';
import { cleanUpFiles, storageStatistics } from './invoice-files.ts';
import { listSettings, updateSettings } from './invoice-settings.ts';
import { previewNumber } from './numbers.ts';
import { checkProvider, providers } from './providers/providers.ts';
import { sendTestMail } from './test-mail.ts';

export const invoiceSettingsRouter = {
  list: operation({
    method: 'GET',
    path: '/invoice-settings',
    summary: 'Each seller’s invoice settings',
    right: 'invoices.view',
    input: noInput,
    output: allOf(sellerSettingsSchema),
    run: listSettings,
  }),
  update: operation({
    method: 'PATCH',
    path: '/invoice-settings/{sellerId}',
    summary: 'Change a seller’s invoice settings',
    right: 'invoices.settings',
    input: settingsChangesSchema,
    output: sellerSettingsSchema,
    run: updateSettings,
  }),
  previewNumber: operation({
    method: 'GET',
    path: '/invoice-settings/number-preview',
    summary: 'The number that the next invoice would get in a format',
    right: 'invoices.view',
    input: previewQuerySchema,
    output: z.object({ number: z.string() }),
    run: previewNumber,
  }),
  providers: operation({
    method: 'GET',
    path: '/invoice-settings/providers',
    summary: 'Who can issue invoices',
    right: 'invoices.view',
    input: noInput,
    output: allOf(providerSchema),
    run: async () => ({
      data: providerNames.map((type) => ({
        type,
        needsApiKey: providers[type].needsApiKey,
        reportsToTaxOffice: providers[type].reportsToTaxOffice,
      })),
    }),
  }),
  validateProvider: outsideOperation({
    method: 'POST',
    path: '/invoice-settings/validate-provider',
    summary: 'Test the connection to a provider, and list its invoice blocks',
    right: 'invoices.settings',
    limit: { hits: 30, minutes: 10 },
    input: providerQuerySchema,
    output: providerCheckSchema,
    run: checkProvider,
  }),
  testEmail: outsideOperation({
    method: 'POST',
    path: '/invoice-settings/test-email',
    summary: 'Email a sample invoice',
    right: 'invoices.settings',
    limit: { hits: 10, minutes: 60 },
    input: testMailSchema,
    output: z.object({ problem: z.enum(mailProblems).nullable() }),
    run: sendTestMail,
  }),
  storage: operation({
    method: 'GET',
    path: '/invoice-settings/storage',
    summary: 'How many PDFs are stored, and their size',
    right: 'invoices.view',
    input: noInput,
    output: storageSchema,
    run: storageStatistics,
  }),
  cleanUp: operation({
    method: 'POST',
    path: '/invoice-settings/clean-up',
    summary: 'Remove stored PDFs that can be made again',
    right: 'invoices.settings',
    input: cleanUpSchema,
    output: cleanedSchema,
    run: cleanUpFiles,
  }),
};
