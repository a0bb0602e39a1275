import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useEmployees } from '#organisation/employees/ui/use-employees.ts';
import type { CalendarQuery, WorkingDay } from '#scheduling/availability/schemas.ts';
import { useStaff } from '#scheduling/availability/ui/use-staff.ts';
import { appointmentEntries, blockEntry, type Entry, occurrenceEntry } from './entries.ts';
import type { Column } from './grid-events.ts';

type CalendarData = {
  /** Everyone who has hours at the location, or an appointment in the period. */
  staff: Column[];
  loaded: { entries: Entry[]; workingDays: WorkingDay[] } | undefined;
  error: Error | null;
  retry: () => unknown;
};

const formerEmployeeColor = '#8a857d';

export function useCalendarData(
  input: CalendarQuery,
  timeZone: string,
  showsCancelled: boolean,
): CalendarData {
  const { t } = useTranslation(['calendar', 'appointments', 'blocks', 'events']);
  const employees = useEmployees();
  const regular = useStaff(input.locationId);
  const { ownCalendarOnly, user } = useSession();
  const appointments = useQuery(
    api.appointments.list.queryOptions({ input: { ...input, includeCancelled: true } }),
  );
  const blocks = useQuery(api.blocks.list.queryOptions({ input }));
  const occurrences = useQuery(
    api.occurrences.list.queryOptions({ input: { ...input, includeCancelled: true } }),
  );
  const days = useQuery(api.availability.workingDays.queryOptions({ input }));

  const content = useMemo(() => {
    const booked = (appointments.data?.data ?? [])
      .flatMap((appointment) => appointmentEntries(appointment, timeZone, t))
      .concat((occurrences.data?.data ?? []).map((date) => occurrenceEntry(date, timeZone, t)))
      .filter(
        ({ employeeId, look }) =>
          (!ownCalendarOnly || employeeId === user.id) && (showsCancelled || look !== 'struck'),
      );
    const others = booked.map(
      ({ employeeId: id, employeeName: name }) =>
        employees.find((employee) => employee.id === id) ?? {
          id,
          name,
          color: formerEmployeeColor,
          imageId: null,
        },
    );
    const staff = new Map(
      [...regular, ...others].map(({ id, name, color, imageId }) => [
        id,
        { id, name, color, imageId },
      ]),
    );
    const blocked = (blocks.data?.data ?? []).flatMap((block) => {
      const column = staff.get(block.employeeId);
      return column ? [blockEntry(block, column.name, timeZone, t)] : [];
    });
    const entries = [...booked, ...blocked].toSorted((first, second) =>
      first.start.localeCompare(second.start),
    );
    return {
      staff: [...staff.values()],
      loaded: appointments.data &&
        blocks.data &&
        occurrences.data &&
        days.data && { entries, workingDays: days.data.data },
    };
  }, [
    appointments.data,
    blocks.data,
    occurrences.data,
    days.data,
    employees,
    regular,
    ownCalendarOnly,
    user.id,
    showsCancelled,
    timeZone,
    t,
  ]);

  const queries = [appointments, blocks, occurrences, days];
  return {
    ...content,
    error: queries.find((query) => query.error)?.error ?? null,
    retry: () => Promise.all(queries.map((query) => query.refetch())),
  };
}
