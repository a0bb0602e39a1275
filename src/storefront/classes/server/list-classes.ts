import { groupBy } from '#core/collections.ts';
import { epochMinute } from '#core/time/dates.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import { allLocations } from '#organisation/locations/server/read-locations.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { customerWindow } from '#scheduling/availability/rules/find-slots.ts';
import type { Event, Occurrence } from '#scheduling/events/schemas.ts';
import { findEvents } from '#scheduling/events/server/read-events.ts';
import { inOrder, selectUpcoming } from '#scheduling/events/server/read-occurrences.ts';
import type { GuestAccess } from '#storefront/booking/schemas.ts';
import { guestAccess } from '#storefront/booking/server/guest-access.ts';
import { signedInCustomerId } from '#storefront/booking/server/signed-in.ts';
import type { PublicClass, Run } from '../schemas.ts';

/** The events that this visitor may see, soonest first, each with its dates within the booking window. */
export async function listClasses(
  scope: Scope,
  { event: linkedId }: { event?: string },
): Promise<{ data: PublicClass[] }> {
  const company = await readCompany(scope);
  const locations = (await allLocations(scope)).filter(
    ({ active, adminAccessOnly }) => active && !adminAccessOnly,
  );
  const doors = new Map<string, GuestAccess>();
  for (const location of locations)
    doors.set(location.id, await guestAccess(scope, company, location));
  const upcoming = await inOrder(
    selectUpcoming(scope).where('startsAt', '>', scope.now.toISOString()),
  );
  const byEvent = groupBy(upcoming, (date) => date.eventId);
  const events = (await findEvents(scope)).data.filter(
    (event) => maySee(scope, event) && (!event.hidden || event.id === linkedId),
  );
  const data = events.map((event) => ({
    ...event,
    runs: Array.from(groupBy(byEvent.get(event.id) ?? [], (date) => date.runId).values()).flatMap(
      (dates) => toRun(scope, { doors, locations, event }, dates),
    ),
  }));
  const nextOf = ({ runs }: PublicClass): number => Date.parse(runs[0]?.starts[0] ?? '');
  return {
    data: data
      .filter(({ runs }) => runs.length > 0)
      .toSorted((first, second) => nextOf(first) - nextOf(second)),
  };
}

/** Whatever name a guest gives, only signing in proves who they are. */
export function maySee(scope: Scope, event: Event): boolean {
  const customerId = signedInCustomerId(scope);
  if (!event.active || event.adminAccessOnly) return false;
  if (event.onlyDedicatedUsers) return event.dedicatedUsers.some((id) => id === customerId);
  return customerId !== null || !event.needLogin;
}

type Setting = { doors: Map<string, GuestAccess>; locations: Location[]; event: Event };

function toRun(scope: Scope, { doors, locations, event }: Setting, dates: Occurrence[]): Run[] {
  const [first] = dates;
  const location = locations.find(({ id }) => id === first?.locationId);
  if (!first || !location) return [];
  const window = customerWindow(location, scope.now);
  if (epochMinute(first.start) >= window.end) return [];

  const taken = Math.max(...dates.map((date) => date.currentParticipants));
  const seatsLeft = event.maxCustomer > 0 ? Math.max(0, event.maxCustomer - taken) : null;
  const door = doors.get(location.id);
  const obstacles: Array<[Run['access'], boolean]> = [
    ['closed', !event.bookable || door === 'staffOnly' || epochMinute(first.start) < window.start],
    ['full', seatsLeft === 0 && !event.waitingList],
    [
      'signIn',
      door === 'registeredOnly' || (event.onlyRegisteredCustomers && !signedInCustomerId(scope)),
    ],
    ['waitingList', seatsLeft === 0],
  ];
  return [
    {
      occurrenceId: first.id,
      locationId: location.id,
      employeeName: first.employeeName,
      starts: dates.map(({ start }) => start),
      seatsLeft,
      access: obstacles.find(([, applies]) => applies)?.[0] ?? 'open',
    },
  ];
}
