import { useBlocker } from '@tanstack/react-router';
import { use, useEffect } from 'react';
import { i18n } from '#kit/language/i18n.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { SheetGuards } from '#kit/page/sheet-guards.ts';
import type { FormControls } from './use-schema-form.ts';

/** Asks before a link, Back, a reload or another tab of the sheet around it would drop what was typed. */
export function useLeaveGuard(form: FormControls): void {
  const guards = use(SheetGuards);
  useEffect(() => {
    const guard = (): Promise<boolean> => mayLeave(form);
    guards?.add(guard);
    return () => void guards?.delete(guard);
  }, [guards, form]);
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
