import { Stack, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { currentLanguage } from '#kit/language/i18n.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { registrationFormSchema, type SentCode } from '../schemas.ts';
import { CodeStep } from './code-step.tsx';
import { NewPasswordFields, newPasswordSchema } from './new-password-fields.tsx';
import { StepForm } from './step-form.tsx';

type Progress =
  | { step: 1; companyName: string }
  | { step: 2; companyName: string; companyId: string }
  | { step: 3; email: string; sent: SentCode }
  | { step: 4; token: string };
type StepProps<Step> = Extract<Progress, { step: Step }> & { go: (next: Progress) => void };

const beginning: Progress = { step: 1, companyName: '' };

/** Company, email, code, new password. */
export function ForgotPassword({ onDone }: { onDone: () => void }): ReactNode {
  const { t } = useTranslation('auth');
  const [progress, go] = useState(beginning);
  return (
    <Stack gap="xs">
      <Text size="xs" c="dimmed">
        {t('forgot.step', { step: progress.step })}
      </Text>
      {progress.step === 1 && <CompanyStep {...progress} go={go} />}
      {progress.step === 2 && <EmailStep {...progress} go={go} />}
      {progress.step === 3 && (
        <CodeStep
          {...progress}
          submitLabel={t('forgot.verify')}
          busyLabel={t('busy.verifyingCode')}
          onBack={() => go(beginning)}
          onCode={async (code) => {
            await client.auth.verifyResetCode({ token: progress.sent.token, code });
            toastSaved(t('code.verified'));
            go({ step: 4, token: progress.sent.token });
          }}
        />
      )}
      {progress.step === 4 && <PasswordStep {...progress} go={go} onDone={onDone} />}
    </Stack>
  );
}

function CompanyStep({ companyName, go }: StepProps<1>): ReactNode {
  const { t } = useTranslation('auth');
  const form = useSchemaForm({
    schema: registrationFormSchema.pick({ companyName: true }),
    values: { companyName },
    save: async (values) => go({ step: 2, ...values, ...(await client.auth.checkCompany(values)) }),
  });
  return (
    <StepForm
      form={form}
      submitLabel={t('forgot.next')}
      busyLabel={t('busy.checkingCompany')}
      isReady={form.isValid()}
    >
      <TextInput
        autoComplete="organization"
        label={t('fields.companyName')}
        {...form.field('companyName')}
      />
    </StepForm>
  );
}

function EmailStep({ companyName, companyId, go }: StepProps<2>): ReactNode {
  const { t } = useTranslation(['auth', 'kit']);
  const [isSending, setSending] = useState(false);
  const form = useSchemaForm({
    schema: registrationFormSchema.pick({ email: true }),
    values: { email: '' },
    async save({ email }) {
      setSending(false);
      await client.auth.checkEmail({ companyId, email });
      setSending(true);
      go({
        step: 3,
        email,
        sent: await client.auth.sendResetCode({ companyId, email, language: currentLanguage() }),
      });
      toastSaved(t('code.sent'));
    },
  });
  return (
    <StepForm
      form={form}
      submitLabel={t('forgot.sendCode')}
      busyLabel={t(isSending ? 'busy.sendingCode' : 'busy.checkingEmail')}
      isReady={form.isValid()}
      onBack={() => go({ step: 1, companyName })}
    >
      <TextInput
        autoFocus
        type="email"
        autoComplete="username"
        label={t('kit:fields.email')}
        {...form.checkedField('email')}
      />
    </StepForm>
  );
}

function PasswordStep({ token, go, onDone }: StepProps<4> & { onDone: () => void }): ReactNode {
  const { t } = useTranslation('auth');
  const form = useSchemaForm({
    schema: newPasswordSchema,
    values: { password: '', confirmation: '' },
    save: ({ password }) => client.auth.resetPassword({ token, password }),
    onSaved() {
      toastSaved(t('forgot.done'));
      onDone();
    },
  });
  return (
    <StepForm
      form={form}
      submitLabel={t('forgot.submit')}
      busyLabel={t('busy.resetting')}
      isReady={form.isValid()}
      onBack={() => go(beginning)}
    >
      <NewPasswordFields form={form} />
    </StepForm>
  );
}
