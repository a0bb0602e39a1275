import { epochMinute } from '#core/time/dates.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { replaceResourceSpans } from '#scheduling/availability/server/spans.ts';
import type { Event } from '../schemas.ts';
import { inOrder, selectUpcoming } from './read-occurrences.ts';

/** Dates that are already on the calendar hold what their event needs now. Call `lockTime` first. */
export async function followEventNeeds(scope: Scope, event: Event): Promise<void> {
  const dates = await inOrder(selectUpcoming(scope).where('eventId', '=', event.id));
  for (const { id, locationId, start, end, overbooked } of dates) {
    const place = { locationId, start: epochMinute(start), end: epochMinute(end) };
    const spans = event.resources.map((need) => ({ ...need, ...place }));
    await replaceResourceSpans(scope, { occurrenceId: id }, spans, overbooked);
  }
}
