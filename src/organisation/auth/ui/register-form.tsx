import { TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { PasswordField } from '#kit/form/typed-inputs.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { currentLanguage } from '#kit/language/i18n.ts';
import { toastFailure, toastSaved } from '#kit/page/toasts.ts';
import { registrationFormSchema, type SentCode } from '../schemas.ts';
import { CodeStep } from './code-step.tsx';
import type { SignInHandler } from './login-form.tsx';
import { StepForm } from './step-form.tsx';

export function RegisterForm({
  onSignIn,
  onNeedsLogin,
}: {
  onSignIn: SignInHandler;
  onNeedsLogin: () => void;
}): ReactNode {
  const { t } = useTranslation(['auth', 'kit', 'core']);
  const [sent, setSent] = useState<SentCode | null>(null);
  const [isRegistered, setRegistered] = useState(false);
  const form = useSchemaForm({
    schema: registrationFormSchema,
    values: { companyName: '', name: '', email: '', password: '' },
    async save({ companyName, email }) {
      setSent(
        await client.auth.sendRegistrationCode({ companyName, email, language: currentLanguage() }),
      );
      toastSaved(t('code.sent'));
    },
  });

  async function register(token: string, verificationCode: string): Promise<void> {
    const { email, password } = form.values;
    const { companyId } = await client.auth.register({
      ...form.values,
      token,
      verificationCode,
      language: currentLanguage(),
    });
    setRegistered(true);
    try {
      await onSignIn(await client.auth.login({ email, password, companyId }));
    } catch (error) {
      toastFailure(error, t('register.loginFailed'));
      onNeedsLogin();
    }
  }

  if (sent) {
    return (
      <CodeStep
        email={form.values.email}
        sent={sent}
        submitLabel={t('register.submit')}
        busyLabel={t(isRegistered ? 'busy.signingIn' : 'busy.registering')}
        onCode={(code) => register(sent.token, code)}
        onBack={() => setSent(null)}
      />
    );
  }
  return (
    <StepForm
      form={form}
      submitLabel={t('register.sendCode')}
      busyLabel={t('busy.sendingCode')}
      isReady={form.isValid()}
    >
      <TextInput
        autoComplete="organization"
        label={t('fields.companyName')}
        {...form.checkedField('companyName')}
      />
      <TextInput autoComplete="name" label={t('fields.name')} {...form.checkedField('name')} />
      <TextInput
        type="email"
        autoComplete="username"
        label={t('kit:fields.email')}
        {...form.checkedField('email')}
      />
      <PasswordField
        autoComplete="new-password"
        label={t('fields.password')}
        description={!form.errorAt('password') && t('core:validation.password')}
        {...form.checkedField('password')}
      />
    </StepForm>
  );
}
