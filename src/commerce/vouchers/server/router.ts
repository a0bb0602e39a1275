import { z } from 'zod';
import { allOf, byIdSchema, doneSchema, pageOf, sendingSchema } from '#core/schemas.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import {
  couponChangesSchema,
  giftCardChangesSchema,
  ledgerEntrySchema,
  newCouponSchema,
  newGiftCardSchema,
  printSchema,
  voucherQuerySchema,
  voucherSchema,
  voucherSettingsSchema,
} from '../schemas.ts';
import { printVoucher, sendVoucher } from './print-voucher.ts';
import { listVouchers, readLedger, readVoucher } from './read-vouchers.ts';
import { createVoucher, deleteVoucher, updateVoucher } from './save-voucher.ts';
import { readVoucherSettings, saveVoucherSettings } from './settings.ts';

export const vouchersRouter = {
  list: operation({
    method: 'GET',
    path: '/vouchers',
    summary: 'List gift cards and coupons together',
    right: 'vouchers.view',
    input: voucherQuerySchema,
    output: pageOf(voucherSchema),
    run: listVouchers,
  }),
  get: operation({
    method: 'GET',
    path: '/vouchers/{id}',
    summary: 'Read a gift card or a coupon',
    right: 'vouchers.view',
    input: byIdSchema,
    output: voucherSchema,
    run: readVoucher,
  }),
  ledger: operation({
    method: 'GET',
    path: '/vouchers/{id}/ledger',
    summary: 'Its issue, uses and reversals: the latest 200',
    right: 'vouchers.view',
    input: byIdSchema,
    output: allOf(ledgerEntrySchema),
    run: readLedger,
  }),
  print: operation({
    method: 'GET',
    path: '/vouchers/{id}/pdf',
    summary: 'The card to print, with its QR code',
    right: ['vouchers.view', 'finance.sell'],
    input: printSchema,
    output: z.file(),
    run: printVoucher,
  }),
  send: operation({
    method: 'POST',
    path: '/vouchers/{id}/send',
    summary: 'Email the card',
    right: ['vouchers.edit', 'finance.sell'],
    idempotent: true,
    input: sendingSchema,
    output: doneSchema,
    run: sendVoucher,
  }),
  settings: operation({
    method: 'GET',
    path: '/voucher-settings',
    summary: 'When new gift cards are taxed, and how long they last',
    right: 'vouchers.view',
    input: noInput,
    output: voucherSettingsSchema,
    run: readVoucherSettings,
  }),
  saveSettings: operation({
    method: 'PATCH',
    path: '/voucher-settings',
    summary: 'Change the settings for new gift cards',
    right: 'company.edit',
    input: voucherSettingsSchema.partial(),
    output: voucherSettingsSchema,
    run: saveVoucherSettings,
  }),
};

export const giftCardsRouter = {
  list: operation({
    method: 'GET',
    path: '/gift-cards',
    summary: 'List gift cards',
    right: 'vouchers.view',
    input: voucherQuerySchema.omit({ kind: true }),
    output: pageOf(voucherSchema),
    run: (scope, query) => listVouchers(scope, { ...query, kind: 'giftCard' }),
  }),
  create: operation({
    method: 'POST',
    path: '/gift-cards',
    status: 201,
    summary: 'Add a gift card',
    right: 'vouchers.create',
    idempotent: true,
    input: newGiftCardSchema,
    output: voucherSchema,
    run: (scope, fields) => createVoucher(scope, { ...fields, kind: 'giftCard' }),
  }),
  update: operation({
    method: 'PATCH',
    path: '/gift-cards/{id}',
    summary: 'Change a gift card',
    right: 'vouchers.edit',
    input: giftCardChangesSchema,
    output: voucherSchema,
    run: (scope, changes) => updateVoucher(scope, { ...changes, kind: 'giftCard' }),
  }),
  delete: operation({
    method: 'DELETE',
    path: '/gift-cards/{id}',
    summary: 'Delete a gift card that is in no sale',
    right: 'vouchers.create',
    input: byIdSchema,
    output: doneSchema,
    run: (scope, { id }) => deleteVoucher(scope, { id, kind: 'giftCard' }),
  }),
};

export const couponsRouter = {
  list: operation({
    method: 'GET',
    path: '/coupons',
    summary: 'List coupons',
    right: 'vouchers.view',
    input: voucherQuerySchema.omit({ kind: true }),
    output: pageOf(voucherSchema),
    run: (scope, query) => listVouchers(scope, { ...query, kind: 'coupon' }),
  }),
  create: operation({
    method: 'POST',
    path: '/coupons',
    status: 201,
    summary: 'Add a coupon',
    right: 'vouchers.create',
    idempotent: true,
    input: newCouponSchema,
    output: voucherSchema,
    run: (scope, fields) => createVoucher(scope, { ...fields, kind: 'coupon' }),
  }),
  update: operation({
    method: 'PATCH',
    path: '/coupons/{id}',
    summary: 'Change a coupon',
    right: 'vouchers.edit',
    input: couponChangesSchema,
    output: voucherSchema,
    run: (scope, changes) => updateVoucher(scope, { ...changes, kind: 'coupon' }),
  }),
  delete: operation({
    method: 'DELETE',
    path: '/coupons/{id}',
    summary: 'Delete a coupon',
    right: 'vouchers.create',
    input: byIdSchema,
    output: doneSchema,
    run: (scope, { id }) => deleteVoucher(scope, { id, kind: 'coupon' }),
  }),
};
