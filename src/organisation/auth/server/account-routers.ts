import { z } from 'zod';
import { byIdSchema } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import {
  passwordChangeSchema,
  profileChangesSchema,
  sentInvitationSchema,
  sessionSchema,
} from '../schemas.ts';
import { changePassword } from './change-password.ts';
import { generatePassword, invite } from './grant-access.ts';
import { updateProfile } from './update-profile.ts';

export const profileRouter = {
  update: operation({
    method: 'PATCH',
    path: '/profile',
    summary: 'Change your own details',
    right: 'signedIn',
    input: profileChangesSchema,
    output: sessionSchema,
    run: updateProfile,
  }),
  changePassword: operation({
    method: 'POST',
    path: '/profile/password',
    summary: 'Change your own password, which ends your other sessions',
    right: 'signedIn',
    input: passwordChangeSchema,
    output: z.object({ token: z.string() }),
    run: changePassword,
  }),
};

export const accessRouter = {
  generatePassword: operation({
    method: 'POST',
    path: '/employees/{id}/password',
    summary: 'Give a colleague a new password, which is shown once and ends her sessions',
    right: 'employees.password',
    input: byIdSchema,
    output: z.object({ password: z.string() }),
    run: generatePassword,
  }),
  invite: operation({
    method: 'POST',
    path: '/employees/{id}/invitation',
    status: 201,
    summary: 'E-mail a colleague a link at which she chooses a password',
    right: 'employees.password',
    input: byIdSchema,
    output: sentInvitationSchema,
    run: invite,
  }),
};
