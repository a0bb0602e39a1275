import { doneSchema } from '#core/schemas.ts';
import { bookedVisitSchema, byTokenSchema, newStartSchema } from '#storefront/booking/schemas.ts';
import { reading, writing } from '#storefront/booking/server/limits.ts';
import { publicOperation } from '#storefront/booking/server/public-operation.ts';
import { ownEntrySchema, wishSchema } from '../schemas.ts';
import {
  acceptOffer,
  declineOffer,
  joinWaitingList,
  leaveList,
  readOwnEntry,
} from './own-entry.ts';

export const waitingRouter = {
  join: publicOperation({
    method: 'POST',
    path: '/public/{slug}/waiting-list',
    summary: 'Join the waiting list',
    limit: writing,
    status: 201,
    idempotent: true,
    input: wishSchema,
    output: ownEntrySchema,
    run: joinWaitingList,
  }),
  entry: publicOperation({
    method: 'GET',
    path: '/public/{slug}/waiting-list/{token}',
    summary: 'Read an entry and its offer by the last part of its manageUrl',
    limit: reading,
    input: byTokenSchema,
    output: ownEntrySchema,
    run: readOwnEntry,
  }),
  accept: publicOperation({
    method: 'POST',
    path: '/public/{slug}/waiting-list/{token}/accept',
    summary: 'Book the time that is on offer',
    limit: writing,
    status: 201,
    idempotent: true,
    input: newStartSchema,
    output: bookedVisitSchema,
    run: acceptOffer,
  }),
  decline: publicOperation({
    method: 'POST',
    path: '/public/{slug}/waiting-list/{token}/decline',
    summary: 'Pass the offer on, and keep waiting',
    limit: writing,
    input: byTokenSchema,
    output: ownEntrySchema,
    run: declineOffer,
  }),
  leave: publicOperation({
    method: 'DELETE',
    path: '/public/{slug}/waiting-list/{token}',
    summary: 'Leave the waiting list',
    limit: writing,
    input: byTokenSchema,
    output: doneSchema,
    run: leaveList,
  }),
};
