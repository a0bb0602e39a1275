import { lockTill } from '#commerce/sales/server/make-sale.ts';
import { AppError } from '#core/errors.ts';
import { minutesAfter } from '#core/time/dates.ts';
import { isAnyOf } from '#platform/database/queries.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { cancelAppointment } from '#scheduling/appointments/server/cancel-appointment.ts';
import { updateParticipant } from '#scheduling/events/server/update-participant.ts';
import { isChargeable } from '../rules/amounts.ts';
import type { OwnPayment } from '../schemas.ts';
import {
  readPayment,
  recordPayment,
  type StoredPayment,
  toOwnPayment,
  updatePayment,
} from './read-payments.ts';
import { readPaymentSettings } from './settings.ts';
import { translator } from './tell-people.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    /** What was just booked is only held. */
    'payment.asked': { payment: StoredPayment };
    /** The hold has become a booking, or an order is paid. A refusal sends the money back. */
    'payment.confirmed': { payment: StoredPayment };
    'payment.released': { payment: StoredPayment };
  }
}

export type PaymentRequest = Pick<
  StoredPayment,
  'kind' | 'locationId' | 'title' | 'customerName' | 'email' | 'language' | 'currency' | 'amount'
> &
  Partial<Pick<StoredPayment, 'appointmentIds' | 'appointmentId' | 'participantId' | 'orderId'>> & {
    returnUrl: string;
  };

/** Starts the hold. Stripe is not called until the customer goes to pay. */
export async function holdForPayment(
  scope: Scope,
  { returnUrl, ...request }: PaymentRequest,
): Promise<OwnPayment> {
  const { status, accountId, holdMinutes } = await readPaymentSettings(scope);
  if (status !== 'active' || !accountId) throw new AppError('ONLINE_PAYMENT_REFUSED');
  if (!isChargeable(request.amount, request.currency))
    throw new AppError('ONLINE_PAYMENT_REFUSED', { reason: 'small' });
  const payment = await scope.db
    .insertInto('onlinePayments')
    .values({
      ...request,
      accountId,
      sealedReturnUrl: scope.secrets.seal(returnUrl),
      holdUntil: minutesAfter(scope.now, holdMinutes),
      createdAt: scope.now.toISOString(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await runHook(scope, 'payment.asked', { payment });
  await recordPayment(scope, payment.id, 'created');
  return toOwnPayment(scope, payment);
}

/** Gives the time, the seat or the goods back, if they still wait for this payment. */
export async function releaseHold(scope: Scope, id: string): Promise<void> {
  await lockTill(scope);
  const payment = await readPayment(scope, id);
  if (payment.status !== 'waiting') return;
  // These are cancelled while the payment still waits, so that the customer is not told of it.
  const reason = translator(payment.language)('notPaid');
  const appointments = await scope.db
    .selectFrom('appointments')
    .select('id')
    .where(isAnyOf('id', payment.appointmentIds))
    .where('status', '=', 'active')
    .execute();
  for (const appointment of appointments)
    await cancelAppointment(scope, { ...appointment, reason });
  const participantId = payment.participantId;
  const seat = await scope.db
    .selectFrom('seats')
    .innerJoin('occurrences', 'occurrences.id', 'occurrenceId')
    .select('occurrenceId')
    .where('participantId', '=', participantId)
    .where('seats.status', 'in', ['registered', 'confirmed'])
    .where('occurrences.status', '=', 'active')
    .orderBy('startsAt')
    .executeTakeFirst();
  if (seat && participantId)
    await updateParticipant(scope, {
      id: seat.occurrenceId,
      participantId,
      status: 'cancelled',
      reach: 'remaining',
    });
  await updatePayment(scope, id, { status: 'released' });
  await runHook(scope, 'payment.released', { payment });
}
