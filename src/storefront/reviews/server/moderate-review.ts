import { AppError } from '#core/errors.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Moderation, Review } from '../schemas.ts';
import { readReview, reviewSubject } from './read-reviews.ts';

/** Staff publish, hide and answer. The customer's words are never changed. */
export async function moderateReview(
  scope: Scope,
  { id, status, reply, updatedAt }: Moderation,
): Promise<Review> {
  await scope.db.selectFrom('reviews').select('id').where('id', '=', id).forUpdate().execute();
  const before = await readReview(scope, id);
  if (updatedAt !== undefined && updatedAt !== before.updatedAt) throw new AppError('STALE_RECORD');
  await scope.db
    .updateTable('reviews')
    .set({ status: status ?? before.status, reply })
    .where('id', '=', id)
    .execute();
  const after = await readReview(scope, id);
  await recordChange(scope, reviewSubject, { verb: 'moderated', id, before, after });
  return after;
}
