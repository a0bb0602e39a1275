import { startSession } from '#storefront/account/server/sign-in.ts';
import { offerFreedTimes } from '#storefront/waiting/server/jobs.ts';
import { tuesday } from './salon.ts';
import { newEmail } from './samples.ts';

export const tokenOf = ({ manageUrl }) => manageUrl.split('/').at(-1);
export const newGuest = (name = 'Gina Guest') => ({ name, email: newEmail() });

/** The API as a customer who has signed in on the public page. */
export async function signInCustomer(salon, { id, email } = salon.customer, request = {}) {
  const customerToken = await salon.inScope((scope) => startSession(scope, id, email));
  return salon.client({ ...request, customerToken });
}

/** A seat, a review, and a waiting-list entry. Its `api` is both the owner and the customer. */
export async function furnishStorefront(salon, { locationId, serviceId, occurrenceId, token }) {
  const { slug, guest } = salon;
  const seat = await guest.classes.join({ slug, occurrenceId, customer: newGuest() });
  const review = await salon.inScope(({ db, now }) =>
    db
      .insertInto('reviews')
      .values({
        appointmentId: token.slice(0, 36),
        subject: 'Haircut',
        rating: 5,
        createdAt: now,
        updatedAt: now,
      })
      .returning('id')
      .executeTakeFirst(),
  );
  const entry = await guest.waiting.join({ slug, locationId, serviceId, customer: newGuest() });
  salon.api = await signInCustomer(salon, salon.customer, { token: salon.token });
  return { seatToken: tokenOf(seat), entryToken: tokenOf(entry), reviewId: review.id };
}

const customer = newGuest();
const ofEntry = ({ entryToken }) => ({ token: entryToken });
const ofSeat = ({ seatToken }) => ({ token: seatToken });

export const storefrontInputs = {
  'account.invoice': ({ invoiceId }) => ({ id: invoiceId }),
  'booking.moves': ({ token }) => ({ token, from: '2027-03-02', to: '2027-03-02' }),
  'booking.move': ({ token }) => ({ token, start: tuesday('14:00') }),
  'classes.join': ({ occurrenceId }) => ({ occurrenceId, customer }),
  'classes.seat': ofSeat,
  'classes.leave': ofSeat,
  'publicReviews.own': ({ token }) => ({ token }),
  'publicReviews.write': ({ seatToken }) => ({ token: seatToken, of: 'seat', rating: 5 }),
  'reviews.moderate': ({ reviewId }) => ({ id: reviewId, status: 'hidden' }),
  'waiting.join': ({ locationId, serviceId, employeeId }) => ({
    locationId,
    serviceId,
    employeeId,
    customer,
  }),
  'waiting.entry': ofEntry,
  'waiting.accept': ({ entryToken }) => ({ token: entryToken, start: tuesday('14:00') }),
  'waiting.decline': ofEntry,
  'waiting.leave': ofEntry,
};

export const offerTimes = ({ runtime, companyId }) => offerFreedTimes(runtime, companyId);
