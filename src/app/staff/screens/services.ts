import { IconClockShield, IconScissors, IconUsersGroup } from '@tabler/icons-react';
import { lazyScreen, type Screen } from './screen.ts';

export const servicesScreens: Screen[] = [
  {
    path: '/services',
    right: 'services.view',
    menu: { label: 'services', icon: IconScissors, group: 'services' },
    component: lazyScreen(() => import('../joined/services-screen.tsx'), 'ServicesScreen'),
  },
  {
    path: '/events',
    right: 'events.view',
    menu: { label: 'events', icon: IconUsersGroup, group: 'services' },
    component: lazyScreen(() => import('../joined/events-screen.tsx'), 'EventsScreen'),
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
];
