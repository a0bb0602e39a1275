// A cancellation only queues the job, so nothing in the books can stop a visit from being cancelled.
import { sql } from 'kysely';
import { z } from 'zod';
import { isStanding } from '#commerce/sales/rules/remaining.ts';
import { forfeitDeposit } from '#commerce/sales/server/deposits.ts';
import { lockTill } from '#commerce/sales/server/make-sale.ts';
import { readBill } from '#commerce/sales/server/read-bill.ts';
import { stornoTransaction } from '#commerce/sales/server/storno.ts';
import { AppError } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { defineJob } from '#platform/jobs/job.ts';
import type { HookPayloads } from '#platform/operations/hooks.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import {
  findPayments,
  paymentsFor,
  readPayment,
  type StoredPayment,
  updatePayment,
} from './read-payments.ts';
import { refundInBooks } from './refund-in-books.ts';
import { tellDesk, translator } from './tell-people.ts';

type Fate = 'stands' | 'refund' | 'keep';

export const settleVisitJob = defineJob({
  name: 'settle-paid-visit',
  payload: z.object({ id: z.string(), at: z.string() }),
  async run({ runtime, companyId }, { id, at }): Promise<void> {
    if (!companyId) return;
    await inCompany(runtime, companyId, system, (scope) => settleVisit(scope, id, at)).catch(
      (error: unknown) => {
        if (!(error instanceof AppError)) throw error;
        return inCompany(runtime, companyId, system, async (scope) => {
          const payment = await readPayment(scope, id);
          await tellDesk(scope, 'undecided', payment, payment.amount);
        });
      },
    );
  },
});

export async function followAppointment(
  scope: Scope,
  { verb, before }: HookPayloads['appointment.changed'],
): Promise<void> {
  if (before && ['cancelled', 'no-show', 'restored', 'deleted'].includes(verb))
    await follow(
      scope,
      await paymentsFor(scope, { appointmentId: before.id }),
      verb !== 'restored',
    );
}

export async function followSeats(
  scope: Scope,
  { participantId, status, seats }: HookPayloads['seats.changed'],
): Promise<void> {
  if (seats.some(({ before }) => before))
    await follow(scope, await paymentsFor(scope, { participantId }), status === 'cancelled');
}

export async function followOccurrence(
  scope: Scope,
  { after }: HookPayloads['occurrence.changed'],
): Promise<void> {
  if (after.status !== 'cancelled') return;
  const seated = sql<boolean>`participant_id in (select participant_id from seats where occurrence_id = ${after.id})`;
  await follow(scope, await findPayments(scope, seated), false);
}

export async function moveParticipantPayments(
  { db }: Scope,
  { fromId, toId }: { fromId: string; toId: string },
): Promise<void> {
  await db
    .updateTable('onlinePayments')
    .set({ participantId: toId })
    .where('participantId', '=', fromId)
    .execute();
}

async function follow(scope: Scope, payments: StoredPayment[], endsHold: boolean): Promise<void> {
  const at = scope.now.toISOString();
  for (const { id, status } of payments) {
    if (status === 'paid') await scope.jobs.queue(scope, settleVisitJob, { id, at });
    // The sweep then releases the other dates and closes Checkout.
    if (status === 'waiting' && endsHold) await updatePayment(scope, id, { holdUntil: at });
  }
}

async function settleVisit(scope: Scope, id: string, at: string): Promise<void> {
  await lockTill(scope);
  const payment = await readPayment(scope, id);
  const { appointmentId, participantId, transactionId } = payment;
  if (!transactionId || (!appointmentId && !participantId)) return;
  const visit = {
    appointmentId: appointmentId ?? undefined,
    participantId: participantId ?? undefined,
  };
  const t = translator(payment.language);
  const fate = await fateOf(scope, payment, at);
  const bill = await readBill(scope, visit);

  if (fate === 'refund') {
    // A deposit that has been kept or used since is no longer ours to return.
    if (payment.kind !== 'deposit' || bill.deposit > 0)
      await refundInBooks(scope, transactionId, t('reasons.inTime'));
  } else if (fate === 'keep' && bill.deposit > 0) {
    const kept = await forfeitDeposit(scope, visit);
    await tellDesk(scope, 'kept', { ...payment, transactionId: kept.id }, kept.gross);
  } else if (fate === 'stands' && bill.isOpen) {
    const forfeits = bill.transactions
      .filter(isStanding)
      .filter(({ purpose, createdByName }) => purpose === 'forfeit' && !createdByName);
    for (const forfeit of forfeits)
      await stornoTransaction(scope, { id: forfeit.id, reason: t('reasons.restored') });
  }
}

/** A course is refunded only as a whole: before its first date, or when the company calls all of it off. */
async function fateOf(scope: Scope, payment: StoredPayment, at: string): Promise<Fate> {
  const { db } = scope;
  const dates = payment.appointmentId
    ? await db
        .selectFrom('appointments')
        .select(['status', 'startsAt', sql<boolean>`false`.as('isCalledOff')])
        .where('id', '=', payment.appointmentId)
        .execute()
    : await db
        .selectFrom('seats')
        .innerJoin('occurrences', 'occurrences.id', 'occurrenceId')
        .select(['seats.status', 'startsAt'])
        .select(sql<boolean>`occurrences.status = 'cancelled'`.as('isCalledOff'))
        .where('participantId', '=', payment.participantId)
        .orderBy('startsAt')
        .execute();
  const held = dates.filter(({ isCalledOff }) => !isCalledOff);
  if (!held[0]) return 'refund';
  if (held.some(({ status }) => status !== 'cancelled' && status !== 'no-show')) return 'stands';
  const { cancellationDeadlineMinutes } = await db
    .selectFrom('locations')
    .select('cancellationDeadlineMinutes')
    .where('id', '=', payment.locationId)
    .executeTakeFirstOrThrow();
  const isInTime = epochMinute(at) < epochMinute(held[0].startsAt) - cancellationDeadlineMinutes;
  return isInTime && held.every(({ status }) => status === 'cancelled') ? 'refund' : 'keep';
}
