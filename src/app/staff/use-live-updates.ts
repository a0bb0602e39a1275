import type { QueryKey } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { ServerMessage } from '#core/live-messages.ts';
import { api } from '#kit/api/api.ts';
import { refreshShown } from '#kit/api/query-client.ts';
import { connect, type ConnectionState } from '#kit/live/connect.ts';
import { gatherSmsNotice } from '#messaging/sms/ui/sms-notices.ts';

// Each shows the others' names.
const crmKeys = [
  api.leads.key(),
  api.opportunities.key(),
  api.activities.key(),
  api.crm.key(),
  api.home.attention.key(),
];

/** What to read again for each subject of a socket message, such as `APPOINTMENTS_CREATE`. */
const staleAfter: Record<string, QueryKey[]> = {
  API_KEYS: [api.apiKeys.key()],
  IMPORTS: [api.imports.key()],
  WEBHOOKS: [api.webhooks.key()],
  REVIEWS: [api.reviews.key()],
  SUBSCRIPTION: [api.subscription.key(), api.auth.key()],
  COMPANY: [
    api.subscription.key(),
    api.pageSettings.key(),
    api.sales.till.key(),
    api.auth.key(),
    api.company.key(),
    api.invoiceSettings.key(),
    api.invoices.proposal.key(),
  ],
  LOCATIONS: [
    api.analytics.occupancy.key(),
    api.subscription.key(),
    api.sales.till.key(),
    api.cashRegisters.key(),
    api.home.key(),
    api.waitingList.key(),
    api.locations.key(),
    api.events.key(),
    api.occurrences.key(),
    api.products.key(),
    api.resources.key(),
    api.stock.key(),
    api.stockAlerts.key(),
    api.employees.key(),
    api.services.key(),
    api.availability.key(),
    api.appointments.key(),
  ],
  // Rights decide what any answer holds, and the empty key matches every query.
  PERMISSIONS: [[]],
  EMPLOYEES: [
    api.analytics.key(),
    ...crmKeys,
    api.sales.till.key(),
    api.home.key(),
    api.waitingList.key(),
    api.auth.key(),
    api.permissions.key(),
    api.apiKeys.key(),
    api.employees.key(),
    api.tasks.key(),
    api.occurrences.key(),
    api.resources.key(),
    api.services.key(),
    api.availability.key(),
    api.appointments.key(),
  ],
  CUSTOMERS: [
    api.analytics.customers.key(),
    ...crmKeys,
    api.customers.key(),
    api.privacy.key(),
    api.messages.key(),
    api.mail.get.key(),
    api.campaigns.audience.key(),
    api.campaigns.unsubscribed.key(),
    api.events.key(),
    api.occurrences.key(),
    api.waitingList.key(),
    api.bookingPeriods.key(),
    api.home.schedule.key(),
    api.appointments.key(),
  ],
  CUSTOMER_COMMENTS: [api.customers.comments.key()],
  CUSTOMER_RATINGS: [api.customers.ratings.key()],
  SERVICES: [
    api.sales.offers.key(),
    api.sales.suggestions.key(),
    api.home.checklist.key(),
    api.waitingList.key(),
    api.bookingPeriods.key(),
    api.services.key(),
    api.serviceCategories.key(),
  ],
  EVENTS: [api.home.classes.key(), api.waitingList.key(), api.events.key(), api.occurrences.key()],
  OCCURRENCES: [
    api.events.list.key(),
    api.home.checklist.key(),
    api.home.classes.key(),
    api.analytics.occupancy.key(),
    api.waitingList.key(),
    api.occurrences.key(),
    api.availability.freeTimes.key(),
  ],
  PARTICIPANTS: [api.home.classes.key(), api.sales.bill.key(), api.occurrences.key()],
  PRODUCTS: [
    api.sales.offers.key(),
    api.sales.suggestions.key(),
    api.stock.key(),
    api.stockAlerts.key(),
    api.inventories.key(),
    api.products.key(),
    api.resources.key(),
    api.services.key(),
  ],
  SESSIONS: [api.bookingPeriods.key(), api.availability.key(), api.waitingList.key()],
  WAITING_LIST: [api.waitingList.key()],
  CALENDAR_FEEDS: [api.calendarFeeds.key()],
  STOCK: [api.home.attention.key(), api.stock.key(), api.stockAlerts.key(), api.inventories.key()],
  STOCK_ALERTS: [api.home.attention.key(), api.stockAlerts.key()],
  INVENTORIES: [api.inventories.key()],
  SUPPLIERS: [api.suppliers.key(), api.purchaseOrders.key(), api.stock.key()],
  PURCHASE_ORDERS: [api.purchaseOrders.key()],
  DELIVERIES: [api.deliveries.key(), api.purchaseOrders.key()],
  INVOICE: [api.transactions.key(), api.invoices.key(), api.invoiceSettings.key()],
  INVOICE_STATUS: [api.invoices.key()],
  INVOICE_SETTINGS: [api.invoiceSettings.key(), api.invoices.proposal.key()],
  TEMPLATES: [api.templates.key(), api.notifications.key(), api.services.key()],
  NOTIFICATION_SETTINGS: [api.notifications.key()],
  MESSAGES: [
    api.home.attention.key(),
    api.messages.key(),
    api.subscription.get.key(),
    api.sms.statistics.key(),
  ],
  SMS: [api.sms.key(), api.subscription.get.key(), api.templates.preview.key()],
  EMAIL: [
    api.crm.timeline.key(),
    api.mail.mailboxes.key(),
    api.mail.list.key(),
    api.mail.get.key(),
  ],
  EMAIL_ACCOUNTS: [api.mailAccounts.key(), api.mail.mailboxes.key()],
  EMAIL_TEMPLATES: [api.mailTemplates.key()],
  EMAIL_CAMPAIGNS: [api.crm.timeline.key(), api.campaigns.key()],
  SMS_DEVICES: [api.sms.key()],
  LEADS: crmKeys,
  OPPORTUNITIES: crmKeys,
  ACTIVITIES: crmKeys,
  TASKS: [api.tasks.key()],
  NOTICES: [api.notices.key()],
  RESOURCES: [
    api.waitingList.key(),
    api.resources.key(),
    api.events.key(),
    api.services.key(),
    api.sales.suggestions.key(),
  ],
  APPOINTMENTS: [
    api.analytics.visits.key(),
    api.analytics.customers.key(),
    api.analytics.occupancy.key(),
    api.analytics.rows.key(),
    api.home.attention.key(),
    api.home.unpaid.key(),
    api.home.checklist.key(),
    api.sales.bill.key(),
    api.waitingList.key(),
    api.appointments.key(),
    api.home.schedule.key(),
    api.availability.freeTimes.key(),
  ],
  FINANCE: [
    api.home.attention.key(),
    api.home.unpaid.key(),
    api.analytics.revenue.key(),
    api.analytics.rows.key(),
    api.transactions.key(),
    api.finance.key(),
    api.sales.bill.key(),
    api.invoices.key(),
  ],
  PAYMENTS: [api.payments.key()],
  ORDERS: [api.orders.key()],
  DAILY_CASH: [api.cashRegisters.key(), api.finance.dayReport.key()],
  GIFTCARDS: [api.vouchers.key(), api.finance.outstanding.key(), api.sales.offers.key()],
  COUPONS: [api.vouchers.key(), api.sales.offers.key()],
  BLOCKS: [
    api.analytics.occupancy.key(),
    api.waitingList.key(),
    api.blocks.key(),
    api.availability.freeTimes.key(),
  ],
  TREATMENT_NOTES: [api.appointments.notes.key()],
};

