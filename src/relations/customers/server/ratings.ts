import { type SelectQueryBuilder, sql } from 'kysely';
import type { Tables } from '#platform/database/database.ts';
import { insertMany } from '#platform/database/insert-many.ts';
import { isAnyOf, paginate } from '#platform/database/queries.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { NewRating, Rating, RatingQuery, Ratings } from '../schemas.ts';

const ratingSubject: Subject = {
  name: 'customerRating',
  message: 'CUSTOMER_RATINGS',
  audience: 'customers.view',
};

/** Newest first, with the statistics of them all. */
export async function listRatings(scope: Scope, query: RatingQuery): Promise<Ratings> {
  await requireLive(scope, 'customers', [query.id], 'id');
  const page = await paginate(
    selectRatings(scope).where('customerId', '=', query.id).orderBy('position', 'desc'),
    query,
  );
  const groups = await scope.db
    .selectFrom('customerRatings')
    .select(['stars', sql<number>`count(*)`.as('count')])
    .where('customerId', '=', query.id)
    .groupBy('stars')
    .execute();
  const total = groups.reduce((sum, { stars, count }) => sum + stars * count, 0);
  return {
    ...page,
    average: page.totalCount > 0 ? Math.round((total / page.totalCount) * 10) / 10 : null,
    counts: [1, 2, 3, 4, 5].map(
      (stars) => groups.find((group) => group.stars === stars)?.count ?? 0,
    ),
  };
}

export async function addRating(
  scope: Scope,
  { id: customerId, stars, comment }: NewRating,
): Promise<Rating> {
  await requireLive(scope, 'customers', [customerId], 'id');
  const { id } = await scope.db
    .insertInto('customerRatings')
    .values({
      customerId,
      stars,
      comment,
      ratedById: scope.actor.id,
      createdAt: scope.now.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const after = await selectRatings(scope).where('id', '=', id).executeTakeFirstOrThrow();
  await recordChange(scope, ratingSubject, { verb: 'created', id, after, customerId });
  return after;
}

function selectRatings(scope: Scope): SelectQueryBuilder<Tables, 'customerRatings', Rating> {
  return scope.db
    .selectFrom('customerRatings')
    .select(['id', 'stars', 'comment', 'createdAt'])
    .select((eb) => [
      sql<boolean>`appointment_id is not null`.as('automatic'),
      eb
        .selectFrom('employees')
        .select('name')
        .whereRef('employees.id', '=', 'ratedById')
        .as('ratedByName'),
    ]);
}

/** Replaces the automatic rating of a visit. With no customer or no stars it has none. */
export async function setVisitRating(
  scope: Scope,
  appointmentId: string,
  customerId: string | null,
  stars: number | null,
): Promise<void> {
  const removed = await scope.db
    .deleteFrom('customerRatings')
    .where('appointmentId', '=', appointmentId)
    .returning(['id', 'customerId', 'stars'])
    .executeTakeFirst();
  if (removed)
    await recordChange(scope, ratingSubject, { verb: 'deleted', ...removed, before: removed });
  if (!customerId || !stars) return;
  const added = await scope.db
    .insertInto('customerRatings')
    .values({ customerId, stars, appointmentId, createdAt: scope.now.toISOString() })
    .returning(['id', 'customerId', 'stars'])
    .executeTakeFirstOrThrow();
  await recordChange(scope, ratingSubject, { verb: 'created', ...added, after: added });
}

/** The automatic ratings of many visits that are carried over. */
export function addVisitRatings(
  scope: Scope,
  ratings: ReadonlyArray<{
    appointmentId: string;
    customerId: string;
    stars: number;
    createdAt: string;
  }>,
): Promise<void> {
  return insertMany(scope.db, 'customerRatings', ratings);
}

export async function dropVisitRatings(
  scope: Scope,
  appointmentIds: readonly string[],
): Promise<void> {
  await scope.db
    .deleteFrom('customerRatings')
    .where(isAnyOf('appointmentId', appointmentIds))
    .execute();
}
