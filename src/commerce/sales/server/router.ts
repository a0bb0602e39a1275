import { z } from 'zod';
import { transactionSchema } from '#commerce/finance/schemas.ts';
import { voucherSchema } from '#commerce/vouchers/schemas.ts';
import { allOf, byIdSchema, idSchema } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import {
  balancePaymentSchema,
  billSchema,
  depositReturnSchema,
  newDepositSchema,
  newSaleSchema,
  offerQuerySchema,
  offerSchema,
  suggestionQuerySchema,
  quoteRequestSchema,
  quoteSchema,
  refundSchema,
  stornoSchema,
  tillSchema,
  visitSchema,
} from '../schemas.ts';
import { forfeitDeposit, returnDeposit, takeDeposit } from './deposits.ts';
import { makeSale } from './make-sale.ts';
import { payBalance } from './pay-balance.ts';
import { quoteSale } from './quote-sale.ts';
import { readBill } from './read-bill.ts';
import { findOffers, findSuggestions, readTill } from './read-offers.ts';
import { quoteRefund, refundLines } from './refund.ts';
import { stornoTransaction, undoStorno } from './storno.ts';
import { writeOffCard } from './write-off.ts';

export const salesRouter = {
  quote: operation({
    method: 'POST',
    path: '/sales/quote',
    summary: 'Price a sale without making it',
    right: 'finance.sell',
    input: quoteRequestSchema,
    output: quoteSchema,
    run: quoteSale,
  }),
  create: operation({
    method: 'POST',
    path: '/sales',
    status: 201,
    summary: 'Make a sale, and complete its appointment',
    right: 'finance.sell',
    idempotent: true,
    input: newSaleSchema,
    output: transactionSchema,
    run: makeSale,
  }),
  bill: operation({
    method: 'GET',
    path: '/sales/bill',
    summary: 'What an appointment or a participant has to pay, and has paid',
    right: ['finance.sell', 'finance.view'],
    input: visitSchema,
    output: billSchema,
    run: readBill,
  }),
  payBalance: operation({
    method: 'POST',
    path: '/sales/{id}/payments',
    status: 201,
    summary: 'Pay all or part of a sale’s open balance',
    right: 'finance.sell',
    idempotent: true,
    input: balancePaymentSchema,
    output: transactionSchema,
    run: payBalance,
  }),
  takeDeposit: operation({
    method: 'POST',
    path: '/deposits',
    status: 201,
    summary: 'Take a deposit for an appointment or a participant',
    right: 'finance.sell',
    idempotent: true,
    input: newDepositSchema,
    output: transactionSchema,
    run: takeDeposit,
  }),
  forfeitDeposit: operation({
    method: 'POST',
    path: '/deposits/forfeit',
    summary: 'Keep the deposit of a visit that was cancelled or missed',
    right: 'finance.sell',
    idempotent: true,
    input: visitSchema,
    output: transactionSchema,
    run: forfeitDeposit,
  }),
  returnDeposit: operation({
    method: 'POST',
    path: '/deposits/return',
    summary: 'Give back the deposit that is held for a visit',
    right: 'finance.storno',
    idempotent: true,
    input: depositReturnSchema,
    output: allOf(transactionSchema),
    run: returnDeposit,
  }),
  storno: operation({
    method: 'POST',
    path: '/transactions/{id}/storno',
    status: 201,
    summary: 'Reverse a transaction',
    right: 'finance.storno',
    idempotent: true,
    input: stornoSchema,
    output: transactionSchema,
    run: stornoTransaction,
  }),
  undoStorno: operation({
    method: 'POST',
    path: '/transactions/{id}/undo-storno',
    summary: 'Undo a reversal',
    right: 'finance.storno',
    idempotent: true,
    input: byIdSchema,
    output: transactionSchema,
    run: undoStorno,
  }),
  refund: operation({
    method: 'POST',
    path: '/transactions/{id}/refund',
    status: 201,
    summary: 'Refund lines, with a corrective invoice if there was an invoice',
    right: 'finance.storno',
    idempotent: true,
    input: refundSchema,
    output: transactionSchema,
    run: refundLines,
  }),
  quoteRefund: operation({
    method: 'POST',
    path: '/transactions/{id}/refund/quote',
    summary: 'How a refund would be paid',
    right: 'finance.storno',
    input: refundSchema.omit({ reason: true }),
    output: transactionSchema.pick({ payments: true, rounding: true }).extend({
      ontoGiftCards: z
        .int()
        .describe('What the cards’ balances gain. Payments count only what was paid for that.'),
    }),
    run: quoteRefund,
  }),
  writeOff: operation({
    method: 'POST',
    path: '/gift-cards/{id}/write-off',
    summary: 'Book what is left on an expired gift card as revenue',
    right: 'finance.create',
    input: byIdSchema.extend({ locationId: idSchema }),
    output: voucherSchema,
    run: writeOffCard,
  }),
  offers: operation({
    method: 'GET',
    path: '/lookups/sale-items',
    summary: 'Search what can be sold, by name or barcode',
    right: 'finance.sell',
    input: offerQuerySchema,
    output: allOf(offerSchema),
    run: findOffers,
  }),
  suggestions: operation({
    method: 'GET',
    path: '/lookups/sale-suggestions',
    summary: 'The products assigned to the resources that these services need',
    right: 'finance.sell',
    input: suggestionQuerySchema,
    output: allOf(offerSchema),
    run: findSuggestions,
  }),
  till: operation({
    method: 'GET',
    path: '/lookups/till',
    summary: 'A location’s currencies, default discount, staff and receipt heading',
    right: ['finance.sell', 'finance.view'],
    input: offerQuerySchema.pick({ locationId: true }),
    output: tillSchema,
    run: readTill,
  }),
};
