import { useEffect } from 'react';
import { api } from '#kit/api/api.ts';
import { queryClient } from '#kit/api/query-client.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import { type CalendarView, periodOf, stepPeriod } from '../rules/calendar-period.ts';

// Long enough that someone paging quickly asks only for what they stop at.
const idleMilliseconds = 300;

/** Loads the periods on either side once the calendar is at rest, with the queries of `useCalendarData`. */
export function usePrefetch(view: CalendarView, date: string, firstWeekday: number): void {
  const [{ id: locationId }] = useCurrentLocation();
  useEffect(() => {
    const timer = setTimeout(() => {
      for (const direction of [1, -1] as const) {
        const input = {
          locationId,
          ...periodOf(view, stepPeriod(view, date, direction), firstWeekday),
        };
        void queryClient.prefetchQuery(
          api.appointments.list.queryOptions({ input: { ...input, includeCancelled: true } }),
        );
        void queryClient.prefetchQuery(
          api.occurrences.list.queryOptions({ input: { ...input, includeCancelled: true } }),
        );
        void queryClient.prefetchQuery(api.blocks.list.queryOptions({ input }));
        void queryClient.prefetchQuery(api.availability.workingDays.queryOptions({ input }));
      }
    }, idleMilliseconds);
    return () => clearTimeout(timer);
  }, [locationId, view, date, firstWeekday]);
}
