import {
  IconCashRegister,
  IconChartBar,
  IconGift,
  IconReportMoney,
  IconShoppingBag,
} from '@tabler/icons-react';
import { lazyScreen, type Screen } from './screen.ts';

export const salesScreens: Screen[] = [
  {
    path: '/till',
    right: ['finance.sell', 'home.cash', 'home.openCash'],
    menu: { label: 'till', icon: IconCashRegister, group: 'sales' },
    component: lazyScreen(() => import('../joined/finance-screens.tsx'), 'TillScreen'),
  },
  {
    path: '/finance',
    right: 'finance.view',
    menu: { label: 'finance', icon: IconReportMoney, group: 'sales' },
    component: lazyScreen(() => import('../joined/finance-screens.tsx'), 'FinanceScreen'),
  },
  {
    path: '/analytics',
    right: ['analytics.open', 'finance.revenue'],
    menu: { label: 'analytics', icon: IconChartBar, group: 'sales' },
    component: lazyScreen(
      () => import('#insights/analytics/ui/analytics-page.tsx'),
      'AnalyticsPage',
    ),
  },
  {
    path: '/orders',
    right: 'orders.view',
    menu: { label: 'orders', icon: IconShoppingBag, group: 'sales' },
    component: lazyScreen(() => import('#commerce/orders/ui/orders-page.tsx'), 'OrdersPage'),
  },
  {
    path: '/gift-cards-coupons',
    right: 'vouchers.view',
    menu: { label: 'vouchers', icon: IconGift, group: 'sales' },
    component: lazyScreen(() => import('#commerce/vouchers/ui/vouchers-page.tsx'), 'VouchersPage'),
  },
];
