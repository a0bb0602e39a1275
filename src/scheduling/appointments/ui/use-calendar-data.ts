import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { api } from '#kit/api/api.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useEmployees } from '#organisation/employees/ui/use-employees.ts';
import type { CalendarQuery, WorkingDay } from '#scheduling/availability/schemas.ts';
import type { Card, Column } from './grid-events.ts';
import { useStaff } from './use-staff.ts';

type CalendarData = {
  /** Everyone who has hours at the location, or an appointment in the period. */
  staff: Column[];
  loaded: { cards: Card[]; workingDays: WorkingDay[] } | undefined;
  error: Error | null;
  retry: () => unknown;
};

const formerEmployeeColor = '#8a857d';

export function useCalendarData(input: CalendarQuery): CalendarData {
  const employees = useEmployees();
  const regular = useStaff(input.locationId);
  const { ownCalendarOnly, user } = useSession();
  const appointments = useQuery(api.appointments.list.queryOptions({ input }));
  const days = useQuery(api.availability.workingDays.queryOptions({ input }));

  const content = useMemo(() => {
    const cards = (appointments.data?.data ?? [])
      .flatMap((appointment) =>
        appointment.items.map((item) => ({
          appointment,
          item,
          color: employees.find(({ id }) => id === item.employeeId)?.color ?? formerEmployeeColor,
        })),
      )
      .filter(({ item }) => !ownCalendarOnly || item.employeeId === user.id)
      .toSorted((first, second) => first.item.start.localeCompare(second.item.start));

    const booked = cards.map(({ item, color }) => ({
      id: item.employeeId,
      name: item.employeeName,
      color,
    }));
    const staff = new Map(
      [...regular, ...booked].map(({ id, name, color }) => [id, { id, name, color }]),
    );
    return {
      staff: [...staff.values()],
      loaded: appointments.data && days.data && { cards, workingDays: days.data.data },
    };
  }, [appointments.data, days.data, employees, regular, ownCalendarOnly, user.id]);

  return {
    ...content,
    error: appointments.error ?? days.error,
    retry: () => Promise.all([appointments.refetch(), days.refetch()]),
  };
}
