import { useBlocker } from '@tanstack/react-router';
import { i18n } from '#kit/language/i18n.ts';
import { confirm } from '#kit/page/confirm.tsx';
import type { FormControls } from './use-schema-form.ts';

/** Asks before a link, Back or a reload would drop what was typed. */
export function useLeaveGuard(form: FormControls): void {
  useBlocker({
    shouldBlockFn: async () => !(await mayLeave(form)),
    enableBeforeUnload: form.hasChanges,
  });
}

export async function mayLeave(form: FormControls): Promise<boolean> {
  if (!form.hasChanges()) return true;
  const discards = await confirm({
    title: i18n.t('form.discardTitle'),
    text: i18n.t('form.discardText'),
    confirm: i18n.t('form.discard'),
    cancel: i18n.t('form.keepEditing'),
  });
  if (discards) form.forgetChanges();
  return discards;
}
