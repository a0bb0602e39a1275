import { findServices } from '#catalogue/services/server/read-services.ts';
import { invalidField } from '#core/errors.ts';
import { epochMinute } from '#core/time/dates.ts';
import { dateInZone } from '#core/time/zones.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Appointment } from '#scheduling/appointments/schemas.ts';
import { bookAppointment } from '#scheduling/appointments/server/book-appointment.ts';
import { loadSteps } from '#scheduling/availability/server/load-steps.ts';
import { offerSlots } from '#scheduling/availability/server/offer-slots.ts';
import { bookSeries, startsOf } from '#scheduling/availability/server/series.ts';
import { lockTime } from '#scheduling/availability/server/spans.ts';
import type { BookedVisit, OnlineBooking } from '../schemas.ts';
import { admitBooker, refuseTooMany } from './admit-booker.ts';
import { askPayment } from './ask-payment.ts';
import { toVisit } from './manage-visit.ts';

type Booking = Parameters<typeof bookAppointment>[1];

export async function bookOnline(opened: Scope, request: OnlineBooking): Promise<BookedVisit> {
  const { scope, customerId, booker } = await admitBooker(opened, request.locationId, request);
  await refuseTooMany(scope, customerId);
  const booking = { ...request, customerId, booker };
  if (request.laterStarts?.length)
    return answerBooked(scope, await bookCourse(scope, booking, request.laterStarts));
  const preferredIds = request.recommended ? await whoseDayItSuits(scope, request) : [];
  return answerBooked(scope, [await bookAppointment(scope, { ...booking, preferredIds })]);
}

/** The answer to a booking: its first visit, and what has to be paid now. */
export async function answerBooked(
  scope: Scope,
  appointments: Appointment[],
): Promise<BookedVisit> {
  const [first] = appointments;
  if (!first) throw new Error('Nothing was booked.');
  const payment = await askPayment(scope, { appointmentIds: appointments.map(({ id }) => id) });
  return { ...(await toVisit(scope, first)), payment };
}

/** Customers book several dates at once only for a service that has that many occasions. */
async function bookCourse(
  scope: Scope,
  booking: Booking,
  laterStarts: string[],
): Promise<Appointment[]> {
  await lockTime(scope);
  const services = await findServices(
    scope,
    booking.items.map((item) => item.serviceId),
  );
  if (services.some(({ occasions }) => occasions === 1))
    throw invalidField('laterStarts', 'oneOccasion');
  const { timeZone } = await readLocation(scope, { id: booking.locationId });
  const starts = startsOf(timeZone, { starts: [booking.start, ...laterStarts] });
  const { data } = await bookSeries(scope, starts, (start, occasion) =>
    bookAppointment(scope, {
      ...booking,
      start,
      occasion: { ...occasion, totalOccasions: starts.length },
    }),
  );
  return data;
}

async function whoseDayItSuits(
  scope: Scope,
  { locationId, start, items }: OnlineBooking,
): Promise<string[]> {
  const location = await readLocation(scope, { id: locationId });
  const date = dateInZone(location.timeZone, start);
  const choices = await loadSteps(scope, location, items, 'items');
  const { recommended } = await offerSlots(scope, location, { from: date, to: date }, choices, {
    recommend: true,
  });
  return recommended.find((slot) => slot.start === epochMinute(start))?.employeeIds ?? [];
}
