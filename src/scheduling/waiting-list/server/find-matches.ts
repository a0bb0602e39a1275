import type { Service } from '#catalogue/services/schemas.ts';
import { findServices } from '#catalogue/services/server/read-services.ts';
import { groupBy, unique } from '#core/collections.ts';
import type { Page } from '#core/schemas.ts';
import { addDays, dayNumber, epochMinute } from '#core/time/dates.ts';
import { dateInZone } from '#core/time/zones.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { loadDiaries } from '#scheduling/availability/server/load-diaries.ts';
import { choicesOf, type ServiceChoice } from '#scheduling/availability/server/load-steps.ts';
import { confinedTo } from '#scheduling/availability/server/own-calendar.ts';
import { firstFits } from '../rules/first-fits.ts';
import type { Match, WaitingCount, WaitingEntry, WaitingQuery } from '../schemas.ts';
import { findEntries } from './read-entries.ts';

const searchedDays = 28;
const fitsShown = 3;

/** Those who fit come first, and within each half whoever has waited longest. */
export async function listWaiting(scope: Scope, query: WaitingQuery): Promise<Page<Match>> {
  const { page, rowsPerPage } = query;
  const matches = await findMatches(scope, query, fitsShown);
  return {
    data: matches
      .toSorted((first, second) => Number(isFitting(second)) - Number(isFitting(first)))
      .slice((page - 1) * rowsPerPage, page * rowsPerPage),
    totalCount: matches.length,
  };
}

export async function countWaiting(
  scope: Scope,
  query: { locationId: string },
): Promise<WaitingCount> {
  const matches = await findMatches(scope, query, 1);
  return { waiting: matches.length, fitting: matches.filter(isFitting).length };
}

/** A location's list in its order, each entry with up to `most` times that the actor could book for it. */
async function findMatches(
  scope: Scope,
  { locationId, searchText = '' }: { locationId: string; searchText?: string },
  most: number,
): Promise<Match[]> {
  const location = await readLocation(scope, { id: locationId });
  const today = dateInZone(location.timeZone, scope.now);
  const entries = await findEntries(scope, locationId, searchText);

  const services = await findServices(scope, unique(entries.map(({ serviceId }) => serviceId)));
  const wishes = entries.map((entry) => {
    const choices = choicesFor(scope, location, services, entry);
    const isExpired = entry.toDate !== null && entry.toDate < today;
    const problem = isExpired ? 'expired' : choices.length === 0 ? 'notOffered' : null;
    const match: Match = { ...entry, problem, fits: [] };
    const from = entry.fromDate && entry.fromDate > today ? entry.fromDate : today;
    return { match, choices, from, to: addDays(from, searchedDays - 1) };
  });

  // Entries that start within the same four weeks share one reading of the diaries.
  const groups = groupBy(
    wishes.filter(({ match }) => !match.problem),
    ({ from }) => Math.floor((dayNumber(from) - dayNumber(today)) / searchedDays),
  );
  for (const group of groups.values()) {
    const days = group.flatMap(({ from, to }) => [from, to]).toSorted();
    const { diaries, steps } = await loadDiaries(
      scope,
      location,
      { from: days[0] ?? today, to: days.at(-1) ?? today },
      group.map(({ match: { customerId }, choices }) =>
        choices.map((choice) => ({ ...choice, customerId })),
      ),
    );
    const search = { grid: location, earliest: epochMinute(scope.now), diaries, most };
    for (const [index, { match, from, to }] of group.entries())
      match.fits = firstFits(match, steps[index] ?? [], { ...search, from, to });
  }
  return wishes.map(({ match }) => match);
}

/** None, once the service is withdrawn or its employee no longer gives it. */
function choicesFor(
  scope: Scope,
  location: Location,
  services: readonly Service[],
  { serviceId, employeeId }: WaitingEntry,
): ServiceChoice[] {
  const service = services.find(({ id }) => id === serviceId);
  const isOffered = location.active && service?.active && service.locationIds.includes(location.id);
  return isOffered && service.occasions === 1
    ? choicesOf(service, location, { serviceId, employeeId: employeeId ?? confinedTo(scope) })
    : [];
}

function isFitting({ fits }: Match): boolean {
  return fits.length > 0;
}
