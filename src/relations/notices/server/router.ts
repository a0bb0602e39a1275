import { byIdSchema, doneSchema } from '#core/schemas.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import { noticePageSchema } from '../schemas.ts';
import { listNotices, markRead } from './own-notices.ts';

export const noticesRouter = {
  list: operation({
    method: 'GET',
    path: '/notices',
    summary: 'List your own notifications, newest first',
    right: 'signedIn',
    input: noInput,
    output: noticePageSchema,
    run: listNotices,
  }),
  markRead: operation({
    method: 'POST',
    path: '/notices/{id}/read',
    whileExpired: true,
    summary: 'Mark one of your notifications as read',
    right: 'signedIn',
    input: byIdSchema,
    output: doneSchema,
    run: (scope, { id }) => markRead(scope, id),
  }),
  markAllRead: operation({
    method: 'POST',
    path: '/notices/read',
    whileExpired: true,
    summary: 'Mark all your notifications as read',
    right: 'signedIn',
    input: noInput,
    output: doneSchema,
    run: (scope) => markRead(scope),
  }),
};
