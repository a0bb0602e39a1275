import { expect, test } from 'vitest';
import { createClass } from '#test/support/events.ts';
import { createSalon, refusal, tuesday } from '#test/support/salon.ts';
import { newGuest, tokenOf } from '#test/support/storefront.ts';

test('a completed visit is reviewed, and is public only while published, shown and not rewritten', async () => {
  const salon = await createSalon();
  const { api, guest, slug, locationId } = salon;
  const period = await api.bookingPeriods.create({
    name: 'All',
    locationIds: [locationId],
    showComments: true,
  });
  await api.company.update({ showRanking: true });
  const visit = await salon.bookOnline(tuesday('10:00'));
  const write = (rating) =>
    guest.publicReviews.write({ slug, token: tokenOf(visit), rating, comment: 'Good' });
  const average = async () => (await guest.publicReviews.list({ slug })).average;
  expect((await refusal(write(4))).code).toBe('REVIEW_TOO_EARLY');
  salon.setNow(tuesday('11:00'));
  await api.appointments.complete(visit);
  await write(4);
  expect(await average()).toBeNull();

  const [{ id, updatedAt, customerName }] = (await api.reviews.list({ status: 'pending' })).data;
  expect(customerName).toBe('Gina Guest');
  await api.reviews.moderate({ id, updatedAt, status: 'published', reply: 'Thanks' });
  const shown = await guest.publicReviews.list({ slug });
  expect(shown).toMatchObject({
    average: 4,
    data: [{ comment: 'Good', reply: 'Thanks', authorName: null }],
  });
  expect(JSON.stringify(shown)).not.toContain('Gina');

  await api.company.update({ showRanking: false });
  expect(await average()).toBeNull();
  await api.company.update({ showRanking: true });
  await api.bookingPeriods.update({ id: period.id, showComments: false });
  expect(await average()).toBeNull();
  await api.bookingPeriods.update({ id: period.id, showComments: true });
  salon.setNow(tuesday('12:00'));
  await write(1);
  expect(await average()).toBeNull();
  expect((await refusal(api.reviews.moderate({ id, updatedAt, status: 'published' }))).code).toBe(
    'STALE_RECORD',
  );
});

test('an event’s reviews are public only with showComments, and to those who may see it', async () => {
  const { api, guest, slug, event, dates, setNow } = await createClass();
  const seat = await guest.classes.join({ slug, occurrenceId: dates[0].id, customer: newGuest() });
  setNow(tuesday('11:00'));
  const { review } = await guest.publicReviews.write({
    slug,
    token: tokenOf(seat),
    of: 'seat',
    rating: 5,
  });
  await api.reviews.moderate({ id: review.id, status: 'published' });
  const counts = [];
  for (const flags of [{ showComments: false }, { showComments: true }, { needLogin: true }]) {
    await api.events.update({ id: event.id, ...flags });
    counts.push((await guest.publicReviews.list({ slug, event: event.id })).totalCount);
  }
  expect(counts).toEqual([0, 1, 0]);
});
