import { groupBy } from '#core/collections.ts';
import { AppError } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { addDays, epochMinute } from '#core/time/dates.ts';
import { dateInZone } from '#core/time/zones.ts';
import type { Location } from '#organisation/locations/schemas.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { loadDiaries } from '#scheduling/availability/server/load-diaries.ts';
import { loadSteps, type ServiceChoice } from '#scheduling/availability/server/load-steps.ts';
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

  const offers = new Map<string, ServiceChoice[]>();
  const wishes: Array<{ match: Match; choices: ServiceChoice[] }> = [];
  for (const entry of entries) {
    const key = `${entry.serviceId} ${entry.employeeId}`;
    const choices = offers.get(key) ?? (await choicesFor(scope, location, entry));
    offers.set(key, choices);
    const isExpired = entry.toDate !== null && entry.toDate < today;
    const problem = isExpired ? 'expired' : choices.length === 0 ? 'notOffered' : null;
    wishes.push({ match: { ...entry, problem, fits: [] }, choices });
  }

  // Entries that start on one day share one reading of the diaries.
  const byFirstDay = groupBy(
    wishes.filter(({ match }) => !match.problem),
    ({ match: { fromDate } }) => (fromDate && fromDate > today ? fromDate : today),
  );
  for (const [from, group] of byFirstDay) {
    const dates = { from, to: addDays(from, searchedDays - 1) };
    const { diaries, steps } = await loadDiaries(
      scope,
      location,
      dates,
      group.map(({ match: { customerId }, choices }) =>
        choices.map((choice) => ({ ...choice, customerId })),
      ),
    );
    const search = { ...dates, grid: location, earliest: epochMinute(scope.now), diaries, most };
    for (const [index, { match }] of group.entries())
      match.fits = firstFits(match, steps[index] ?? [], search);
  }
  return wishes.map(({ match }) => match);
}

/** None, once the service is withdrawn or its employee no longer gives it. */
async function choicesFor(
  scope: Scope,
  location: Location,
  { serviceId, employeeId }: WaitingEntry,
): Promise<ServiceChoice[]> {
  try {
    const wish = { serviceId, employeeId: employeeId ?? confinedTo(scope) };
    const [choices = []] = await loadSteps(scope, location, [wish], 'serviceId');
    return choices.filter(({ service }) => service.occasions === 1);
  } catch (error) {
    if (error instanceof AppError && error.code === 'NOT_BOOKABLE') return [];
    throw error;
  }
}

function isFitting({ fits }: Match): boolean {
  return fits.length > 0;
}
