import { type SelectQueryBuilder, sql } from 'kysely';
import { notFound } from '#core/errors.ts';
import { idSchema, type Page } from '#core/schemas.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import type { Tables } from '#platform/database/database.ts';
import { paginate } from '#platform/database/queries.ts';
import type { Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { findEvents } from '#scheduling/events/server/read-events.ts';
import { maySee } from '#storefront/classes/server/list-classes.ts';
import type { PublicReviewQuery, PublicReviews, Review, ReviewQuery } from '../schemas.ts';

export const reviewSubject: Subject = {
  name: 'review',
  message: 'REVIEWS',
  audience: 'company.view',
};

const isKeptPrivate = sql<boolean>`(
  exists (select from events where events.id = reviews.event_id and not show_comments) or
  exists (select from booking_periods where booking_periods.id = any(reviews.period_ids) and not show_comments))`;

export function readReview(scope: Scope, id: string): Promise<Review> {
  return selectReviews(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

export function listReviews(
  scope: Scope,
  { status, ...paging }: ReviewQuery,
): Promise<Page<Review>> {
  const all = selectReviews(scope).orderBy('position', 'desc');
  return paginate(status ? all.where('status', '=', status) : all, paging);
}

/** The company's reviews go by `showRanking`, and an event's own by its `showComments`. */
export async function listPublicReviews(
  scope: Scope,
  { event, page }: PublicReviewQuery,
): Promise<PublicReviews> {
  const eventId = idSchema.safeParse(event).data;
  if (event ? !eventId : !(await readCompany(scope)).showRanking)
    return { data: [], totalCount: 0, average: null };
  // A review names its event, so it is no more visible than the event.
  const unseenIds = (await findEvents(scope)).data
    .filter((one) => !maySee(scope, one) || (one.hidden && one.id !== eventId))
    .map(({ id }) => id);
  const published = selectReviews(scope)
    .where('status', '=', 'published')
    .where(isKeptPrivate, '=', false)
    .where(sql<boolean>`not coalesce(event_id = any(${unseenIds}), false)`);
  const shown = eventId ? published.where('eventId', '=', eventId) : published;
  const { average } = await shown
    .clearSelect()
    .select(sql<number | null>`round(avg(rating), 1)::float8`.as('average'))
    .executeTakeFirstOrThrow();
  return {
    ...(await paginate(shown.orderBy('position', 'desc'), { page, rowsPerPage: 10 })),
    average,
  };
}

export function selectReviews(scope: Scope): SelectQueryBuilder<Tables, 'reviews', Review> {
  return scope.db
    .selectFrom('reviews')
    .select([
      'id',
      'subject',
      'rating',
      'comment',
      'authorName',
      'reply',
      'status',
      'createdAt',
      'updatedAt',
    ])
    .select([
      isKeptPrivate.as('isKeptPrivate'),
      sql<string | null>`(select name from customers where id = coalesce(
        (select customer_id from appointments where appointments.id = reviews.appointment_id),
        (select customer_id from participants where participants.id = reviews.participant_id)))`.as(
        'customerName',
      ),
    ]);
}
