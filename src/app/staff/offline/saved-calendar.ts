// What the calendar has loaded is kept in IndexedDB, so that the app can open without a connection.
import {
  dehydrate,
  type DehydratedState,
  hydrate,
  partialMatchKey,
  type Query,
  type QueryKey,
} from '@tanstack/react-query';
import { del, get, set } from 'idb-keyval';
import { isRecord, isSame } from '#core/collections.ts';
import { datesBetween, monthStart } from '#core/time/dates.ts';
import { api, client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { queryClient } from '#kit/api/query-client.ts';

type Status = Awaited<ReturnType<typeof client.auth.status>>;
type Saved = { build: string; savedAt: number; status: Status; state: DehydratedState };

const storageKey = 'daybook.calendar';
export const bufferKey = 'daybook.calendar-buffer';
export const defaultBufferMonths = 6;
const saveMilliseconds = 500;
// As long as a session can last unused.
const keptMilliseconds = 30 * 86_400_000;
// The address of this script changes with every release, and so may the shape of the answers.
const build = import.meta.url;

const keptKeys: QueryKey[] = [
  api.locations.lookup.key(),
  api.employees.lookup.key(),
  api.services.lookup.key(),
  api.resources.lookup.key(),
  api.appointments.list.key(),
  api.blocks.list.key(),
  api.occurrences.list.key(),
  api.availability.workingDays.key(),
];

/** Call it before the first render. The saved copy is used only for the same person with the same rights. */
export async function restoreCalendar(): Promise<void> {
  for (const key of keptKeys) queryClient.setQueryDefaults(key, { gcTime: Infinity });
  const [saved, status] = await Promise.all([
    get<Saved>(storageKey).catch(() => undefined),
    client.auth.status().catch((error: unknown) => toFailure(error).status),
  ]);
  if (typeof status === 'object') queryClient.setQueryData(api.auth.status.queryKey(), status);

  const isUsable = saved?.build === build && Date.now() - saved.savedAt < keptMilliseconds;
  if (
    isUsable &&
    (typeof status === 'number' || isSame(accessOf(status), accessOf(saved.status)))
  ) {
    if (typeof status === 'number')
      queryClient.setQueryData(api.auth.status.queryKey(), saved.status, { updatedAt: 0 });
    hydrate(queryClient, saved.state);
    void queryClient.invalidateQueries({ predicate: isKept, refetchType: 'none' });
  } else if (typeof status === 'object') {
    await forgetCalendar();
  }
  keepSaving();
}

export function forgetCalendar(): Promise<void> {
  return del(storageKey).catch(() => undefined);
}

/** How many days the copy can show. */
export async function countSavedDays(): Promise<number> {
  const saved = await get<Saved>(storageKey).catch(() => undefined);
  const dates = (saved?.state.queries ?? [])
    .filter(({ queryKey }) => partialMatchKey(queryKey, api.appointments.list.key()))
    .flatMap(({ queryKey }) => {
      const period = periodIn(queryKey);
      return period ? datesBetween(period.from, period.to) : [];
    });
  return new Set(dates).size;
}

/** What is on screen stays in memory, and is saved again with the next answer. */
export function clearCalendar(): Promise<void> {
  queryClient.removeQueries({ type: 'inactive', predicate: isKept });
  return forgetCalendar();
}

function keepSaving(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let access = accessOf(currentStatus());
  queryClient.getQueryCache().subscribe((event) => {
    if (event.type !== 'updated' || event.action.type !== 'success') return;
    if (!isSame(access, accessOf(currentStatus()))) {
      access = accessOf(currentStatus());
      // Days that are not on screen were read under the old rights.
      void clearCalendar();
    }
    clearTimeout(timer);
    timer = setTimeout(save, saveMilliseconds);
  });
}

function save(): void {
  const status = currentStatus();
  if (!status?.session) return;
  const state = dehydrate(queryClient, {
    shouldDehydrateQuery: (query) =>
      query.state.data !== undefined && isKept(query) && isInBuffer(query),
  });
  // A failed refresh leaves an error beside the data, and only the data is worth keeping.
  const queries = state.queries.map(({ state: held, ...query }) => ({
    ...query,
    state: { ...held, status: 'success' as const, error: null, fetchFailureReason: null },
  }));
  const saved: Saved = { build, status, savedAt: Date.now(), state: { mutations: [], queries } };
  // Storage may be full or blocked. The calendar then simply needs its connection.
  set(storageKey, saved).catch((error: unknown) =>
    console.warn('Failed to save data to cache', error),
  );
}

function currentStatus(): Status | undefined {
  return queryClient.getQueryData(api.auth.status.queryKey());
}

function accessOf(status: Status | undefined): unknown {
  return (
    status?.session && [
      status.session.user.id,
      status.session.rights,
      status.session.ownCalendarOnly,
    ]
  );
}

function isKept({ queryKey }: Query): boolean {
  return keptKeys.some((key) => partialMatchKey(queryKey, key));
}

function periodIn([, options]: QueryKey): { from: string; to: string } | undefined {
  const { from, to } = isRecord(options) && isRecord(options.input) ? options.input : {};
  return typeof from === 'string' && typeof to === 'string' ? { from, to } : undefined;
}

function isInBuffer({ queryKey }: Query): boolean {
  const period = periodIn(queryKey);
  if (!period) return true;
  const months = Number(localStorage.getItem(bufferKey)) || defaultBufferMonths;
  const today = new Date().toISOString().slice(0, 10);
  return period.from >= monthStart(today, -months) && period.from < monthStart(today, months + 1);
}
