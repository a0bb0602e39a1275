import { useMutation } from '@tanstack/react-query';
import { refreshShown } from '#kit/api/query-client.ts';
import { toastFailure } from './toasts.ts';

/** For a control that saves by itself. It is busy until the screen shows the result, and a failure is a toast. */
export function useAction(): { run: (work: () => Promise<unknown>) => void; isBusy: boolean } {
  const { mutate, isPending } = useMutation({
    mutationFn: (work: () => Promise<unknown>) => work(),
    onError: (error) => toastFailure(error),
    onSettled: () => refreshShown(),
  });
  return { run: mutate, isBusy: isPending };
}
