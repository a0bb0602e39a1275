import { refuseWhileOpen } from '#commerce/cash-register/server/drawer.ts';
import {
  moveCustomerTransactions,
  moveParticipantTransactions,
  refuseWhileOwing,
} from '#commerce/finance/server/follow-records.ts';
import { cancelInventoriesAt } from '#commerce/inventories/server/run-inventory.ts';
import { deliverInvoiceJob } from '#commerce/invoices/server/deliveries.ts';
import { refuseWhileInvoiced } from '#commerce/invoices/server/follow-payment.ts';
import { billingoJob } from '#commerce/invoices/server/providers/billingo-job.ts';
import {
  moveCustomerOrders,
  readdressOrders,
  refuseWhileShopping,
} from '#commerce/orders/server/follow-records.ts';
import { dropUnpaidOrder, followSale, sellPaidOrder } from '#commerce/orders/server/move-order.ts';
import { followTill } from '#commerce/payments/server/follow-books.ts';
import {
  followAppointment,
  followOccurrence,
  followSeats,
  moveParticipantPayments,
  settleVisitJob,
} from '#commerce/payments/server/follow-visits.ts';
import { refundJob } from '#commerce/payments/server/refunds.ts';
import { sweepPaymentsJob } from '#commerce/payments/server/sweep.ts';
import {
  closeOrdersAt,
  refuseOpenOrders,
  refuseWhileOrdered,
} from '#commerce/purchasing/server/follow-records.ts';
import { draftReorders } from '#commerce/purchasing/server/reorder.ts';
import { followBooks } from '#commerce/sales/server/follow-books.ts';
import { dropAlertsAt } from '#commerce/stock-alerts/server/follow-records.ts';
import { syncAlerts, watchStockJob } from '#commerce/stock-alerts/server/sync-alerts.ts';
import {
  refuseWhileHeld,
  refuseWhileInStock,
  refuseWhileStocked,
} from '#commerce/stock/server/follow-records.ts';
import { putBackProducts, consumeProducts } from '#commerce/stock/server/sell-stock.ts';
import { moveCustomerVouchers } from '#commerce/vouchers/server/save-voucher.ts';
import { importJob } from '#lifecycle/imports/server/run-import.ts';
import { sweepPurchasesJob, watchSubscriptionsJob } from '#lifecycle/subscription/server/jobs.ts';
import { giveEmailBack, takeEmail } from '#lifecycle/subscription/server/mail-quota.ts';
import { refuseBeyondOrder } from '#lifecycle/subscription/server/refuse-beyond-order.ts';
import { sendSubscriptionInvoiceJob } from '#lifecycle/subscription/server/send-invoice.ts';
import { findDueCampaignsJob, sendCampaignJob } from '#messaging/campaigns/server/jobs.ts';
import { moveCustomerCampaigns } from '#messaging/campaigns/server/save-campaign.ts';
import { openMailbox } from '#messaging/mail/server/folders.ts';
import { findDueMailJob, syncMailJob } from '#messaging/mail/server/sync/jobs.ts';
import { followCorrection } from '#messaging/notifications/server/follow-correction.ts';
import { notePaidBooking, withholdNews } from '#messaging/notifications/server/held-bookings.ts';
import { findDueMessagesJob, messagingJobs } from '#messaging/notifications/server/jobs.ts';
import {
  noteAppointment,
  noteOccurrence,
  noteSeats,
} from '#messaging/notifications/server/note-news.ts';
import { reviewReminders } from '#messaging/notifications/server/notification-settings.ts';
import { tellOfFailure, tellOfUnsentMail } from '#messaging/notifications/server/tell-staff.ts';
import { moveCustomerMessages } from '#messaging/outbox/server/write-message.ts';
import { rechargeMessage, refundMessage } from '#messaging/sms/server/ledger.ts';
import {
  addDefaultTemplates,
  renameDefaultTemplates,
} from '#messaging/templates/server/save-template.ts';
import { refuseWhileKeyed } from '#organisation/api-keys/server/keys.ts';
import { endSessionsOf } from '#organisation/auth/server/sessions.ts';
import { forgetSignInsJob } from '#organisation/auth/server/verification-codes.ts';
import { leaveCategory } from '#organisation/employees/server/change-category.ts';
import { leaveLocation } from '#organisation/employees/server/leave-location.ts';
import { refuseBeyondLocations } from '#organisation/entitlements/server/enforce.ts';
import { startTrial } from '#organisation/entitlements/server/periods.ts';
import { followCompany } from '#organisation/locations/server/follow-company.ts';
import {
  deliverWebhooksJob,
  findDueWebhooksJob,
  queueDeliveries,
} from '#organisation/webhooks/server/jobs.ts';
import { dailyBackupJob } from '#platform/backups/daily-backup.ts';
import { housekeepingJob } from '#platform/database/housekeeping.ts';
import type { AnyJob } from '#platform/jobs/job.ts';
import { sendMailJob } from '#platform/mail/queue-mail.ts';
import type { Hooks } from '#platform/operations/hooks.ts';
import {
  followWithdrawal,
  moveCustomerCrm,
  unassignCrm,
} from '#relations/crm/server/follow-records.ts';
import { moveCustomerAppointments } from '#scheduling/appointments/server/customer-appointments.ts';
import {
  noteStranded,
  refuseNewlyStranded,
} from '#scheduling/appointments/server/find-stranded.ts';
import { followNeeds } from '#scheduling/appointments/server/follow-needs.ts';
import { refuseWhileBooked } from '#scheduling/appointments/server/refuse-while-booked.ts';
import { correctBookers } from '#scheduling/availability/server/correct-bookers.ts';
import { refuseShortage } from '#scheduling/availability/server/refuse-shortage.ts';
import {
  leavePeriods,
  moveCustomerPeriods,
} from '#scheduling/booking-periods/server/follow-records.ts';
import { revokeFeed } from '#scheduling/calendar-feeds/server/feed-links.ts';
import { mergeParticipants } from '#scheduling/events/server/merge-participants.ts';
import { refuseWhileScheduled } from '#scheduling/events/server/refuse-while-scheduled.ts';
import {
  noteStrandedDates,
  refuseStrandedDates,
} from '#scheduling/events/server/stranded-dates.ts';
import {
  leaveWaitingList,
  moveCustomerEntries,
  waitForAnyone,
} from '#scheduling/waiting-list/server/follow-records.ts';
import { moveCustomerSessions } from '#storefront/account/server/sign-in.ts';
import { tellOfOrder } from '#storefront/shop/server/tell-of-order.ts';
import { findDueOffersJob, noteFreedTime, offerTimesJob } from '#storefront/waiting/server/jobs.ts';

