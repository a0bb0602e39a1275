import type { ReactNode } from 'react';
import { EmployeeResources } from '#catalogue/resources/ui/employee-resources.tsx';
import { EmployeesPage } from '#organisation/employees/ui/employees-page.tsx';

export function EmployeesScreen(): ReactNode {
  return <EmployeesPage resourcesSection={({ id }) => <EmployeeResources employeeId={id} />} />;
}
