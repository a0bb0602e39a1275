import { type Expression, sql, type SqlBool } from 'kysely';
import { AppError } from '#core/errors.ts';
import type { Scope } from '#platform/operations/scope.ts';

/** The employee to whose calendar the actor is confined, if she is. */
export function confinedTo({ actor }: Scope): string | undefined {
  return actor.kind === 'employee' && actor.ownCalendarOnly ? actor.id : undefined;
}

/** For a query on `appointments`: those that the actor may see. */
export function isVisible(scope: Scope): Expression<SqlBool> {
  const employeeId = confinedTo(scope);
  if (!employeeId) return sql<SqlBool>`true`;
  return sql<SqlBool>`exists (select from appointment_items where appointment_id = appointments.id and employee_id = ${employeeId})`;
}

/** She sees a visit that she shares with a colleague, and may change only one that is wholly hers. */
export function requireOwn(scope: Scope, items: ReadonlyArray<{ employeeId?: string }>): void {
  const employeeId = confinedTo(scope);
  if (employeeId && items.some((item) => item.employeeId !== employeeId))
    throw new AppError('FORBIDDEN', { reason: 'ownCalendar' });
}

/** Only then may a refusal name the bookings that stand in the way. */
export function seesCalendar({ actor }: Scope): boolean {
  return actor.kind === 'employee' && actor.rights.includes('calendar.view');
}
