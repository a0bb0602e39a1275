import { z } from 'zod';
import { done, doneSchema, nameSchema } from '#core/schemas.ts';
import { noInput, openOperation, operation } from '#platform/operations/operation.ts';
import {
  codeAttemptSchema,
  codeTokenSchema,
  invitationSchema,
  loginSchema,
  passwordResetSchema,
  registrationCodeRequestSchema,
  registrationSchema,
  resetAccountSchema,
  sentCodeSchema,
  sessionSchema,
  signedInSchema,
} from '../schemas.ts';
import { acceptInvitation, readInvitation } from './accept-invitation.ts';
import { logIn } from './log-in.ts';
import { register, sendRegistrationCode } from './register.ts';
import { checkCompany, requireAccount, resetPassword, sendResetCode } from './reset-password.ts';
import { endSession, readSession, readStatus } from './sessions.ts';
import { resendCode, verifyCode } from './verification-codes.ts';

const limit = { hits: 30, minutes: 15 };
const companyIdSchema = z.object({ companyId: z.string() });

export const authRouter = {
  status: openOperation({
    method: 'GET',
    path: '/auth/status',
    summary: 'The caller’s session, if any, and whether companies may register',
    limit: { hits: 600, minutes: 1 },
    input: noInput,
    output: z.object({ session: sessionSchema.nullable(), signupOpen: z.boolean() }),
    run: readStatus,
  }),
  login: openOperation({
    method: 'POST',
    path: '/auth/login',
    summary: 'Sign in',
    limit: { hits: 100, minutes: 15 },
    input: loginSchema,
    output: signedInSchema,
    run: logIn,
  }),
  session: operation({
    method: 'GET',
    path: '/auth/session',
    summary: 'Check a token, and read its user, rights and company',
    right: 'signedIn',
    input: noInput,
    output: sessionSchema,
    run: readSession,
  }),
  logout: operation({
    method: 'POST',
    path: '/auth/logout',
    whileExpired: true,
    summary: 'End this session',
    right: 'signedIn',
    input: noInput,
    output: doneSchema,
    run: async (scope, _input, request) => {
      await endSession(scope);
      request.setSessionCookie?.(null);
      return done;
    },
  }),
  sendRegistrationCode: openOperation({
    method: 'POST',
    path: '/auth/registration-codes',
    status: 201,
    summary: 'Email a code for registering',
    limit,
    input: registrationCodeRequestSchema,
    output: sentCodeSchema,
    run: sendRegistrationCode,
  }),
  register: openOperation({
    method: 'POST',
    path: '/auth/register',
    status: 201,
    summary: 'Register a company and its first Admin',
    limit,
    input: registrationSchema,
    output: companyIdSchema,
    run: register,
  }),
  resendCode: openOperation({
    method: 'POST',
    path: '/auth/codes/resend',
    summary: 'Email a new code for the same token',
    limit,
    input: codeTokenSchema,
    output: sentCodeSchema,
    run: ({ runtime }, { token }) => resendCode(runtime, token),
  }),
  checkCompany: openOperation({
    method: 'POST',
    path: '/auth/password-reset/company',
    summary: 'Find the company of a forgotten password',
    limit,
    input: z.object({ companyName: nameSchema }),
    output: companyIdSchema,
    run: checkCompany,
  }),
  checkEmail: openOperation({
    method: 'POST',
    path: '/auth/password-reset/email',
    summary: 'Check that an address can sign in to a company',
    limit,
    input: resetAccountSchema,
    output: doneSchema,
    run: ({ runtime }, input) => requireAccount(runtime, input).then(() => done),
  }),
  sendResetCode: openOperation({
    method: 'POST',
    path: '/auth/password-reset/codes',
    status: 201,
    summary: 'Email a code for a new password',
    limit,
    input: resetAccountSchema,
    output: sentCodeSchema,
    run: sendResetCode,
  }),
  verifyResetCode: openOperation({
    method: 'POST',
    path: '/auth/password-reset/verify',
    summary: 'Check the code',
    limit,
    input: codeAttemptSchema,
    output: doneSchema,
    run: ({ runtime }, { token, code }) =>
      verifyCode(runtime, 'password-reset', token, code).then(() => done),
  }),
  resetPassword: openOperation({
    method: 'POST',
    path: '/auth/password-reset',
    summary: 'Set a new password with a verified token',
    limit,
    input: passwordResetSchema,
    output: doneSchema,
    run: resetPassword,
  }),
  invitation: openOperation({
    method: 'POST',
    path: '/auth/invitation/check',
    summary: 'Read whom an invitation is for',
    limit,
    input: codeTokenSchema,
    output: invitationSchema,
    run: readInvitation,
  }),
  acceptInvitation: openOperation({
    method: 'POST',
    path: '/auth/invitation',
    summary: 'Choose a password with an invitation’s token, and sign in',
    limit,
    input: passwordResetSchema,
    output: signedInSchema,
    run: acceptInvitation,
  }),
};
