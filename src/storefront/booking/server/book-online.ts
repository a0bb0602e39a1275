import { AppError } from '#core/errors.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { matchGuest } from '#relations/customers/server/match-guest.ts';
import { bookAppointment } from '#scheduling/appointments/server/book-appointment.ts';
import type { BookedVisit, OnlineBooking } from '../schemas.ts';
import { askPayment } from './ask-payment.ts';
import { guestAccess, refuseGuest } from './guest-access.ts';
import { toVisit } from './manage-visit.ts';

const mostOpenBookings = 10;

export async function bookOnline(scope: Scope, booking: OnlineBooking): Promise<BookedVisit> {
  const company = await readCompany(scope);
  await requireLive(scope, 'locations', [booking.locationId], 'locationId');
  refuseGuest(guestAccess(company, await readLocation(scope, { id: booking.locationId })));
  const customer = await matchGuest(scope, { ...booking.customer, language: booking.language });
  if (customer.status === 'blocked') throw new AppError('ONLINE_BOOKING_REFUSED');
  await refuseTooMany(scope, customer.id);

  const booker = {
    name: booking.customer.name,
    email: booking.customer.email,
    language: booking.language ?? customer.language ?? company.defaultLanguage,
  };
  const appointment = await bookAppointment(
    { ...scope, actor: { kind: 'customer', id: customer.id } },
    { ...booking, customerId: customer.id, booker },
  );
  const payment = await askPayment(scope, { appointmentIds: [appointment.id] });
  return { ...(await toVisit(scope, appointment)), payment };
}

/** `matchGuest` has locked this guest, so simultaneous bookings are counted one after another. */
async function refuseTooMany(scope: Scope, customerId: string): Promise<void> {
  const open = await scope.db
    .selectFrom('appointments')
    .select('id')
    .where('customerId', '=', customerId)
    .where('source', '=', 'online')
    .where('status', '=', 'active')
    .where('startsAt', '>', scope.now.toISOString())
    .limit(mostOpenBookings)
    .execute();
  if (open.length >= mostOpenBookings)
    throw new AppError('TOO_MANY_OPEN_BOOKINGS', { limit: mostOpenBookings });
}
