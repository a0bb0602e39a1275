import { z } from 'zod';
import { byIdSchema, listQuerySchema, pageOf } from '#core/schemas.ts';
import { noInput, operation, outsideOperation } from '#platform/operations/operation.ts';
import {
  checkoutSchema,
  historyEntrySchema,
  invoiceQuerySchema,
  orderSchema,
  quoteSchema,
  subscriptionInvoiceSchema,
  subscriptionSchema,
} from '../schemas.ts';
import { followPurchase, startPurchase } from './checkout.ts';
import { invoiceFile } from './invoice-file.ts';
import { listInvoices, readPurchase } from './purchases.ts';
import { listHistory, quoteOrder, readSubscription } from './read-subscription.ts';

const paying = { method: 'POST', right: 'company.edit', whileExpired: true } as const;
const limit = { hits: 30, minutes: 10 };

export const subscriptionRouter = {
  get: operation({
    method: 'GET',
    path: '/subscription',
    summary: 'Read the subscription and the prices',
    right: 'signedIn',
    input: noInput,
    output: subscriptionSchema,
    run: readSubscription,
  }),
  history: operation({
    method: 'GET',
    path: '/subscription/history',
    summary: 'List the periods that the company has held',
    right: 'signedIn',
    input: listQuerySchema.pick({ page: true, rowsPerPage: true }),
    output: pageOf(historyEntrySchema),
    run: listHistory,
  }),
  quote: operation({
    ...paying,
    path: '/subscription/quotes',
    summary: 'Price a purchase',
    input: orderSchema,
    output: quoteSchema,
    run: quoteOrder,
  }),
  purchase: outsideOperation({
    ...paying,
    path: '/subscription/purchases',
    status: 201,
    summary: 'Start a purchase, to be paid on Stripe’s page',
    limit,
    input: orderSchema,
    output: checkoutSchema,
    run: startPurchase,
  }),
  check: outsideOperation({
    ...paying,
    path: '/subscription/purchases/{id}/check',
    summary: 'Ask Stripe about a purchase, and grant it if it is paid',
    limit,
    input: byIdSchema,
    output: checkoutSchema,
    run: (runtime, { id }, { companyId }) => followPurchase(runtime, companyId, id),
  }),
  cancel: outsideOperation({
    ...paying,
    path: '/subscription/purchases/{id}/cancel',
    summary: 'Give up a purchase, unless it has been paid',
    limit,
    input: byIdSchema,
    output: checkoutSchema,
    run: (runtime, { id }, { companyId }) =>
      followPurchase(runtime, companyId, id, { close: true }),
  }),
  invoices: operation({
    method: 'GET',
    path: '/subscription/invoices',
    summary: 'List the operator’s invoices to the company',
    right: 'company.view',
    input: invoiceQuerySchema,
    output: pageOf(subscriptionInvoiceSchema),
    run: listInvoices,
  }),
  invoicePdf: operation({
    method: 'GET',
    path: '/subscription/invoices/{id}/pdf',
    summary: 'Download a subscription invoice',
    right: 'company.view',
    input: byIdSchema,
    output: z.file(),
    run: async (scope, { id }) => invoiceFile(await readPurchase(scope, id)),
  }),
};
