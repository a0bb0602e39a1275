import { productsRouter } from '#catalogue/products/server/router.ts';
import { resourcesRouter } from '#catalogue/resources/server/router.ts';
import { serviceCategoriesRouter, servicesRouter } from '#catalogue/services/server/router.ts';
import { cashRegistersRouter } from '#commerce/cash-register/server/router.ts';
import { financeRouter, transactionsRouter } from '#commerce/finance/server/router.ts';
import { inventoriesRouter } from '#commerce/inventories/server/router.ts';
import { invoicesRouter } from '#commerce/invoices/server/router.ts';
import { invoiceSettingsRouter } from '#commerce/invoices/server/settings-router.ts';
import { ordersRouter } from '#commerce/orders/server/router.ts';
import { paymentsRouter } from '#commerce/payments/server/router.ts';
import { deliveriesRouter, purchaseOrdersRouter } from '#commerce/purchasing/server/router.ts';
import { salesRouter } from '#commerce/sales/server/router.ts';
import { stockAlertsRouter } from '#commerce/stock-alerts/server/router.ts';
import { stockRouter } from '#commerce/stock/server/router.ts';
import { suppliersRouter } from '#commerce/suppliers/server/router.ts';
import {
  couponsRouter,
  giftCardsRouter,
  vouchersRouter,
} from '#commerce/vouchers/server/router.ts';
import { analyticsRouter } from '#insights/analytics/server/router.ts';
import { auditRouter } from '#insights/audit/server/router.ts';
import { homeRouter } from '#insights/home/server/router.ts';
import { searchRouter } from '#insights/search/server/router.ts';
import { assistantsRouter } from '#lifecycle/assistants/server/router.ts';
import { exportsRouter } from '#lifecycle/exports/server/router.ts';
import { importsRouter } from '#lifecycle/imports/server/router.ts';
import { privacyRouter } from '#lifecycle/privacy/server/router.ts';
import { setupRouter } from '#lifecycle/setup/server/router.ts';
import { subscriptionRouter } from '#lifecycle/subscription/server/router.ts';
import { campaignsRouter } from '#messaging/campaigns/server/router.ts';
import { mailAccountsRouter } from '#messaging/mail-accounts/server/router.ts';
import { mailTemplatesRouter } from '#messaging/mail-templates/server/router.ts';
import { mailRouter } from '#messaging/mail/server/router.ts';
import { messagesRouter, notificationsRouter } from '#messaging/notifications/server/router.ts';
import { smsRouter } from '#messaging/sms/server/router.ts';
import { templatesRouter } from '#messaging/templates/server/router.ts';
import { apiKeysRouter } from '#organisation/api-keys/server/router.ts';
import { accessRouter, profileRouter } from '#organisation/auth/server/account-routers.ts';
import { authRouter } from '#organisation/auth/server/router.ts';
import { companyRouter } from '#organisation/company/server/router.ts';
import { employeesRouter } from '#organisation/employees/server/router.ts';
import { locationsRouter } from '#organisation/locations/server/router.ts';
import { permissionsRouter } from '#organisation/permissions/server/router.ts';
import { webhooksRouter } from '#organisation/webhooks/server/router.ts';
import { activitiesRouter } from '#relations/crm/server/activities-router.ts';
import { leadsRouter } from '#relations/crm/server/leads-router.ts';
import { opportunitiesRouter } from '#relations/crm/server/opportunities-router.ts';
import { crmRouter } from '#relations/crm/server/router.ts';
import { customersRouter } from '#relations/customers/server/router.ts';
import { noticesRouter } from '#relations/notices/server/router.ts';
import { tasksRouter } from '#relations/tasks/server/router.ts';
import { appointmentsRouter } from '#scheduling/appointments/server/router.ts';
import { availabilityRouter } from '#scheduling/availability/server/router.ts';
import { blocksRouter } from '#scheduling/blocks/server/router.ts';
import { bookingPeriodsRouter } from '#scheduling/booking-periods/server/router.ts';
import { calendarFeedsRouter } from '#scheduling/calendar-feeds/server/router.ts';
import { eventsRouter, occurrencesRouter } from '#scheduling/events/server/router.ts';
import { waitingListRouter } from '#scheduling/waiting-list/server/router.ts';
import { accountRouter } from '#storefront/account/server/router.ts';
import { bookingRouter } from '#storefront/booking/server/router.ts';
import { checkoutRouter } from '#storefront/checkout/server/router.ts';
import { classesRouter } from '#storefront/classes/server/router.ts';
import { pageSettingsRouter } from '#storefront/page-settings/server/router.ts';
import { publicReviewsRouter } from '#storefront/reviews/server/public-router.ts';
import { reviewsRouter } from '#storefront/reviews/server/router.ts';
import { shopRouter } from '#storefront/shop/server/router.ts';
import { waitingRouter } from '#storefront/waiting/server/router.ts';

/** What the public page may call. Its bundle holds only these routes. */
export const publicRouter = {
  checkout: checkoutRouter,
  shop: shopRouter,
  account: accountRouter,
  classes: classesRouter,
  waiting: waitingRouter,
  publicReviews: publicReviewsRouter,
  booking: bookingRouter,
};

export const router = {
  auth: authRouter,
  profile: profileRouter,
  access: accessRouter,
  setup: setupRouter,
  assistants: assistantsRouter,
  subscription: subscriptionRouter,
  company: companyRouter,
  locations: locationsRouter,
  employees: employeesRouter,
  permissions: permissionsRouter,
  apiKeys: apiKeysRouter,
  webhooks: webhooksRouter,
  audit: auditRouter,
  imports: importsRouter,
  exports: exportsRouter,
  privacy: privacyRouter,
  customers: customersRouter,
  services: servicesRouter,
  serviceCategories: serviceCategoriesRouter,
  products: productsRouter,
  resources: resourcesRouter,
  stock: stockRouter,
  stockAlerts: stockAlertsRouter,
  inventories: inventoriesRouter,
  suppliers: suppliersRouter,
  purchaseOrders: purchaseOrdersRouter,
  deliveries: deliveriesRouter,
  events: eventsRouter,
  occurrences: occurrencesRouter,
  invoices: invoicesRouter,
  invoiceSettings: invoiceSettingsRouter,
  tasks: tasksRouter,
  leads: leadsRouter,
  opportunities: opportunitiesRouter,
  activities: activitiesRouter,
  crm: crmRouter,
  notices: noticesRouter,
  templates: templatesRouter,
  notifications: notificationsRouter,
  messages: messagesRouter,
  sms: smsRouter,
  mailAccounts: mailAccountsRouter,
  mail: mailRouter,
  mailTemplates: mailTemplatesRouter,
  campaigns: campaignsRouter,
  availability: availabilityRouter,
  home: homeRouter,
  analytics: analyticsRouter,
  search: searchRouter,
  pageSettings: pageSettingsRouter,
  reviews: reviewsRouter,
  bookingPeriods: bookingPeriodsRouter,
  waitingList: waitingListRouter,
  calendarFeeds: calendarFeedsRouter,
  appointments: appointmentsRouter,
  blocks: blocksRouter,
  sales: salesRouter,
  cashRegisters: cashRegistersRouter,
  transactions: transactionsRouter,
  finance: financeRouter,
  payments: paymentsRouter,
  orders: ordersRouter,
  vouchers: vouchersRouter,
  giftCards: giftCardsRouter,
  coupons: couponsRouter,
  ...publicRouter,
};

declare module '#kit/api/api.ts' {
  interface ApiRegistry {
    router: typeof router;
  }
}
