import { pageOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import { moderationSchema, reviewQuerySchema, reviewSchema } from '../schemas.ts';
import { moderateReview } from './moderate-review.ts';
import { listReviews } from './read-reviews.ts';

export const reviewsRouter = {
  list: operation({
    method: 'GET',
    path: '/reviews',
    summary: 'Customers’ reviews, the newest first',
    right: 'company.view',
    input: reviewQuerySchema,
    output: pageOf(reviewSchema),
    run: listReviews,
  }),
  moderate: operation({
    method: 'PATCH',
    path: '/reviews/{id}',
    summary: 'Publish, hide or answer a review',
    right: 'company.edit',
    input: moderationSchema,
    output: reviewSchema,
    run: moderateReview,
  }),
};
