import { useForm, type UseFormReturnType } from '@mantine/form';
import { type SyntheticEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { z } from 'zod';
import { changedKeys, isRecord, pickKeys } from '#core/collections.ts';
import { withCount } from '#core/errors.ts';
import { fieldProblems } from '#core/problems.ts';
import { type Failure, toFailure } from '#kit/api/failure.ts';
import { noticeSignOut, refreshShown } from '#kit/api/query-client.ts';

type Fields = Record<string, unknown>;

/** The body of a PATCH: only what the user changed, with what those fields held before. */
type Patch<Values> = Partial<Values> & { expected: Fields };

type Options<Values extends Fields, Result> = {
  /** The API's own schema, so that the form and the server refuse the same things. */
  schema: z.ZodType;
  /** The stored record, kept live, or the defaults of a new one. */
  values: Values;
  /** `insists` is true after `submitAnyway`. */
  save: (values: Values, patch: Patch<Values>, insists: boolean) => Promise<Result>;
  onSaved?: (result: Result) => void;
  /** Heads the reason when saving fails. */
  failureTitle?: string;
};

type InputProps = ReturnType<UseFormReturnType<Fields>['getInputProps']>;

/** What a sheet needs of a form, whatever its values. */
export type FormControls = {
  submit: (event?: SyntheticEvent) => void;
  /** For a refusal that is only a warning. */
  submitAnyway: () => void;
  isSaving: boolean;
  failure: Failure | null;
  /** Props for a text, number or select input. */
  field: (path: string) => InputProps;
  /** The same, checked on leaving it: for a form whose button stays off until all is valid. */
  checkedField: (path: string) => InputProps;
  isValid: () => boolean;
  /** Props for a switch or a checkbox. */
  toggle: (path: string) => InputProps;
  /** Replaces the value at a path, and clears the errors under it. */
  set: (path: string, value: unknown) => void;
  /** The error at a path or anywhere under it. */
  errorAt: (path: string) => string | undefined;
  hasChanges: () => boolean;
  /** Runs another call, such as a deletion, with the same busy state and error display. */
  run: (work: () => Promise<void>, failureTitle?: string) => void;
  forgetChanges: () => void;
};

export type SchemaForm<Values extends Fields> = FormControls &
  Pick<UseFormReturnType<Values>, 'values' | 'setValues'>;

export function useSchemaForm<Values extends Fields, Result>({
  schema,
  values: stored,
  save,
  onSaved,
  failureTitle,
}: Options<Values, Result>): SchemaForm<Values> {
  const { t } = useTranslation('core');
  const form = useForm<Values>({ initialValues: stored });
  const setAtPath: UseFormReturnType<Fields>['setFieldValue'] = form.setFieldValue;
  const [failure, setFailure] = useState<Failure | null>(null);
  const [isSaving, setSaving] = useState(false);
  const isBusy = useRef(false);
  const untouched = useRef(stored);
  const hasChanges = (): boolean => changedKeys(untouched.current, form.getValues()).length > 0;
  const forgetChanges = (): void => {
    untouched.current = form.getValues();
  };

  // A colleague's change shows in every field that the user has not touched.
  const lastStored = useRef(stored);
  const follow = useEffectEvent((latest: Values): void => {
    const touched = changedKeys(untouched.current, form.getValues());
    const fresh = pickKeys(
      latest,
      changedKeys(lastStored.current, latest).filter((key) => !touched.includes(key)),
    );
    lastStored.current = latest;
    if (Object.keys(fresh).length === 0) return;
    untouched.current = { ...untouched.current, ...fresh };
    form.setValues(fresh);
  });
  useEffect(() => follow(stored), [stored]);

  function findErrors(): Record<string, string> {
    const problems = Object.entries(
      fieldProblems(schema.safeParse(form.getValues()).error?.issues ?? []),
    );
    return Object.fromEntries(
      problems.map(([path, problem]) => [
        path,
        t(`validation.${problem.rule}`, {
          ...withCount(problem.values),
          defaultValue: problem.rule,
        }),
      ]),
    );
  }

  function showErrors(errors: Record<string, string>): void {
    form.setErrors(errors);
    // After a server refusal React draws the errors a frame later.
    afterPaint(() =>
      Array.from(document.forms)
        .at(-1)
        ?.querySelector<HTMLElement>('[aria-invalid="true"]')
        ?.focus(),
    );
  }

  async function attempt(work: () => Promise<void>, title?: string): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setSaving(true);
    try {
      await work();
      setFailure(null);
    } catch (error) {
      const next = toFailure(error);
      noticeSignOut(error);
      if (next.is('STALE_RECORD')) await refreshShown();
      setFailure({ ...next, title });
      showErrors(next.fields);
    }
    isBusy.current = false;
    setSaving(false);
  }

  function submit(event?: SyntheticEvent, insists = false): void {
    event?.preventDefault();
    // A form in a sheet over another form is its child in React, if not in the page.
    event?.stopPropagation();
    const values = form.getValues();
    const errors = findErrors();
    showErrors(errors);
    if (Object.keys(errors).length > 0) return setFailure(null);

    const keys = changedKeys(untouched.current, values);
    // Once told of a colleague's change, saving again overrules it.
    const expected = pickKeys(failure?.is('STALE_RECORD') ? stored : untouched.current, keys);
    void attempt(async () => {
      const result = await save(values, { ...pickKeys(values, keys), expected }, insists);
      forgetChanges();
      onSaved?.(result);
      void refreshShown();
    }, failureTitle);
  }

  function errorKeysAt(path: string): string[] {
    return Object.keys(form.errors).filter((key) => key === path || key.startsWith(`${path}.`));
  }

  function errorAt(path: string): string | undefined {
    const error = form.errors[errorKeysAt(path)[0] ?? path];
    return typeof error === 'string' ? error : undefined;
  }

  function field(path: string): InputProps {
    return {
      ...form.getInputProps(path),
      value: valueAt(form.values, path) ?? '',
      error: errorAt(path),
    };
  }

  return {
    values: form.values,
    setValues: form.setValues,
    submit,
    submitAnyway: () => submit(undefined, true),
    isSaving,
    failure,
    errorAt,
    hasChanges,
    forgetChanges,
    run: (work, title) => void attempt(work, title),
    field,
    checkedField: (path) => ({
      ...field(path),
      onBlur: () => form.setFieldError(path, findErrors()[path]),
    }),
    isValid: () => schema.safeParse(form.values).success,
    set(path, value) {
      setAtPath(path, value);
      for (const key of errorKeysAt(path)) form.clearFieldError(key);
    },
    toggle: (path) => form.getInputProps(path, { type: 'checkbox' }),
  };
}

function afterPaint(work: () => void): void {
  requestAnimationFrame(() => requestAnimationFrame(work));
}

function valueAt(values: unknown, path: string): unknown {
  return path.split('.').reduce((value: unknown, key): unknown => {
    if (Array.isArray(value)) return value[Number(key)];
    return isRecord(value) ? value[key] : undefined;
  }, values);
}
