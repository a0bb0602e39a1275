import { z } from 'zod';
import { doneSchema } from '#core/schemas.ts';
import { sentCodeSchema } from '#organisation/auth/schemas.ts';
import { openOperation } from '#platform/operations/operation.ts';
import { bySlugSchema } from '#storefront/booking/schemas.ts';
import { reading, writing } from '#storefront/booking/server/limits.ts';
import { publicOperation } from '#storefront/booking/server/public-operation.ts';
import {
  accountSchema,
  byInvoiceSchema,
  codeRequestSchema,
  consentChangesSchema,
  consentSchema,
  signInOutcomeSchema,
  signInSchema,
} from '../schemas.ts';
import { ownInvoicePdf, readAccount, setConsent } from './read-account.ts';
import { sendSignInCode, signIn, signOut } from './sign-in.ts';

export const accountRouter = {
  sendCode: openOperation({
    method: 'POST',
    path: '/public/{slug}/sign-in-codes',
    summary: 'Mail a code to sign in with',
    limit: writing,
    input: codeRequestSchema,
    output: sentCodeSchema,
    run: sendSignInCode,
  }),
  signIn: openOperation({
    method: 'POST',
    path: '/public/{slug}/sign-in',
    summary: 'Sign in with the mailed code',
    limit: writing,
    input: signInSchema,
    output: signInOutcomeSchema,
    run: signIn,
  }),
  signOut: publicOperation({
    method: 'POST',
    path: '/public/{slug}/sign-out',
    summary: 'End the customer’s session',
    limit: writing,
    input: bySlugSchema,
    output: doneSchema,
    run: (scope, _input, request) => signOut(scope, request),
  }),
  get: publicOperation({
    method: 'GET',
    path: '/public/{slug}/account',
    summary: 'The signed-in customer’s visits, invoices and gift cards',
    limit: reading,
    input: bySlugSchema,
    output: z.object({ account: accountSchema.nullable() }),
    run: readAccount,
  }),
  setConsent: publicOperation({
    method: 'PATCH',
    path: '/public/{slug}/account/consent',
    summary: 'Agree to marketing, or withdraw',
    limit: writing,
    input: consentChangesSchema,
    output: consentSchema,
    run: setConsent,
  }),
  invoice: publicOperation({
    method: 'GET',
    path: '/public/{slug}/account/invoices/{id}/pdf',
    summary: 'One of the customer’s invoices',
    limit: reading,
    input: byInvoiceSchema,
    output: z.file(),
    run: ownInvoicePdf,
  }),
};
