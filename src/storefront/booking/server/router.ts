import { cancellationSchema } from '#scheduling/appointments/schemas.ts';
import {
  bookedVisitSchema,
  byTokenSchema,
  moveQuerySchema,
  newStartSchema,
  offerQuerySchema,
  onlineBookingSchema,
  publicCompanySchema,
  slotQuerySchema,
  slotsSchema,
  visitSchema,
} from '../schemas.ts';
import { bookOnline } from './book-online.ts';
import { reading, writing } from './limits.ts';
import { listSlots } from './list-slots.ts';
import { cancelVisit, readVisit } from './manage-visit.ts';
import { listMoves, moveVisit } from './move-visit.ts';
import { publicOperation } from './public-operation.ts';
import { readPublicCompany } from './read-offer.ts';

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
    summary: 'Book, as a guest or signed in',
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
  moves: publicOperation({
    method: 'GET',
    path: '/public/{slug}/bookings/{token}/slots',
    summary: 'The times to which a booking can move',
    limit: reading,
    input: moveQuerySchema,
    output: slotsSchema,
    run: listMoves,
  }),
  move: publicOperation({
    method: 'POST',
    path: '/public/{slug}/bookings/{token}/move',
    summary: 'Move a booking before the deadline',
    limit: writing,
    input: newStartSchema,
    output: visitSchema,
    run: moveVisit,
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
