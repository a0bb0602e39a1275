import { reading, writing } from '#storefront/booking/server/limits.ts';
import { publicOperation } from '#storefront/booking/server/public-operation.ts';
import {
  newReviewSchema,
  ownReviewQuerySchema,
  ownReviewSchema,
  publicReviewQuerySchema,
  publicReviewsSchema,
} from '../schemas.ts';
import { readOwnReview, writeReview } from './own-review.ts';
import { listPublicReviews } from './read-reviews.ts';

export const publicReviewsRouter = {
  list: publicOperation({
    method: 'GET',
    path: '/public/{slug}/reviews',
    summary: 'Published reviews and their average',
    limit: reading,
    input: publicReviewQuerySchema,
    output: publicReviewsSchema,
    run: listPublicReviews,
  }),
  own: publicOperation({
    method: 'GET',
    path: '/public/{slug}/reviews/{token}',
    summary: 'The review of a visit or a seat, by its token',
    limit: reading,
    input: ownReviewQuerySchema,
    output: ownReviewSchema,
    run: readOwnReview,
  }),
  write: publicOperation({
    method: 'PUT',
    path: '/public/{slug}/reviews/{token}',
    summary: 'Write or change it. It then waits for moderation.',
    limit: writing,
    input: newReviewSchema,
    output: ownReviewSchema,
    run: writeReview,
  }),
};
