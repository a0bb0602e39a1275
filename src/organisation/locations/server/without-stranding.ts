import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';

export type HoursOwner = { locationId: string } | { employeeId: string };

/** The first hook notes in `strandedBefore` what already lies outside working time. */
export type HoursChange = { owner: HoursOwner; strandedBefore: Set<string> };

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'hours.changing': HoursChange;
    'hours.changed': HoursChange;
  }
}

/**
 * Makes a change of hours, and refuses it with STRANDS_BOOKINGS if it leaves upcoming appointments
 * outside working time. Lock the owner's row first, so that nothing is booked meanwhile.
 */
export async function withoutStranding<Result>(
  scope: Scope,
  owner: HoursOwner,
  keepStranded: boolean | undefined,
  change: () => Promise<Result>,
): Promise<Result> {
  if (keepStranded) return change();
  const payload = { owner, strandedBefore: new Set<string>() };
  await runHook(scope, 'hours.changing', payload);
  const result = await change();
  await runHook(scope, 'hours.changed', payload);
  return result;
}
