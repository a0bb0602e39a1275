import type { Scope } from '#platform/operations/scope.ts';

type Booked = { appointmentIds: string[] } | { participantId: string };

/** Every way of booking online calls it once it has booked. The result goes out as `payment`. */
export function askPayment(_scope: Scope, _booked: Booked): Promise<null> {
  return Promise.resolve(null);
}
