import type { messages } from './messages/en.ts';
import type { MessageValues, Singular } from './translation.ts';

/** Every error code with its HTTP status. The wording is in `messages`. */
export const errorStatuses = {
  INVALID_INPUT: 400,
  MALFORMED_REQUEST: 400,
  INVALID_CODE: 400,
  INVALID_INVITATION: 400,
  TOO_MANY_ATTEMPTS: 400,
  UNAUTHORIZED: 401,
  INVALID_CREDENTIALS: 401,
  FORBIDDEN: 403,
  CROSS_SITE_REQUEST: 403,
  SIGNUP_CLOSED: 403,
  NOT_FOUND: 404,
  COMPANY_NOT_FOUND: 404,
  USER_NOT_FOUND: 404,
  STALE_RECORD: 409,
  OTHER_SECRET: 409,
  REGISTER_NOT_OPEN: 409,
  REGISTER_ALREADY_OPEN: 409,
  INSUFFICIENT_CASH: 409,
  INSUFFICIENT_PAYMENT: 409,
  OVERPAYMENT: 409,
  NO_DEPOSIT: 409,
  MAIL_SERVER_FAILED: 409,
  MAIL_NOT_SENT: 409,
  MAIL_REFUSED: 409,
  CAMPAIGN_REFUSED: 409,
  DEPOSIT_IN_USE: 409,
  NOT_FOR_SALE: 409,
  VOUCHER_REFUSED: 409,
  VOUCHER_IN_USE: 409,
  TRANSACTION_SETTLED: 409,
  ALREADY_REVERSED: 409,
  CANNOT_REVERSE: 409,
  TRANSACTION_HAS_INVOICE: 409,
  CANNOT_UNDO_STORNO: 409,
  ALREADY_PAID: 409,
  ORDER_REFUSED: 409,
  ONLINE_PAYMENT_REFUSED: 409,
  PAYMENT_PROVIDER_FAILED: 409,
  APPOINTMENT_PAID: 409,
  CUSTOMER_OWES: 409,
  LEAD_ALREADY_CONVERTED: 409,
  ACTIVITY_CLOSED: 409,
  RESTORE_PARENT_FIRST: 409,
  IDEMPOTENCY_KEY_REUSED: 409,
  COMPANY_ALREADY_REGISTERED: 409,
  USER_ALREADY_REGISTERED: 409,
  COMPANY_CHOICE_REQUIRED: 409,
  SETUP_ALREADY_DONE: 409,
  EMPLOYEE_EMAIL_IN_USE: 409,
  EMPLOYEE_INACTIVE: 409,
  LAST_ADMIN: 409,
  ADMIN_CATEGORY_FIXED: 409,
  CATEGORY_NAME_IN_USE: 409,
  CATEGORY_HAS_KEYS: 409,
  TOO_MANY_WEBHOOKS: 409,
  WEBHOOK_OFF: 409,
  IMPORT_UNREADABLE: 400,
  IMPORT_UNCLEAR: 400,
  EXPORT_TOO_LARGE: 409,
  IMPORT_BUSY: 409,
  IMPORT_TOUCHED: 409,
  IMPORT_TOO_LARGE: 413,
  LAST_LOCATION: 409,
  STRANDS_BOOKINGS: 409,
  REVENUE_TYPE_BUILT_IN: 409,
  LOCATION_HAS_EMPLOYEES: 409,
  EMAIL_IN_USE: 409,
  PHONE_IN_USE: 409,
  HAS_FUTURE_BOOKINGS: 409,
  PRODUCT_UNIT_IN_USE: 409,
  INSUFFICIENT_STOCK: 409,
  STOCK_MODE_REQUIRED: 409,
  STOCK_NOT_TRACKED: 409,
  LOCATION_HAS_STOCK: 409,
  PRODUCT_HAS_STOCK: 409,
  INVENTORY_STATUS: 409,
  PURCHASE_ORDER_STATUS: 409,
  HAS_OPEN_ORDERS: 409,
  QUANTITY_BELOW_USAGE: 409,
  SELLER_MISSING: 409,
  ALREADY_INVOICED: 409,
  INVOICE_TIME_LIMIT: 409,
  NOT_INVOICEABLE: 409,
  NO_CUSTOMER_EMAIL: 409,
  INVOICE_NUMBER_IN_USE: 409,
  INVOICE_STATE_REFUSED: 409,
  INVOICE_FILE_UNAVAILABLE: 409,
  ALREADY_ASSIGNED: 409,
  SLOT_UNAVAILABLE: 409,
  START_IN_PAST: 409,
  NOT_BOOKABLE: 409,
  ALREADY_WAITING: 409,
  ALREADY_REGISTERED: 409,
  EVENT_FULL: 409,
  CUSTOMER_CLASH: 409,
  MESSAGE_NOT_RESENT: 409,
  SMS_OFF: 409,
  DEVICE_ACTIVE: 409,
  OCCURRENCE_CLOSED: 409,
  STATUS_REFUSED: 409,
  APPOINTMENT_NOT_ACTIVE: 409,
  APPOINTMENT_NOT_STARTED: 409,
  CANCELLATION_DEADLINE_PASSED: 409,
  TOO_MANY_OPEN_BOOKINGS: 409,
  REVIEW_TOO_EARLY: 409,
  ONLINE_BOOKING_REFUSED: 409,
  SUBSCRIPTION_EXPIRED: 409,
  LOCATION_LIMIT: 409,
  PURCHASE_REFUSED: 409,
  BILLING_DATA_MISSING: 409,
  AI_UNAVAILABLE: 409,
  AI_FAILED: 409,
  PAYLOAD_TOO_LARGE: 413,
  TOO_MANY_REQUESTS: 429,
  TOO_MANY_RESENDS: 429,
  INTERNAL_ERROR: 500,
  DATABASE_UNAVAILABLE: 503,
} as const satisfies Partial<Record<Singular<keyof typeof messages.errors>, number>>;

export type ErrorCode = keyof typeof errorStatuses;

/** What is wrong with one field, before it is put into a language. */
export type Problem = { rule: Singular<keyof typeof messages.validation>; values?: MessageValues };
export type FieldProblems = Record<string, Problem>;

/** A refusal names one limit, which its wording reads as `count` and agrees with. */
export function withCount(values: MessageValues = {}): MessageValues {
  const { maximum, minimum, limit, occasions } = values;
  return { count: maximum ?? minimum ?? limit ?? occasions, ...values };
}

/** `data` goes to the caller and fills the message. `data.reason` picks a more exact wording. */
export class AppError extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly data: MessageValues = {},
    readonly fields: FieldProblems = {},
  ) {
    super([code, ...Object.keys(fields)].join(' '));
  }
}

export function invalidField(
  path: string,
  rule: Problem['rule'],
  values?: MessageValues,
): AppError {
  return new AppError('INVALID_INPUT', {}, { [path]: { rule, values } });
}

/** For `executeTakeFirstOrThrow`. Another company's record is not found either. */
export function notFound(): AppError {
  return new AppError('NOT_FOUND');
}

/** A record that a field of the request points at does not exist. */
export function unknownReference(path: string): AppError {
  return new AppError('NOT_FOUND', {}, { [path]: { rule: 'unknownRecord' } });
}
