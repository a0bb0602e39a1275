import { groupBy } from '#core/collections.ts';
import { epochMinute } from '#core/time/dates.ts';
import { covers } from '#core/time/ranges.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { loadWorkingTime } from './load-working-time.ts';

/** The times are written at the location's offset. */
type Work = { locationId: string; employeeId: string; start: string; end: string };

/** Those that lie outside their employee's working time, in the order given. */
export async function outsideHours<Item extends Work>(
  scope: Scope,
  items: readonly Item[],
): Promise<Item[]> {
  const outside = new Set<Item>();
  // By month, so that one booking years ahead does not cost every day until then.
  const months = groupBy(items, ({ locationId, start }) => `${locationId} ${start.slice(0, 7)}`);
  for (const month of months.values()) {
    const dates = month
      .flatMap(({ start, end }) => [start.slice(0, 10), end.slice(0, 10)])
      .toSorted();
    const [first, from, to] = [month[0], dates[0], dates.at(-1)];
    if (!first || !from || !to) continue;
    const location = await readLocation(scope, { id: first.locationId });
    const staff = await loadWorkingTime(scope, location, { from, to });
    for (const item of month) {
      const working = staff.find(({ id }) => id === item.employeeId)?.working ?? [];
      if (!covers(working, epochMinute(item.start), epochMinute(item.end))) outside.add(item);
    }
  }
  return items.filter((item) => outside.has(item));
}
