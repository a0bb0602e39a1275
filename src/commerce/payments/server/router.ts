import { z } from 'zod';
import { doneSchema, pageOf } from '#core/schemas.ts';
import { noInput, operation, outsideOperation } from '#platform/operations/operation.ts';
import {
  depositSettingsSchema,
  onlinePaymentSchema,
  ownKeySchema,
  paymentQuerySchema,
  paymentSettingsSchema,
  refundRemedySchema,
} from '../schemas.ts';
import { refreshAccount, saveOwnKey, startOnboarding } from './account.ts';
import { listPayments } from './read-payments.ts';
import { remedyRefund } from './refunds.ts';
import { disconnect, readPaymentSettings, saveDepositSettings } from './settings.ts';

const limit = { hits: 30, minutes: 10 };

export const paymentsRouter = {
  settings: operation({
    method: 'GET',
    path: '/payments/settings',
    summary: 'The Stripe account’s state and the deposit settings',
    right: 'company.view',
    input: noInput,
    output: paymentSettingsSchema,
    run: readPaymentSettings,
  }),
  saveSettings: operation({
    method: 'PATCH',
    path: '/payments/settings',
    summary: 'Change the deposit settings',
    right: 'company.edit',
    input: depositSettingsSchema.partial(),
    output: paymentSettingsSchema,
    run: saveDepositSettings,
  }),
  connect: outsideOperation({
    method: 'POST',
    path: '/payments/account/onboarding',
    summary: 'A link to Stripe’s onboarding, which works once',
    right: 'company.edit',
    limit,
    input: noInput,
    output: z.object({ url: z.string() }),
    run: (runtime, _input, staff) => startOnboarding(runtime, staff),
  }),
  saveKey: outsideOperation({
    method: 'PUT',
    path: '/payments/account/key',
    summary: 'Check and store the company’s own Stripe key',
    right: 'company.edit',
    limit,
    input: ownKeySchema,
    output: paymentSettingsSchema,
    run: saveOwnKey,
  }),
  refresh: outsideOperation({
    method: 'POST',
    path: '/payments/account/refresh',
    summary: 'Ask Stripe whether the account can take payments',
    right: 'company.edit',
    limit,
    input: noInput,
    output: paymentSettingsSchema,
    run: (runtime, _input, staff) => refreshAccount(runtime, staff.companyId, staff),
  }),
  disconnect: operation({
    method: 'DELETE',
    path: '/payments/account',
    summary: 'Stop taking online payments',
    right: 'company.edit',
    input: noInput,
    output: paymentSettingsSchema,
    run: disconnect,
  }),
  list: operation({
    method: 'GET',
    path: '/payments',
    summary: 'Online payments with their refunds',
    right: 'finance.view',
    input: paymentQuerySchema,
    output: pageOf(onlinePaymentSchema),
    run: listPayments,
  }),
  remedyRefund: operation({
    method: 'POST',
    path: '/payments/refunds/{id}/remedy',
    summary: 'Deal with a refund that has failed',
    right: 'finance.storno',
    input: refundRemedySchema,
    output: doneSchema,
    run: remedyRefund,
  }),
};
