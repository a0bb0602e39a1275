import { IconCalendar, IconChecklist, IconHome, IconHourglass } from '@tabler/icons-react';
import { lazyScreen, type Screen } from './screen.ts';

export const setupPath = '/initial-setup';
const home = lazyScreen(() => import('#insights/home/ui/home-page.tsx'), 'HomePage');

/** The top of the menu, and the screens outside it. */
export const topScreens: Screen[] = [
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
    component: lazyScreen(() => import('../joined/calendar-screen.tsx'), 'CalendarScreen'),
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
    path: '/profile',
    right: 'signedIn',
    component: lazyScreen(() => import('../joined/profile-screen.tsx'), 'ProfileScreen'),
  },
  {
    path: setupPath,
    right: 'signedIn',
    component: lazyScreen(() => import('#lifecycle/setup/ui/setup-page.tsx'), 'SetupPage'),
  },
];
