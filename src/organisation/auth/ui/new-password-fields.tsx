import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { PasswordField } from '#kit/form/typed-inputs.tsx';
import type { FormControls } from '#kit/form/use-schema-form.ts';
import { passwordSchema } from '../schemas.ts';

export const newPasswordSchema = z
  .object({ password: passwordSchema, confirmation: z.string() })
  .refine(({ password, confirmation }) => password === confirmation, {
    path: ['confirmation'],
    error: 'passwordMatch',
  });

export function NewPasswordFields({ form }: { form: FormControls }): ReactNode {
  const { t } = useTranslation(['auth', 'core']);
  return (
    <>
      <PasswordField
        autoComplete="new-password"
        label={t('fields.newPassword')}
        description={!form.errorAt('password') && t('core:validation.password')}
        {...form.checkedField('password')}
      />
      <PasswordField
        autoComplete="new-password"
        label={t('fields.confirmation')}
        {...form.checkedField('confirmation')}
      />
    </>
  );
}
