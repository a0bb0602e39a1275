import { z } from 'zod';
import { byIdSchema, lineSchema, listQuerySchema, notesSchema, orBlank } from '#core/schemas.ts';
import { bySlugSchema, byTokenSchema } from '#storefront/booking/schemas.ts';

export const reviewStatuses = ['pending', 'published', 'hidden'] as const;

const textSchema = orBlank(notesSchema.max(2000));

const publicReviewSchema = z.object({
  id: z.string(),
  subject: z.string().describe('The services or the event.'),
  rating: z.int(),
  comment: z.string().nullable(),
  authorName: z.string().nullable().describe('What the writer chose to be called.'),
  reply: z.string().nullable(),
  createdAt: z.string(),
});

export const publicReviewQuerySchema = bySlugSchema.extend({
  event: z.string().max(200).optional().describe('An event’s id, for its reviews alone.'),
  page: listQuerySchema.shape.page,
});
export type PublicReviewQuery = z.infer<typeof publicReviewQuerySchema>;

export const publicReviewsSchema = z.object({
  data: z.array(publicReviewSchema),
  totalCount: z.int(),
  average: z.number().nullable(),
});
export type PublicReviews = z.infer<typeof publicReviewsSchema>;

export const ownReviewQuerySchema = byTokenSchema.extend({
  of: z.enum(['visit', 'seat']).default('visit'),
});
export type OwnReviewQuery = z.infer<typeof ownReviewQuerySchema>;

export const newReviewSchema = ownReviewQuerySchema.extend({
  rating: z.int().min(1).max(5),
  comment: textSchema.default(null),
  authorName: orBlank(lineSchema.max(60)).default(null),
});
export type NewReview = z.infer<typeof newReviewSchema>;

export const ownReviewSchema = z.object({
  subject: z.string(),
  review: publicReviewSchema.nullable(),
});
export type OwnReview = z.infer<typeof ownReviewSchema>;

export const reviewSchema = publicReviewSchema.extend({
  status: z.enum(reviewStatuses),
  customerName: z.string().nullable(),
  isKeptPrivate: z.boolean().describe('Its event or booking period does not show reviews.'),
  updatedAt: z.string(),
});
export type Review = z.infer<typeof reviewSchema>;

export const reviewQuerySchema = listQuerySchema
  .pick({ page: true, rowsPerPage: true })
  .extend({ status: z.enum(reviewStatuses).optional() });
export type ReviewQuery = z.infer<typeof reviewQuerySchema>;

export const moderationSchema = byIdSchema.extend({
  status: z.enum(reviewStatuses).optional(),
  reply: textSchema.optional(),
  updatedAt: z
    .string()
    .max(40)
    .optional()
    .describe('As it was read. A review that has been rewritten since is refused.'),
});
export type Moderation = z.infer<typeof moderationSchema>;
