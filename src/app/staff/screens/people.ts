import { IconIdBadge2, IconShieldLock, IconUsers } from '@tabler/icons-react';
import { lazyScreen, type Screen } from './screen.ts';

export const peopleScreens: Screen[] = [
  {
    path: '/customers',
    right: 'customers.view',
    menu: { label: 'customers', icon: IconUsers, group: 'people', quick: true },
    component: lazyScreen(() => import('../joined/customers-screen.tsx'), 'CustomersScreen'),
  },
  {
    path: '/employees',
    right: 'employees.view',
    menu: { label: 'employees', icon: IconIdBadge2, group: 'people' },
    component: lazyScreen(() => import('../joined/employees-screen.tsx'), 'EmployeesScreen'),
  },
  {
    path: '/employees/permissions',
    right: 'employees.permissions',
    menu: { label: 'permissions', icon: IconShieldLock, group: 'people' },
    component: lazyScreen(
      () => import('#organisation/permissions/ui/permissions-page.tsx'),
      'PermissionsPage',
    ),
  },
];
