import { z } from 'zod';
import { done, doneSchema } from '#core/schemas.ts';
import { noInput, openOperation, operation } from '#platform/operations/operation.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import { feedAddressSchema, feedLinkSchema, feedStateSchema } from '../schemas.ts';
import { createFeedLink, readFeedState, revokeFeed } from './feed-links.ts';
import { writeFeed } from './write-feed.ts';

export const calendarFeedsRouter = {
  get: operation({
    method: 'GET',
    path: '/profile/calendar-feed',
    summary: 'Whether your calendar feed is on',
    right: 'signedIn',
    input: noInput,
    output: feedStateSchema,
    run: readFeedState,
  }),
  create: operation({
    method: 'POST',
    path: '/profile/calendar-feed',
    status: 201,
    summary: 'Make a link to your calendar feed, in place of any earlier one. Needs calendar.view',
    right: 'signedIn',
    input: noInput,
    output: feedLinkSchema,
    run: createFeedLink,
  }),
  revoke: operation({
    method: 'DELETE',
    path: '/profile/calendar-feed',
    whileExpired: true,
    summary: 'Turn your calendar feed off',
    right: 'signedIn',
    input: noInput,
    output: doneSchema,
    run: (scope) => revokeFeed(scope, { employeeId: scope.actor.id }).then(() => done),
  }),
  read: openOperation({
    method: 'GET',
    path: '/calendar-feeds/{companyId}/{token}/calendar.ics',
    summary: 'An employee’s calendar as iCalendar',
    // A calendar service fetches many people's feeds from one address.
    limit: { hits: 600, minutes: 10 },
    input: feedAddressSchema,
    output: z.file(),
    run: async ({ runtime }, { companyId, token }) =>
      new File(
        [await inCompany(runtime, companyId, system, (scope) => writeFeed(scope, token))],
        'calendar.ics',
        { type: 'text/calendar; charset=utf-8' },
      ),
  }),
};
