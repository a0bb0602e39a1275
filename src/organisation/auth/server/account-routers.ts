import { z } from 'zod';
import { imageUploadSchema } from '#core/images.ts';
import { byIdSchema, doneSchema, languageSchema } from '#core/schemas.ts';
import { employeeSchema } from '#organisation/employees/schemas.ts';
import { saveLanguage } from '#organisation/employees/server/account.ts';
import { deletePhoto, rotatePhoto, setPhoto } from '#organisation/employees/server/photo.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import {
  passwordChangeSchema,
  profileChangesSchema,
  sentInvitationSchema,
  sessionSchema,
} from '../schemas.ts';
import { changePassword } from './change-password.ts';
import { generatePassword, invite } from './grant-access.ts';
import { updateProfile } from './update-profile.ts';

const photoSchema = employeeSchema.pick({ imageId: true });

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
  setPhoto: operation({
    method: 'POST',
    path: '/profile/image',
    summary: 'Upload your own photo, as the multipart field `file`',
    right: 'signedIn',
    input: imageUploadSchema,
    output: photoSchema,
    run: (scope, { file }) => setPhoto(scope, { id: scope.actor.id, file }),
  }),
  rotatePhoto: operation({
    method: 'POST',
    path: '/profile/image/rotate',
    summary: 'Turn your own photo a quarter clockwise',
    right: 'signedIn',
    input: noInput,
    output: photoSchema,
    run: (scope) => rotatePhoto(scope, scope.actor),
  }),
  setLanguage: operation({
    method: 'PUT',
    path: '/profile/language',
    summary: 'Choose the language of your own notices',
    whileExpired: true,
    right: 'signedIn',
    input: z.object({ language: languageSchema }),
    output: doneSchema,
    run: (scope, { language }) => saveLanguage(scope, scope.actor.id, language),
  }),
  deletePhoto: operation({
    method: 'DELETE',
    path: '/profile/image',
    summary: 'Delete your own photo',
    right: 'signedIn',
    input: noInput,
    output: photoSchema,
    run: (scope) => deletePhoto(scope, scope.actor),
  }),
  changePassword: operation({
    method: 'POST',
    path: '/profile/password',
    whileExpired: true,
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
    summary: 'Email a colleague a link at which she chooses a password',
    right: 'employees.password',
    input: byIdSchema,
    output: sentInvitationSchema,
    run: invite,
  }),
};