// One action often sends several messages, and they should cost one refetch.
const gatherMilliseconds = 30;
const gathered = new Set<string>();

export function useLiveUpdates(companyId: string): ConnectionState {
  const [state, setState] = useState<ConnectionState>('connecting');
  useEffect(
    () =>
      connect(companyId, {
        onState: setState,
        onMessage: gather,
        onJoined: () => void refreshShown(),
        onSessionEnded: () => void refreshShown(api.auth.key()),
      }),
    [companyId],
  );
  return state;
}

function gather({ type, ids }: ServerMessage): void {
  gatherSmsNotice({ type, ids });
  const subject = type.replace(/_[A-Z]+$/, '');
  if (!Object.hasOwn(staleAfter, subject)) return console.warn(`Unknown socket message ${type}`);
  if (gathered.size === 0) setTimeout(refetchGathered, gatherMilliseconds);
  gathered.add(subject);
}

function refetchGathered(): void {
  const keys = new Map(
    [...gathered]
      .flatMap((subject) => staleAfter[subject] ?? [])
      .map((key) => [JSON.stringify(key), key]),
  );
  gathered.clear();
  // Any change is a line of the audit trail.
  keys.set('audit', api.audit.key());
  for (const queryKey of keys.values()) void refreshShown(queryKey);
}
