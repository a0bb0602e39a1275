import { type Expression, type Selectable, sql, type SqlBool, type Updateable } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { epochMinute } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Tables } from '#platform/database/database.ts';
import { paginate } from '#platform/database/queries.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { signLink } from '#platform/operations/signed-link.ts';
import { cardErrors } from '../rules/card-errors.ts';
import type { OnlinePayment, OwnPayment, PaymentQuery } from '../schemas.ts';

export type StoredPayment = Selectable<Tables['onlinePayments']>;
/** What a payment is for. */
export type Target = { appointmentId: string } | { participantId: string } | { orderId: string };

const subject: Subject = { name: 'onlinePayment', message: 'PAYMENTS', audience: 'finance.view' };

export function findPayments(
  scope: Scope,
  condition: Expression<SqlBool>,
): Promise<StoredPayment[]> {
  return scope.db
    .selectFrom('onlinePayments')
    .selectAll()
    .where(condition)
    .orderBy('position', 'desc')
    .execute();
}

export async function readPayment(scope: Scope, id: string): Promise<StoredPayment> {
  const [payment] = await findPayments(scope, sql`id = ${id}`);
  if (!payment) throw notFound();
  return payment;
}

/** Newest first. A later date of a series counts only while it is held. */
export function paymentsFor(scope: Scope, target: Target): Promise<StoredPayment[]> {
  if ('orderId' in target) return findPayments(scope, sql`order_id = ${target.orderId}`);
  if ('participantId' in target)
    return findPayments(scope, sql`participant_id = ${target.participantId}`);
  const id = target.appointmentId;
  return findPayments(
    scope,
    sql`(appointment_id = ${id} or (status = 'waiting' and ${id} = any(appointment_ids)))`,
  );
}

/** It is only held, so nobody is to hear that it is booked, changed or cancelled. */
export async function awaitsPayment(scope: Scope, target: Target): Promise<boolean> {
  return (await paymentsFor(scope, target)).some(({ status }) => status === 'waiting');
}

export async function updatePayment(
  scope: Scope,
  id: string,
  columns: Updateable<Tables['onlinePayments']>,
): Promise<void> {
  await scope.db.updateTable('onlinePayments').set(columns).where('id', '=', id).execute();
  if (columns.status) await recordPayment(scope, id, columns.status);
}

export function recordPayment(scope: Scope, id: string, verb: string): Promise<void> {
  return recordChange(scope, subject, { verb, id });
}

export async function findOwnPayment(scope: Scope, target: Target): Promise<OwnPayment | null> {
  const [payment] = await paymentsFor(scope, target);
  return payment ? toOwnPayment(scope, payment) : null;
}

export async function toOwnPayment(scope: Scope, payment: StoredPayment): Promise<OwnPayment> {
  const { id, kind, status, title, amount, currency } = payment;
  const { timeZone } = await scope.db
    .selectFrom('locations')
    .select('timeZone')
    .where('id', '=', payment.locationId)
    .executeTakeFirstOrThrow();
  const { bookingUrl } = await readCompany(scope);
  return {
    kind,
    status,
    title,
    amount,
    currency,
    url: `${bookingUrl}/pay/${signLink(scope, 'pay', id)}`,
    returnUrl: scope.secrets.open(payment.sealedReturnUrl),
    holdUntil: formatInZone(timeZone, epochMinute(payment.holdUntil)),
    refunded: await refundedOf(scope, id),
    cardError: cardErrors.find((error) => error === payment.cardError) ?? null,
  };
}

/** What has gone back through Stripe, or is on its way. */
export async function refundedOf(scope: Scope, paymentId: string): Promise<number> {
  const { total } = await scope.db
    .selectFrom('onlineRefunds')
    .select(sql<number>`coalesce(sum(amount), 0)::bigint`.as('total'))
    .where('paymentId', '=', paymentId)
    .where('status', 'in', ['queued', 'sent', 'succeeded'])
    .executeTakeFirstOrThrow();
  return total;
}

/** Those whose refund needs a person come first. */
export async function listPayments(
  scope: Scope,
  query: PaymentQuery,
): Promise<Page<OnlinePayment>> {
  const payments = scope.db
    .selectFrom('onlinePayments')
    .innerJoin('locations', 'locations.id', 'locationId')
    .select(['onlinePayments.id', 'kind', 'status', 'title', 'amount', 'currency'])
    .select(['customerName', 'onlinePayments.createdAt', 'transactionId', 'timeZone'])
    .select((eb) =>
      jsonArrayFrom(
        eb
          .selectFrom('onlineRefunds as refund')
          .select(['refund.id', 'refund.amount', 'refund.status', 'refund.transactionId'])
          .whereRef('paymentId', '=', 'onlinePayments.id')
          .orderBy('refund.createdAt'),
      ).as('refunds'),
    )
    .orderBy(
      sql`online_payments.id in (select payment_id from online_refunds
        where status = 'failed' or (transaction_id is null and status <> 'closed'))`,
      'desc',
    )
    .orderBy('onlinePayments.position', 'desc');
  const { data, totalCount } = await paginate(payments, query);
  return {
    totalCount,
    data: data.map((row) => ({
      ...row,
      createdAt: formatInZone(row.timeZone, epochMinute(row.createdAt)),
    })),
  };
}
