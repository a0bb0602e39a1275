import type { Resource } from '../schemas.ts';

/** A resource with assigned employees is theirs alone. One with none is everyone's. */
export function admitsEmployee(
  { employeeIds }: Pick<Resource, 'employeeIds'>,
  employeeId: string,
): boolean {
  return employeeIds.length === 0 || employeeIds.includes(employeeId);
}
