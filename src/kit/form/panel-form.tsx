import { Button, Fieldset, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#kit/page/panel.tsx';
import { FailureAlert } from './failure-alert.tsx';
import { useLeaveGuard } from './leave-guard.ts';
import type { FormControls } from './use-schema-form.ts';

type Props = {
  title: string;
  form: FormControls;
  submitLabel?: string;
  readOnly?: boolean;
  children: ReactNode;
};

/** A form that stands on a page, with its own Save. */
export function PanelForm({ title, form, submitLabel, readOnly, children }: Props): ReactNode {
  const { t } = useTranslation();
  useLeaveGuard(form);
  if (readOnly)
    return (
      <Panel title={title}>
        <Fieldset variant="unstyled" disabled miw={0}>
          <Stack>{children}</Stack>
        </Fieldset>
      </Panel>
    );
  return (
    <Panel title={title}>
      <form noValidate onSubmit={form.submit}>
        <Stack>
          <FailureAlert failure={form.failure} />
          {children}
          <Button type="submit" ml="auto" loading={form.isSaving}>
            {submitLabel ?? t('save')}
          </Button>
        </Stack>
      </form>
    </Panel>
  );
}
