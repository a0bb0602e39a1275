import {
  IconChartFunnel,
  IconLayoutDashboard,
  IconPhoneCall,
  IconTargetArrow,
  IconTrash,
  IconUserSearch,
} from '@tabler/icons-react';
import { lazyScreen, type Screen } from './screen.ts';

const dashboard = lazyScreen(() => import('#relations/crm/ui/dashboard-page.tsx'), 'DashboardPage');

export const crmScreens: Screen[] = [
  { path: '/crm', right: 'crm.view', component: dashboard },
  {
    path: '/crm/dashboard',
    right: 'crm.view',
    menu: { label: 'crmDashboard', icon: IconLayoutDashboard, group: 'crm' },
    component: dashboard,
  },
  {
    path: '/crm/leads',
    right: 'crm.view',
    menu: { label: 'leads', icon: IconUserSearch, group: 'crm' },
    component: lazyScreen(() => import('../joined/crm-screens.tsx'), 'LeadsScreen'),
  },
  {
    path: '/crm/opportunities',
    right: 'crm.view',
    menu: { label: 'opportunities', icon: IconTargetArrow, group: 'crm' },
    component: lazyScreen(() => import('../joined/crm-screens.tsx'), 'OpportunitiesScreen'),
  },
  {
    path: '/crm/activities',
    right: 'crm.view',
    menu: { label: 'activities', icon: IconPhoneCall, group: 'crm' },
    component: lazyScreen(() => import('#relations/crm/ui/activities-page.tsx'), 'ActivitiesPage'),
  },
  {
    path: '/crm/reports',
    right: 'crm.reports',
    menu: { label: 'crmReports', icon: IconChartFunnel, group: 'crm' },
    component: lazyScreen(() => import('#relations/crm/ui/reports-page.tsx'), 'ReportsPage'),
  },
  {
    path: '/crm/deleted-items',
    right: 'crm.create',
    menu: { label: 'deletedItems', icon: IconTrash, group: 'crm' },
    component: lazyScreen(() => import('#relations/crm/ui/deleted-page.tsx'), 'DeletedPage'),
  },
];
