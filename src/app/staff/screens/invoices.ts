import { IconAdjustments, IconFileInvoice } from '@tabler/icons-react';
import { lazyScreen, type Screen } from './screen.ts';

export const invoiceScreens: Screen[] = [
  {
    path: '/finance/invoices',
    right: 'invoices.view',
    menu: { label: 'invoices', icon: IconFileInvoice, group: 'sales' },
    component: lazyScreen(() => import('#commerce/invoices/ui/invoices-page.tsx'), 'InvoicesPage'),
  },
  {
    path: '/finance/invoice-settings',
    right: 'invoices.settings',
    menu: { label: 'invoiceSettings', icon: IconAdjustments, group: 'sales' },
    component: lazyScreen(
      () => import('#commerce/invoices/ui/settings-page.tsx'),
      'InvoiceSettingsPage',
    ),
  },
];
