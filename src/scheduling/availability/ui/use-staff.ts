import { useMemo } from 'react';
import { useSession } from '#kit/session/use-session.ts';
import type { EmployeeOption } from '#organisation/employees/schemas.ts';
import { useEmployees } from '#organisation/employees/ui/use-employees.ts';

/** Those whom the user may book at a location. */
export function useStaff(locationId: string): EmployeeOption[] {
  const employees = useEmployees();
  const { ownCalendarOnly, user } = useSession();
  return useMemo(
    () =>
      employees.filter(
        ({ id, bookable, locationIds }) =>
          bookable && locationIds.includes(locationId) && (!ownCalendarOnly || id === user.id),
      ),
    [employees, locationId, ownCalendarOnly, user.id],
  );
}
