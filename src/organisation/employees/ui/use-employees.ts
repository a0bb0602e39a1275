import { useSuspenseQuery } from '@tanstack/react-query';
import { api } from '#kit/api/api.ts';
import type { EmployeeOption } from '../schemas.ts';

export function useEmployees(): EmployeeOption[] {
  return useSuspenseQuery(api.employees.lookup.queryOptions()).data.data;
}
