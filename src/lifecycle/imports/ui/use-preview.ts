import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { client } from '#kit/api/api.ts';
import type { Field } from '../rules/fields.ts';
import type { ImportKind, Reading, Upload } from '../schemas.ts';

export type Choices = Pick<Upload, 'encoding' | 'sheet' | 'headerRow'> & {
  mapping?: Record<string, Field | null>;
  answers?: Record<string, string>;
};
export type Attempt = { kind: ImportKind; file: File; choices: Choices };

export type Preview = {
  attempt?: Attempt;
  /** The last one that came, which stays on the screen while the next is made. */
  reading?: Reading;
  error: unknown;
  isReading: boolean;
  open: (kind: ImportKind, file: File) => void;
  choose: (choices: Choices) => void;
  close: () => void;
};

export function send(
  { kind, file, choices: { mapping = {}, answers = {}, ...choices } }: Attempt,
  dryRun: boolean,
): Promise<Reading> {
  return client.imports[kind]({
    ...choices,
    file,
    dryRun,
    mapping: JSON.stringify(mapping),
    answers: JSON.stringify(answers),
  });
}

/** No query, because every refresh of the screen would upload the file again. */
export function usePreview(): Preview {
  const [reading, setReading] = useState<Reading>();
  const {
    mutate,
    reset,
    variables: attempt,
    error,
    isPending,
  } = useMutation({ mutationFn: (next: Attempt) => send(next, true) });
  return {
    attempt,
    reading,
    error,
    isReading: isPending,
    open(kind, file) {
      setReading(undefined);
      mutate({ kind, file, choices: {} }, { onSuccess: setReading });
    },
    choose(choices) {
      if (attempt)
        mutate(
          { ...attempt, choices: { ...attempt.choices, ...choices } },
          { onSuccess: setReading },
        );
    },
    close() {
      setReading(undefined);
      reset();
    },
  };
}