/** Where one area acts or refuses inside another's transaction. Handlers run in order. */
export const hooks: Hooks = {
  'appointment.changed': [noteAppointment, followAppointment],
  'occurrence.changed': [noteOccurrence, followOccurrence],
  'seats.changed': [noteSeats, followSeats],
  'change.recorded': [queueDeliveries],
  'time.released': [noteFreedTime],
  'service.remindersChanged': [reviewReminders],
  'message.failed': [refundMessage, tellOfFailure],
  'companyMail.failed': [tellOfUnsentMail],
  'mailAccount.saved': [openMailbox],
  'message.recovered': [rechargeMessage],
  'customer.edited': [correctBookers, followCorrection, followWithdrawal, readdressOrders],
  'company.languageChanged': [renameDefaultTemplates],
  'managedMail.sending': [takeEmail],
  'managedMail.unsent': [giveEmailBack],
  'location.activating': [refuseBeyondLocations, refuseBeyondOrder],
  'company.created': [startTrial, addDefaultTemplates],
  'company.listsChanged': [followCompany],
  'hours.changing': [noteStranded, noteStrandedDates],
  'hours.changed': [refuseNewlyStranded, refuseStrandedDates],
  'location.deleting': [
    refuseWhileBooked,
    refuseWhileScheduled,
    refuseWhileOpen,
    refuseWhileShopping,
    leaveLocation,
    refuseWhileStocked,
    dropAlertsAt,
    cancelInventoriesAt,
    closeOrdersAt,
    leavePeriods,
    leaveWaitingList,
  ],
  'employee.deleting': [
    refuseWhileBooked,
    refuseWhileScheduled,
    endSessionsOf,
    leavePeriods,
    unassignCrm,
    waitForAnyone,
    revokeFeed,
  ],
  'employee.deactivated': [endSessionsOf, revokeFeed],
  'permissionCategory.deleting': [refuseWhileKeyed, leaveCategory],
  'customer.deleting': [
    refuseWhileOwing,
    refuseWhileShopping,
    refuseWhileBooked,
    refuseWhileScheduled,
    leavePeriods,
    leaveWaitingList,
  ],
  'customer.merging': [
    moveCustomerAppointments,
    mergeParticipants,
    moveCustomerPeriods,
    moveCustomerEntries,
    moveCustomerCrm,
    moveCustomerSessions,
    moveCustomerTransactions,
    moveCustomerVouchers,
    moveCustomerOrders,
    moveCustomerMessages,
    moveCustomerCampaigns,
  ],
  'participant.merging': [moveParticipantTransactions, moveParticipantPayments],
  'transaction.posted': [followBooks, followTill, followSale],
  'payment.asked': [withholdNews],
  'payment.confirmed': [sellPaidOrder, notePaidBooking],
  'payment.released': [dropUnpaidOrder],
  'order.changed': [tellOfOrder],
  'transaction.withdrawing': [refuseWhileInvoiced],
  'appointment.completed': [consumeProducts],
  'appointment.reopened': [putBackProducts],
  'stock.changed': [syncAlerts, draftReorders],
  'company.stockModeChanged': [syncAlerts, draftReorders],
  'product.switched': [syncAlerts, draftReorders],
  'product.deleting': [refuseWhileInStock, refuseOpenOrders],
  'product.unitChanging': [refuseWhileHeld, refuseWhileOrdered],
  'supplier.deleting': [refuseOpenOrders],
  'resource.reduced': [refuseShortage],
  'resource.deleting': [refuseWhileScheduled],
  'service.needsChanged': [followNeeds],
  'service.deleting': [refuseWhileBooked, leavePeriods, leaveWaitingList],
};

export const jobs: AnyJob[] = [
  watchStockJob,
  settleVisitJob,
  refundJob,
  sweepPaymentsJob,
  sendMailJob,
  syncMailJob,
  findDueMailJob,
  sendCampaignJob,
  findDueCampaignsJob,
  ...Object.values(messagingJobs),
  offerTimesJob,
  findDueOffersJob,
  findDueMessagesJob,
  deliverWebhooksJob,
  findDueWebhooksJob,
  watchSubscriptionsJob,
  sweepPurchasesJob,
  sendSubscriptionInvoiceJob,
  housekeepingJob,
  dailyBackupJob,
  importJob,
  billingoJob,
  deliverInvoiceJob,
  forgetSignInsJob,
];
