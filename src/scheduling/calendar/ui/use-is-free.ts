import { useQuery } from '@tanstack/react-query';
import { api } from '#kit/api/api.ts';

type Stretch = { start: string; end: string };

/** Whether the day's calendar shows an employee at work with nothing on. Saving checks buffers and the rest. */
export function useIsFree(
  locationId: string,
  date: string,
): (employeeId: string, wanted: Stretch) => boolean {
  const input = { locationId, from: date, to: date };
  const days = useQuery(api.availability.workingDays.queryOptions({ input })).data?.data ?? [];
  const held = [
    ...(useQuery(api.appointments.list.queryOptions({ input })).data?.data ?? []).flatMap(
      ({ items }) => items,
    ),
    ...(useQuery(api.blocks.list.queryOptions({ input })).data?.data ?? []),
    ...(useQuery(api.occurrences.list.queryOptions({ input })).data?.data ?? []),
  ];
  return (employeeId, { start, end }) => {
    const [from, to] = [start.slice(11, 16), end.startsWith(date) ? end.slice(11, 16) : '24:00'];
    return (
      days.some(
        (day) =>
          day.employeeId === employeeId &&
          day.workPeriods.some((period) => period.start <= from && to <= period.end),
      ) &&
      !held.some(
        (other) => other.employeeId === employeeId && other.start < end && start < other.end,
      )
    );
  };
}
