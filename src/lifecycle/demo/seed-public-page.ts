import { updateCompany } from '#organisation/company/server/update-company.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { manageUrlOf } from '#scheduling/appointments/server/manage-link.ts';
import { updatePageSettings } from '#storefront/page-settings/server/page-settings.ts';
import { moderateReview } from '#storefront/reviews/server/moderate-review.ts';
import { writeReview } from '#storefront/reviews/server/own-review.ts';

/** The last two are left for the owner to read. */
const reviews = [
  {
    rating: 5,
    authorName: 'A regular',
    comment: 'On time, unhurried, and exactly what I asked for.',
  },
  {
    rating: 4,
    authorName: null,
    comment: 'Lovely result. Parking took a while.',
    reply: 'Thank you! The garage next door is free for an hour.',
  },
  {
    rating: 5,
    authorName: 'A neighbour',
    comment: 'I got a cancelled slot from the waiting list the same day.',
  },
  { rating: 5, authorName: 'First visit', comment: 'Good advice on care at home.' },
  { rating: 3, authorName: null, comment: 'Fine, but I had to wait a quarter of an hour.' },
];

/** The booking page's texts, and reviews of the latest visits. */
export async function seedPublicPage(scope: StaffScope): Promise<void> {
  const company = await updateCompany(scope, { showRanking: true });
  await updatePageSettings(scope, {
    headline: 'Hair, nails and skin in Budapest',
    confirmation: 'Please come five minutes early.',
    terms: 'Sample terms: please cancel in time, so that someone else can have your place.',
    privacy: 'Sample notice: we keep your name and contact details to manage your bookings.',
  });
  const visits = await scope.db
    .selectFrom('appointments')
    .select(['id', 'linkVersion'])
    .where('status', '=', 'completed')
    .where('customerId', 'is not', null)
    .orderBy('startsAt', 'desc')
    .limit(reviews.length)
    .execute();
  for (const [index, { reply, ...written }] of reviews.entries()) {
    const visit = visits[index];
    if (!visit) return;
    const token = manageUrlOf(scope, company, visit).replace(/.*\//, '');
    const { review } = await writeReview(scope, {
      slug: company.slug,
      token,
      of: 'visit',
      ...written,
    });
    if (review && index < reviews.length - 2)
      await moderateReview(scope, { id: review.id, status: 'published', reply });
  }
}
