import { AppError } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { overlaps } from '#core/time/ranges.ts';
import { recurringRanges } from '#core/time/recurring.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import type { Appointment } from '#scheduling/appointments/schemas.ts';
import { openManageToken } from '#scheduling/appointments/server/manage-link.ts';
import { readAppointment } from '#scheduling/appointments/server/read-appointments.ts';
import { activePeriods } from '#scheduling/booking-periods/server/read-periods.ts';
import { readSeat } from '#storefront/classes/server/seats.ts';
import type { NewReview, OwnReview, OwnReviewQuery } from '../schemas.ts';
import { reviewSubject, selectReviews } from './read-reviews.ts';

type Reviewed = {
  column: 'appointmentId' | 'participantId';
  id: string;
  isOver: boolean;
  facts: { subject: string; eventId?: string; periodIds?: string[] };
};

export async function readOwnReview(scope: Scope, query: OwnReviewQuery): Promise<OwnReview> {
  const { column, id, facts } = await openReviewed(scope, query);
  const review = await selectReviews(scope).where(column, '=', id).executeTakeFirst();
  return { subject: facts.subject, review: review ?? null };
}

/** One for each visit. Rewriting it takes it off the page until it is published again. */
export async function writeReview(scope: Scope, request: NewReview): Promise<OwnReview> {
  const { column, id, isOver, facts } = await openReviewed(scope, request);
  if (!isOver) throw new AppError('REVIEW_TOO_EARLY');
  const { rating, comment, authorName } = request;
  const written = {
    rating,
    comment,
    authorName,
    status: 'pending',
    updatedAt: scope.now.toISOString(),
  } as const;
  const saved = await scope.db
    .insertInto('reviews')
    .values({ [column]: id, ...facts, ...createdNow(scope), ...written })
    .onConflict((conflict) => conflict.columns(['companyId', column]).doUpdateSet(written))
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordChange(scope, reviewSubject, { verb: 'written', id: saved.id, after: { rating } });
  return readOwnReview(scope, request);
}

async function openReviewed(scope: Scope, { token, of }: OwnReviewQuery): Promise<Reviewed> {
  if (of === 'seat') {
    const { id, reviewable, eventName, eventId } = await readSeat(scope, { token });
    return {
      column: 'participantId',
      id,
      isOver: reviewable,
      facts: { subject: eventName, eventId },
    };
  }
  const visit = await readAppointment(scope, await openManageToken(scope, token));
  return {
    column: 'appointmentId',
    id: visit.id,
    isOver: visit.status === 'completed',
    facts: {
      subject: visit.items.map((item) => item.serviceName).join(', '),
      periodIds: await periodsAround(scope, visit),
    },
  };
}

async function periodsAround(
  scope: Scope,
  { locationId, start, end, items }: Appointment,
): Promise<string[]> {
  const { timeZone } = await scope.db
    .selectFrom('locations')
    .select('timeZone')
    .where('id', '=', locationId)
    .executeTakeFirstOrThrow();
  const dates = { from: start.slice(0, 10), to: end.slice(0, 10) };
  return (await activePeriods(scope, locationId, dates))
    .filter(
      ({ employeeIds }) =>
        employeeIds.length === 0 || items.some((item) => employeeIds.includes(item.employeeId)),
    )
    .filter((period) =>
      overlaps(recurringRanges(period, timeZone, dates), epochMinute(start), epochMinute(end)),
    )
    .map(({ id }) => id);
}
