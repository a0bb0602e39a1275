import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { PanelForm } from './panel-form.tsx';
import type { SchemaForm } from './use-schema-form.ts';

type Props<Values extends Record<string, unknown>> = {
  title: string;
  form: SchemaForm<Values>;
  /** The record, kept live. Its identity must change only when it does. */
  stored: Values;
  readOnly: boolean;
  children: ReactNode;
};

/** A form that stays on its page, and so shows a colleague's change unless it is being edited. */
export function LivePanelForm<Values extends Record<string, unknown>>({
  title,
  form,
  stored,
  readOnly,
  children,
}: Props<Values>): ReactNode {
  const follow = useEffectEvent((values: Values) => {
    if (form.hasChanges()) return;
    form.setValues(values);
    form.forgetChanges();
  });
  useEffect(() => follow(stored), [stored]);

  return (
    <PanelForm title={title} form={form} readOnly={readOnly}>
      {children}
    </PanelForm>
  );
}
