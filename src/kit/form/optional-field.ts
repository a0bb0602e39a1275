import type { FormControls } from './use-schema-form.ts';

/** Props for a number or an amount that may be left blank, which is then null. */
export function optionalField(form: FormControls, path: string): ReturnType<FormControls['field']> {
  return {
    ...form.field(path),
    onChange: (value: unknown) => form.set(path, value === '' ? null : value),
  };
}
