import {
  type Icon,
  IconArmchair,
  IconBottle,
  IconBuildingStore,
  IconCalendar,
  IconChecklist,
  IconFileCertificate,
  IconClockShield,
  IconHome,
  IconHourglass,
  IconIdBadge2,
  IconMapPin,
  IconScissors,
  IconSettings,
  IconShieldLock,
  IconUsers,
  IconUsersGroup,
} from '@tabler/icons-react';
import { type ComponentType, lazy } from 'react';
import type { Requirement } from '#core/rights.ts';
import type { messages } from '../messages/en.ts';

export const menuGroups = [
  'people',
  'services',
  'operations',
  'sales',
  'communication',
  'crm',
  'company',
] as const;

export type MenuEntry = {
  label: keyof typeof messages.screens;
  icon: Icon;
  /** Without one it stands on top. */
  group?: (typeof menuGroups)[number];
  /** Also in the bottom bar on a phone. */
  quick?: true;
};

export type Screen = {
  path: string;
  right: Requirement;
  component: ComponentType;
  menu?: MenuEntry;
};

export const setupPath = '/initial-setup';
const home = lazyScreen(() => import('#insights/home/ui/home-page.tsx'), 'HomePage');

/** Every route, with its right and its place in the menu. */
export const screens: Screen[] = [
  {
    path: '/',
    right: 'signedIn',
    component: home,
    menu: { label: 'home', icon: IconHome, quick: true },
  },
  { path: '/home', right: 'signedIn', component: home },
  {
    path: '/calendar',
    right: 'calendar.view',
    menu: { label: 'calendar', icon: IconCalendar, quick: true },
    component: lazyScreen(
      () => import('#scheduling/calendar/ui/calendar-page.tsx'),
      'CalendarPage',
    ),
  },
  {
    path: '/waiting-list',
    right: 'calendar.view',
    menu: { label: 'waitingList', icon: IconHourglass },
    component: lazyScreen(
      () => import('#scheduling/waiting-list/ui/waiting-list-page.tsx'),
      'WaitingListPage',
    ),
  },
  {
    path: '/tasks',
    right: 'signedIn',
    menu: { label: 'tasks', icon: IconChecklist },
    component: lazyScreen(() => import('#relations/tasks/ui/tasks-page.tsx'), 'TasksPage'),
  },
  {
    path: '/customers',
    right: 'customers.view',
    menu: { label: 'customers', icon: IconUsers, group: 'people', quick: true },
    component: lazyScreen(() => import('./joined/customers-screen.tsx'), 'CustomersScreen'),
  },
  {
    path: '/employees',
    right: 'employees.view',
    menu: { label: 'employees', icon: IconIdBadge2, group: 'people' },
    component: lazyScreen(() => import('./joined/employees-screen.tsx'), 'EmployeesScreen'),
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
  {
    path: '/services',
    right: 'services.view',
    menu: { label: 'services', icon: IconScissors, group: 'services' },
    component: lazyScreen(() => import('#catalogue/services/ui/services-page.tsx'), 'ServicesPage'),
  },
  {
    path: '/events',
    right: 'events.view',
    menu: { label: 'events', icon: IconUsersGroup, group: 'services' },
    component: lazyScreen(() => import('#scheduling/events/ui/events-page.tsx'), 'EventsPage'),
  },
  {
    path: '/sessions',
    right: 'sessions.view',
    menu: { label: 'bookingPeriods', icon: IconClockShield, group: 'services' },
    component: lazyScreen(
      () => import('#scheduling/booking-periods/ui/periods-page.tsx'),
      'PeriodsPage',
    ),
  },
  {
    path: '/products',
    right: 'products.view',
    menu: { label: 'products', icon: IconBottle, group: 'operations' },
    component: lazyScreen(() => import('#catalogue/products/ui/products-page.tsx'), 'ProductsPage'),
  },
  {
    path: '/resources',
    right: 'resources.view',
    menu: { label: 'resources', icon: IconArmchair, group: 'operations' },
    component: lazyScreen(
      () => import('#catalogue/resources/ui/resources-page.tsx'),
      'ResourcesPage',
    ),
  },
  {
    path: '/locations',
    right: 'locations.view',
    menu: { label: 'locations', icon: IconMapPin, group: 'operations' },
    component: lazyScreen(
      () => import('#organisation/locations/ui/locations-page.tsx'),
      'LocationsPage',
    ),
  },
  {
    path: '/company',
    right: 'company.view',
    menu: { label: 'company', icon: IconBuildingStore, group: 'company' },
    component: lazyScreen(() => import('#organisation/company/ui/company-page.tsx'), 'CompanyPage'),
  },
  {
    path: '/company/settings',
    right: 'company.view',
    menu: { label: 'companySettings', icon: IconSettings, group: 'company' },
    component: lazyScreen(
      () => import('#organisation/company/ui/settings-page.tsx'),
      'SettingsPage',
    ),
  },
  {
    path: '/company/billing-legal',
    right: 'signedIn',
    menu: { label: 'billingLegal', icon: IconFileCertificate, group: 'company' },
    component: lazyScreen(() => import('#organisation/company/ui/billing-page.tsx'), 'BillingPage'),
  },
  {
    path: '/profile',
    right: 'signedIn',
    component: lazyScreen(() => import('./joined/profile-screen.tsx'), 'ProfileScreen'),
  },
  {
    path: setupPath,
    right: 'signedIn',
    component: lazyScreen(() => import('#lifecycle/setup/ui/setup-page.tsx'), 'SetupPage'),
  },
];

function lazyScreen<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await load())[name] }));
}
