import {
  IconApi,
  IconBellRinging,
  IconBuildingStore,
  IconCreditCard,
  IconFileCertificate,
  IconFileExport,
  IconFileImport,
  IconFileInvoice,
  IconRosette,
  IconHistory,
  IconMailCog,
  IconMessage,
  IconSettings,
  IconStar,
  IconWorld,
} from '@tabler/icons-react';
import { lazyScreen, type Screen } from './screen.ts';

export const companyScreens: Screen[] = [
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
    path: '/company/customer-public-page',
    right: 'company.view',
    menu: { label: 'publicPage', icon: IconWorld, group: 'company' },
    component: lazyScreen(
      () => import('#storefront/page-settings/ui/page-settings-page.tsx'),
      'PageSettingsPage',
    ),
  },
  {
    path: '/company/reviews',
    right: 'company.view',
    menu: { label: 'reviews', icon: IconStar, group: 'company' },
    component: lazyScreen(
      () => import('#storefront/reviews/ui/moderation-page.tsx'),
      'ModerationPage',
    ),
  },
  {
    path: '/company/notification-settings',
    right: 'company.view',
    menu: { label: 'notificationSettings', icon: IconBellRinging, group: 'company' },
    component: lazyScreen(
      () => import('#messaging/notifications/ui/notification-settings-page.tsx'),
      'NotificationSettingsPage',
    ),
  },
  {
    path: '/company/payment-systems',
    right: 'company.view',
    menu: { label: 'paymentSystems', icon: IconCreditCard, group: 'company' },
    component: lazyScreen(() => import('#commerce/payments/ui/payments-page.tsx'), 'PaymentsPage'),
  },
  {
    path: '/company/email-system',
    right: 'company.view',
    menu: { label: 'emailSystem', icon: IconMailCog, group: 'company' },
    component: lazyScreen(() => import('../joined/email-system-screen.tsx'), 'EmailSystemScreen'),
  },
  {
    path: '/company/sms-system',
    right: 'company.view',
    menu: { label: 'smsSystem', icon: IconMessage, group: 'company' },
    component: lazyScreen(() => import('#messaging/sms/ui/sms-page.tsx'), 'SmsPage'),
  },
  {
    path: '/company/billing-legal',
    right: 'signedIn',
    menu: { label: 'billingLegal', icon: IconFileCertificate, group: 'company' },
    component: lazyScreen(() => import('#organisation/company/ui/billing-page.tsx'), 'BillingPage'),
  },
  {
    path: '/company/subscription',
    right: 'signedIn',
    menu: { label: 'subscription', icon: IconRosette, group: 'company' },
    component: lazyScreen(
      () => import('#lifecycle/subscription/ui/subscription-page.tsx'),
      'SubscriptionPage',
    ),
  },
  {
    path: '/company/subscription-invoices',
    right: 'company.view',
    menu: { label: 'subscriptionInvoices', icon: IconFileInvoice, group: 'company' },
    component: lazyScreen(
      () => import('#lifecycle/subscription/ui/invoices-page.tsx'),
      'SubscriptionInvoicesPage',
    ),
  },
  {
    path: '/company/import',
    right: [
      'customers.create',
      'services.create',
      'products.create',
      'vouchers.create',
      'crm.create',
    ],
    menu: { label: 'import', icon: IconFileImport, group: 'company' },
    component: lazyScreen(() => import('#lifecycle/imports/ui/import-page.tsx'), 'ImportPage'),
  },
  {
    path: '/company/data',
    right: 'calendar.export',
    menu: { label: 'data', icon: IconFileExport, group: 'company' },
    component: lazyScreen(() => import('../joined/data-screen.tsx'), 'DataScreen'),
  },
  {
    path: '/company/audit-trail',
    right: 'admin',
    menu: { label: 'auditTrail', icon: IconHistory, group: 'company' },
    component: lazyScreen(() => import('#insights/audit/ui/audit-page.tsx'), 'AuditPage'),
  },
  {
    path: '/company/api',
    right: 'admin',
    menu: { label: 'api', icon: IconApi, group: 'company' },
    component: lazyScreen(() => import('../joined/api-screen.tsx'), 'ApiScreen'),
  },
];
