import { Button, Group, Loader, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FailureAlert } from '#kit/form/failure-alert.tsx';
import type { FormControls } from '#kit/form/use-schema-form.ts';

type Props = {
  form: FormControls;
  submitLabel: string;
  /** What is happening while the form is busy. */
  busyLabel: string;
  isReady?: boolean;
  onBack?: () => void;
  children: ReactNode;
};

/** One step of the auth dialog. */
export function StepForm({
  form,
  submitLabel,
  busyLabel,
  isReady = true,
  onBack,
  children,
}: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <form noValidate onSubmit={form.submit}>
      <Stack>
        {/* Being asked for the company is no failure. */}
        <FailureAlert
          failure={
            form.failure?.is('COMPANY_CHOICE_REQUIRED')
              ? { ...form.failure, title: undefined }
              : form.failure
          }
        />
        {children}
        <Group mt="xs" wrap="nowrap">
          {onBack && (
            <Button variant="default" flex="none" disabled={form.isSaving} onClick={onBack}>
              {t('back')}
            </Button>
          )}
          <Button
            type="submit"
            fullWidth
            disabled={!isReady}
            aria-busy={form.isSaving}
            leftSection={form.isSaving && <Loader size="xs" color="white" />}
          >
            {form.isSaving ? busyLabel : submitLabel}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
