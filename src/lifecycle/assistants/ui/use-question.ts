import { useEffect, useRef, useState } from 'react';
import { type Failure, toFailure } from '#kit/api/failure.ts';
import { noticeSignOut } from '#kit/api/query-client.ts';

export type Asking = {
  ask: <Answer>(
    call: (options: { signal: AbortSignal }) => Promise<Answer>,
    onAnswer: (answer: Answer) => void,
  ) => void;
  cancel: () => void;
  isBusy: boolean;
  failure: Failure | null;
};

/** One call to the model at a time. Cancelling or leaving hangs up, which stops the model too. */
export function useQuestion(): Asking {
  const running = useRef<AbortController>(null);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);
  useEffect(() => () => running.current?.abort(), []);

  const ask: Asking['ask'] = (call, onAnswer) => {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    setBusy(true);
    setFailure(null);
    void call({ signal })
      .then((answer) => signal.aborted || onAnswer(answer))
      .catch((error: unknown) => {
        noticeSignOut(error);
        if (!signal.aborted) setFailure(toFailure(error));
      })
      .finally(() => signal.aborted || setBusy(false));
  };
  function cancel(): void {
    running.current?.abort();
    setBusy(false);
  }
  return { ask, cancel, isBusy, failure };
}
