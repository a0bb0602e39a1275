import { Radio, Stack, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { client } from '#kit/api/api.ts';
import { PasswordField } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { type Login, loginSchema, type Session } from '../schemas.ts';
import { StepForm } from './step-form.tsx';

/** Resolves when the app has loaded. */
export type SignInHandler = (session: Session) => Promise<void>;

const choicesSchema = z.array(z.object({ id: z.string(), name: z.string() })).catch([]);
const blank: Login = { email: '', password: '' };

export function LoginForm({ onSignIn }: { onSignIn: SignInHandler }): ReactNode {
  const { t } = useTranslation(['auth', 'kit']);
  const [isLoadingApp, setLoadingApp] = useState(false);
  const form = useSchemaForm({
    schema: loginSchema,
    values: blank,
    failureTitle: t('login.failed'),
    async save(values) {
      setLoadingApp(false);
      const session = await client.auth.login({
        ...values,
        companyId: companies.length > 0 ? values.companyId : undefined,
      });
      setLoadingApp(true);
      await onSignIn(session);
      toastSaved(t('login.done'));
    },
  });
  const companies: z.infer<typeof choicesSchema> = choicesSchema.parse(
    form.failure?.data.companies,
  );

  return (
    <StepForm
      form={form}
      submitLabel={t('login.submit')}
      busyLabel={t(isLoadingApp ? 'busy.loadingData' : 'busy.signingIn')}
    >
      <TextInput
        data-autofocus
        type="email"
        autoComplete="username"
        label={t('kit:fields.email')}
        {...form.field('email')}
      />
      <PasswordField
        autoComplete="current-password"
        label={t('fields.password')}
        {...form.field('password')}
      />
      {companies.length > 0 && (
        <Radio.Group label={t('fields.company')} {...form.field('companyId')}>
          <Stack gap="xs" mt="xs">
            {companies.map(({ id, name }) => (
              <Radio key={id} value={id} label={name} />
            ))}
          </Stack>
        </Radio.Group>
      )}
    </StepForm>
  );
}
