import { Alert, Button, Group, PinInput, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { toastSaved } from '#kit/page/toasts.ts';
import { codeAttemptSchema, codeLength, type SentCode } from '../schemas.ts';
import { StepForm } from './step-form.tsx';

type Props = {
  email: string;
  sent: SentCode;
  submitLabel: string;
  busyLabel: string;
  onCode: (code: string) => Promise<void>;
  onBack: () => void;
};

/** Five boxes, with the expiry, the attempts left and Resend. The server does the counting. */
export function CodeStep({ email, sent: firstSent, onCode, busyLabel, ...step }: Props): ReactNode {
  const { t, i18n } = useTranslation(['auth', 'core']);
  const [sent, setSent] = useState(firstSent);
  const [isResending, setResending] = useState(false);
  const form = useSchemaForm({
    schema: codeAttemptSchema.pick({ code: true }),
    values: { code: '' },
    save: ({ code }) => attempt(code),
  });

  async function attempt(code: string): Promise<void> {
    setResending(false);
    try {
      await onCode(code);
    } catch (error) {
      const { attemptsLeft } = toFailure(error).data;
      if (typeof attemptsLeft === 'number') {
        setSent({ ...sent, attemptsLeft });
        form.setValues({ code: '' });
      }
      throw error;
    }
  }

  async function resend(): Promise<void> {
    setResending(true);
    setSent(await client.auth.resendCode({ token: sent.token }));
    form.setValues({ code: '' });
    toastSaved(t('code.sent'));
  }

  const expiry = new Date(sent.expiresAt).toLocaleTimeString(i18n.language, {
    hour: '2-digit',
    minute: '2-digit',
    second: '2-digit',
    hourCycle: 'h23',
  });
  return (
    <StepForm
      {...step}
      form={form}
      busyLabel={isResending ? t('busy.sendingCode') : busyLabel}
      isReady={form.values.code.length === codeLength && sent.attemptsLeft > 0}
    >
      <Alert role="note" p="sm">
        {t(`code.${sent.delivery}`, { email })}
      </Alert>
      <Stack align="center" gap="xs">
        {/* A new key empties the boxes and moves the focus back to the first. */}
        <PinInput
          key={`${sent.resendsLeft} ${sent.attemptsLeft}`}
          aria-label={t('code.label')}
          autoFocus
          oneTimeCode
          type="number"
          size="lg"
          placeholder=""
          length={codeLength}
          disabled={sent.attemptsLeft === 0}
          getInputProps={(index) => ({ 'aria-label': t('code.digit', { position: index + 1 }) })}
          value={form.values.code}
          onChange={(code) => form.setValues({ code })}
        />
        <Group gap="xs" justify="center">
          <Text size="sm" c="dimmed">
            {t('code.expires', { time: expiry })} ·{' '}
            {t('code.attemptsLeft', { attempts: sent.attemptsLeft })}
          </Text>
          <Button
            variant="subtle"
            size="compact-sm"
            disabled={sent.resendsLeft === 0}
            onClick={() => form.run(resend)}
          >
            {t('code.resend')}
          </Button>
        </Group>
        {sent.resendsLeft === 0 && (
          <Text size="sm" c="dimmed">
            {t('core:errors.TOO_MANY_RESENDS')}
          </Text>
        )}
      </Stack>
    </StepForm>
  );
}
