import { Button, Fieldset, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { refreshShown } from '#kit/api/query-client.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { Sheet, SheetBody, SheetFooter, type SheetProps } from '#kit/page/sheet.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { FailureAlert } from './failure-alert.tsx';
import { mayLeave, useLeaveGuard } from './leave-guard.ts';
import type { FormControls } from './use-schema-form.ts';

type Deletion = {
  /** In place of “Delete”. */
  label?: string;
  question: string;
  consequence: string;
  done: string;
  failed?: string;
  run: () => Promise<unknown>;
};

type Props = SheetProps & {
  form: FormControls;
  submitLabel?: string;
  /** For a form that calls something off: what the way out says, since “Cancel” would mean both. */
  keepLabel?: string;
  readOnly?: boolean;
  deletion?: Deletion | false;
  /** Shown inside the error, for a way out of it. */
  remedy?: ReactNode;
  tabs?: ReactNode;
  /** Shown in the form's place, for a tab that is no part of it. What was typed is kept. */
  instead?: ReactNode;
  /** Enter in a field does not save: a barcode scanner presses it too. */
  needsClick?: boolean;
};

export function FormSheet({
  form,
  submitLabel,
  keepLabel,
  readOnly,
  deletion,
  remedy,
  tabs,
  instead,
  needsClick,
  children,
  ...sheet
}: Props): ReactNode {
  const { t } = useTranslation();
  useLeaveGuard(form);

  async function close(): Promise<void> {
    if (await mayLeave(form)) sheet.onClose();
  }

  async function remove({
    label,
    question,
    consequence,
    done,
    failed,
    run,
  }: Deletion): Promise<void> {
    if (!(await confirm({ title: question, text: consequence, confirm: label ?? t('delete') })))
      return;
    form.run(async () => {
      await run();
      form.forgetChanges();
      toastSaved(done);
      sheet.onClose();
      void refreshShown();
    }, failed);
  }

  return (
    <Sheet {...sheet} onClose={() => void close()}>
      {tabs}
      {instead ? (
        <SheetBody>{instead}</SheetBody>
      ) : (
        <form noValidate onSubmit={needsClick ? (event) => event.preventDefault() : form.submit}>
          <SheetBody>
            <FailureAlert failure={form.failure}>{remedy}</FailureAlert>
            <Fieldset variant="unstyled" disabled={readOnly} miw={0}>
              <Stack>{children}</Stack>
            </Fieldset>
          </SheetBody>
          <SheetFooter>
            {deletion && (
              <Button variant="subtle" color="red" mr="auto" onClick={() => void remove(deletion)}>
                {deletion.label ?? t('delete')}
              </Button>
            )}
            <Button variant="default" onClick={() => void close()}>
              {keepLabel ?? t(readOnly ? 'close' : 'cancel')}
            </Button>
            {!readOnly && (
              <Button
                type={needsClick ? 'button' : 'submit'}
                onClick={needsClick ? form.submit : undefined}
                color={keepLabel && 'red'}
                loading={form.isSaving}
              >
                {submitLabel ?? t('save')}
              </Button>
            )}
          </SheetFooter>
        </form>
      )}
    </Sheet>
  );
}
