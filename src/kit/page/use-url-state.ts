import { useNavigate, useSearch } from '@tanstack/react-router';
import type { z } from 'zod';
import { isRecord } from '#core/collections.ts';

export type SetUrlState<State> = (changes: Partial<State>, options?: { replace?: boolean }) => void;

/** State kept in the address, so that a reload, Back and a shared link all work. Give each field a `catch`. */
export function useUrlState<State extends object>(
  schema: z.ZodType<State>,
): [State, SetUrlState<State>] {
  const search: unknown = useSearch({ strict: false });
  const navigate = useNavigate();
  return [
    schema.parse(search),
    (changes, options) =>
      void navigate({
        to: '.',
        search: (current: unknown) => ({ ...(isRecord(current) ? current : {}), ...changes }),
        replace: options?.replace,
        resetScroll: false,
      }),
  ];
}
