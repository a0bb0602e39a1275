import { z } from 'zod';
import { cashReaders, readRegister } from '#commerce/cash-register/server/read-registers.ts';
import { allOf, byIdSchema, doneSchema, pageOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import { requireRight } from '#platform/operations/scope.ts';
import {
  exportQuerySchema,
  filterSchema,
  newTransactionSchema,
  outcomeSchema,
  outstandingQuerySchema,
  outstandingSchema,
  reportQuerySchema,
  reportRowSchema,
  summarySchema,
  transactionChangesSchema,
  transactionQuerySchema,
  transactionSchema,
} from '../schemas.ts';
import { exportBooks } from './export-books.ts';
import {
  createTransaction,
  deleteTransaction,
  resolveTransaction,
  updateTransaction,
} from './manual-transactions.ts';
import { listOutstanding } from './outstanding.ts';
import { listTransactions, readHistory, readTransaction } from './read-transactions.ts';
import { report, summarise } from './reports.ts';

/** Whoever is at the till can open a sale that she has before her, and cannot browse the books. */
const tillOrBooks = ['finance.view', 'finance.sell'] as const;

export const transactionsRouter = {
  list: operation({
    method: 'GET',
    path: '/transactions',
    summary: 'List transactions',
    right: 'finance.view',
    input: transactionQuerySchema,
    output: pageOf(transactionSchema),
    run: listTransactions,
  }),
  get: operation({
    method: 'GET',
    path: '/transactions/{id}',
    summary: 'Read a transaction',
    right: tillOrBooks,
    input: byIdSchema,
    output: transactionSchema,
    run: readTransaction,
  }),
  history: operation({
    method: 'GET',
    path: '/transactions/{id}/history',
    summary: 'Its original, with every storno, undo, refund and later payment',
    right: tillOrBooks,
    input: byIdSchema,
    output: allOf(transactionSchema),
    run: readHistory,
  }),
  create: operation({
    method: 'POST',
    path: '/transactions',
    status: 201,
    summary: 'Record income or an expense by hand',
    right: 'finance.create',
    idempotent: true,
    input: newTransactionSchema,
    output: transactionSchema,
    run: createTransaction,
  }),
  update: operation({
    method: 'PATCH',
    path: '/transactions/{id}',
    summary: 'Change a pending transaction, or the name and description of any',
    right: 'finance.edit',
    input: transactionChangesSchema,
    output: transactionSchema,
    run: updateTransaction,
  }),
  resolve: operation({
    method: 'POST',
    path: '/transactions/{id}/status',
    summary: 'Say how a pending transaction ended',
    right: 'finance.edit',
    input: outcomeSchema,
    output: transactionSchema,
    run: resolveTransaction,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/transactions/{id}',
    summary: 'Delete a pending transaction',
    right: 'finance.create',
    input: byIdSchema,
    output: doneSchema,
    run: deleteTransaction,
  }),
};

export const financeRouter = {
  summary: operation({
    method: 'GET',
    path: '/finance/summary',
    summary: 'The totals of each currency',
    right: 'finance.revenue',
    input: filterSchema,
    output: allOf(summarySchema),
    run: summarise,
  }),
  report: operation({
    method: 'GET',
    path: '/finance/reports',
    summary: 'Totals by day, payment type, revenue type, VAT rate, employee or location',
    right: 'finance.revenue',
    input: reportQuerySchema,
    output: allOf(reportRowSchema),
    run: report,
  }),
  dayReport: operation({
    method: 'GET',
    path: '/cash-registers/{id}/report',
    summary: 'What the register’s location took on its day, by payment type and VAT rate',
    right: cashReaders,
    input: byIdSchema,
    output: z.object({
      payments: z.array(reportRowSchema),
      vatRates: z.array(reportRowSchema),
      tips: z.int(),
      deposits: z.int(),
      giftCards: z.int().describe('Sold, and no revenue until they are used.'),
    }),
    run: async (scope, input) => {
      const { locationId, currency, date } = await readRegister(scope, input);
      const day = { locationId, currency, from: date, to: date, searchText: '' };
      const seesRevenue = scope.actor.rights.includes('finance.revenue');
      const { tips = 0, deposits = 0, giftCards = 0 } = (await summarise(scope, day)).data[0] ?? {};
      return {
        payments: (await report(scope, { ...day, by: 'paymentType' })).data,
        vatRates: seesRevenue ? (await report(scope, { ...day, by: 'vatRate' })).data : [],
        tips,
        deposits,
        giftCards,
      };
    },
  }),
  outstanding: operation({
    method: 'GET',
    path: '/finance/outstanding',
    summary: 'Open balances, deposits held, or gift cards with money on them',
    right: tillOrBooks,
    input: outstandingQuerySchema,
    output: outstandingSchema,
    run: (scope, query) => {
      if (!query.customerId) requireRight(scope.actor, 'finance.view');
      return listOutstanding(scope, query);
    },
  }),
  export: operation({
    method: 'GET',
    path: '/finance/export',
    summary: 'Every line, or a report, as CSV or XLSX. Needs finance.revenue too',
    right: 'finance.export',
    input: exportQuerySchema,
    output: z.file(),
    run: (scope, query, request) => {
      requireRight(scope.actor, 'finance.revenue');
      return exportBooks(scope, query, request);
    },
  }),
};
