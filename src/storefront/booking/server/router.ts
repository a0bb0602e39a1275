import { cancellationSchema } from '#scheduling/appointments/schemas.ts';
import {
  bookedVisitSchema,
  byTokenSchema,
  offerQuerySchema,
  onlineBookingSchema,
  publicCompanySchema,
  slotQuerySchema,
  slotsSchema,
  visitSchema,
} from '../schemas.ts';
import { bookOnline } from './book-online.ts';
import { cancelVisit, readVisit } from './manage-visit.ts';
import { publicOperation } from './public-operation.ts';
import { listSlots, readPublicCompany } from './read-offer.ts';

const reading = { hits: 300, minutes: 1 };
const writing = { hits: 60, minutes: 10 };

export const bookingRouter = {
  company: publicOperation({
    method: 'GET',
    path: '/public/{slug}',
    summary: 'What a company offers',
    limit: reading,
    input: offerQuerySchema,
    output: publicCompanySchema,
    run: readPublicCompany,
  }),
  slots: publicOperation({
    method: 'GET',
    path: '/public/{slug}/slots',
    summary: 'Free start times',
    limit: reading,
    input: slotQuerySchema,
    output: slotsSchema,
    run: listSlots,
  }),
  book: publicOperation({
    method: 'POST',
    path: '/public/{slug}/bookings',
    status: 201,
    summary: 'Book as a guest',
    limit: writing,
    idempotent: true,
    input: onlineBookingSchema,
    output: bookedVisitSchema,
    run: bookOnline,
  }),
  visit: publicOperation({
    method: 'GET',
    path: '/public/{slug}/bookings/{token}',
    summary: 'Read a booking by the last part of its manageUrl',
    limit: reading,
    input: byTokenSchema,
    output: visitSchema,
    run: readVisit,
  }),
  cancel: publicOperation({
    method: 'POST',
    path: '/public/{slug}/bookings/{token}/cancel',
    summary: 'Cancel a booking before the deadline',
    limit: writing,
    input: byTokenSchema.extend({ reason: cancellationSchema.shape.reason }),
    output: visitSchema,
    run: cancelVisit,
  }),
};
