import { z } from 'zod';
import { byIdSchema, doneSchema, idSchema, pageOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import { requireRight } from '#platform/operations/scope.ts';
import {
  cancellationSchema,
  downloadSchema,
  draftChangesSchema,
  invoiceQuerySchema,
  invoiceSchema,
  invoiceSummarySchema,
  newInvoiceSchema,
  proposalQuerySchema,
  proposalSchema,
  sendingSchema,
  statisticsQuerySchema,
  statisticsSchema,
  statusChangeSchema,
  stornoRequestSchema,
  transactionInvoicesSchema,
} from '../schemas.ts';
import { sendInvoice } from './deliveries.ts';
import { changeStatus } from './follow-payment.ts';
import { downloadLink, downloadPdf, downloadUbl } from './invoice-files.ts';
import { deleteDraft, invoiceTransaction, issueInvoice, updateDraft } from './issue-invoice.ts';
import { invoicesOfTransaction } from './obstacles.ts';
import { proposeInvoice } from './propose-invoice.ts';
import { regeneratePdf } from './providers/providers.ts';
import { listInvoices, readInvoice } from './read-invoices.ts';
import { cancelStorno, issueStornoInvoice } from './reverse-invoice.ts';
import { invoiceStatistics } from './statistics.ts';

export const invoicesRouter = {
  list: operation({
    method: 'GET',
    path: '/invoices',
    summary: 'List invoices, the newest first',
    right: 'invoices.view',
    input: invoiceQuerySchema,
    output: pageOf(invoiceSummarySchema),
    run: listInvoices,
  }),
  statistics: operation({
    method: 'GET',
    path: '/invoices/statistics',
    summary: 'Count and sum invoices by status, currency and month',
    right: 'invoices.view',
    input: statisticsQuerySchema,
    output: statisticsSchema,
    run: (scope, period) => {
      requireRight(scope.actor, 'finance.revenue');
      return invoiceStatistics(scope, period);
    },
  }),
  get: operation({
    method: 'GET',
    path: '/invoices/{id}',
    summary: 'Read an invoice with its lines and emails',
    right: 'invoices.view',
    input: byIdSchema,
    output: invoiceSchema,
    run: readInvoice,
  }),
  ofTransaction: operation({
    method: 'GET',
    path: '/transactions/{transactionId}/invoices',
    summary: 'A transaction’s invoices, and whether it can be invoiced',
    right: 'invoices.view',
    input: z.object({ transactionId: idSchema }),
    output: transactionInvoicesSchema,
    run: invoicesOfTransaction,
  }),
  proposal: operation({
    method: 'GET',
    path: '/lookups/invoice-data',
    summary: 'What a new invoice for a customer starts from',
    right: 'invoices.create',
    input: proposalQuerySchema,
    output: proposalSchema,
    run: proposeInvoice,
  }),
  create: operation({
    method: 'POST',
    path: '/invoices',
    summary: 'Issue a transaction’s invoice, or draft it',
    right: 'invoices.create',
    status: 201,
    idempotent: true,
    input: newInvoiceSchema,
    output: invoiceSchema,
    run: (scope, input) => invoiceTransaction(scope, input),
  }),
  update: operation({
    method: 'PATCH',
    path: '/invoices/{id}',
    summary: 'Change a draft',
    right: 'invoices.edit',
    input: draftChangesSchema,
    output: invoiceSchema,
    run: updateDraft,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/invoices/{id}',
    summary: 'Delete a draft',
    right: 'invoices.create',
    input: byIdSchema,
    output: doneSchema,
    run: deleteDraft,
  }),
  issue: operation({
    method: 'POST',
    path: '/invoices/{id}/issue',
    summary: 'Issue a draft, or try its provider again',
    right: 'invoices.create',
    input: byIdSchema,
    output: invoiceSchema,
    run: issueInvoice,
  }),
  send: operation({
    method: 'POST',
    path: '/invoices/{id}/send',
    summary: 'Email an invoice',
    right: 'invoices.edit',
    input: sendingSchema,
    output: invoiceSchema,
    run: sendInvoice,
  }),
  changeStatus: operation({
    method: 'POST',
    path: '/invoices/{id}/status',
    summary: 'Mark an invoice by hand, with a note',
    right: 'invoices.edit',
    input: statusChangeSchema,
    output: invoiceSchema,
    run: changeStatus,
  }),
  cancel: operation({
    method: 'POST',
    path: '/invoices/{id}/cancel',
    summary: 'Cancel an invoice and leave its sale standing. Returns the storno invoice',
    right: 'invoices.create',
    input: cancellationSchema,
    output: invoiceSchema,
    run: (scope, { id, reason }) => issueStornoInvoice(scope, { invoiceId: id, reason }),
  }),
  createStorno: operation({
    method: 'POST',
    path: '/invoices/storno',
    summary: 'Issue the storno invoice of an invoice and a transaction',
    right: 'invoices.create',
    status: 201,
    input: stornoRequestSchema,
    output: invoiceSchema,
    run: (scope, { originalInvoiceId, ...input }) =>
      issueStornoInvoice(scope, { ...input, invoiceId: originalInvoiceId }),
  }),
  cancelStorno: operation({
    method: 'POST',
    path: '/invoices/{id}/cancel-storno',
    summary: 'Cancel a storno invoice. Returns the fresh invoice',
    right: 'invoices.create',
    input: byIdSchema,
    output: invoiceSchema,
    run: cancelStorno,
  }),
  download: operation({
    method: 'GET',
    path: '/invoices/{id}/download',
    summary: 'The address and name of an invoice’s PDF',
    right: 'invoices.view',
    input: byIdSchema,
    output: downloadSchema,
    run: downloadLink,
  }),
  pdf: operation({
    method: 'GET',
    path: '/invoices/{id}/pdf',
    summary: 'Download an invoice, or a draft’s preview',
    right: 'invoices.view',
    input: byIdSchema,
    output: z.file(),
    run: downloadPdf,
  }),
  ubl: operation({
    method: 'GET',
    path: '/invoices/{id}/ubl',
    summary: 'Download an invoice as EN 16931 UBL',
    right: 'invoices.view',
    input: byIdSchema,
    output: z.file(),
    run: downloadUbl,
  }),
  regeneratePdf: operation({
    method: 'POST',
    path: '/invoices/{id}/regenerate-pdf',
    summary: 'Make an invoice’s PDF again, or fetch it again from its provider',
    right: 'invoices.edit',
    input: byIdSchema,
    output: invoiceSchema,
    run: regeneratePdf,
  }),
};
