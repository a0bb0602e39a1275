import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Appointment } from '../schemas.ts';
import { appointmentSubject, readAppointment } from './read-appointments.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    /** For a deletion it runs while the row is still there, and has no `after`. */
    'appointment.changed': { verb: string; before?: Appointment; after?: Appointment };
  }
}

/** Reads a visit after a change, and records the change for everyone whose calendar it was or is in. */
export async function recordAppointment(
  scope: Scope,
  verb: string,
  id: string,
  before?: Appointment,
): Promise<Appointment> {
  const after = await readAppointment(scope, { id });
  const employeeIds = [...(before?.items ?? []), ...after.items].map((item) => item.employeeId);
  await recordChange(scope, appointmentSubject, {
    verb,
    id,
    before: before && asRecorded(before),
    after: asRecorded(after),
    customerId: after.customerId,
    employeeIds,
  });
  await runHook(scope, 'appointment.changed', { verb, before, after });
  return after;
}

/** A companion who is a customer stands by id alone, so that erasing her leaves no name in another's history. */
export function asRecorded(visit: Appointment): Record<string, unknown> {
  return {
    ...visit,
    companions: visit.companions.map(({ customerId, name }) => customerId ?? name),
  };
}
