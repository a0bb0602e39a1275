import { notFound } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { announce } from '#platform/realtime/announcements.ts';
import { type NoticePage, noticeValuesSchema } from '../schemas.ts';
import { noticeSubject } from './notify.ts';

/** Newest first. They are few enough to come whole. */
export async function listNotices(scope: StaffScope): Promise<NoticePage> {
  const rows = await scope.db
    .selectFrom('notices')
    .select(['id', 'message', 'values', 'link', 'toast', 'action', 'createdAt', 'readAt'])
    .where('employeeId', '=', scope.actor.id)
    .orderBy('position', 'desc')
    .execute();
  return {
    data: rows.map(({ readAt, values, ...row }) => ({
      ...row,
      values: noticeValuesSchema.parse(values),
      isRead: readAt !== null,
    })),
    totalCount: rows.length,
    unreadCount: rows.filter(({ readAt }) => readAt === null).length,
  };
}

/** One of her own, or without `id` all of them. */
export async function markRead(scope: StaffScope, id?: string): Promise<Done> {
  const own = scope.db
    .updateTable('notices')
    .set((eb) => ({ readAt: eb.fn.coalesce('readAt', eb.val(scope.now.toISOString())) }))
    .where('employeeId', '=', scope.actor.id)
    .returning('id');
  const rows = await (id ? own.where('id', '=', id) : own.where('readAt', 'is', null)).execute();
  if (id && rows.length === 0) throw notFound();
  // Her other screens follow. Reading is not worth a line in the change record.
  await announce(scope, {
    message: { type: `${noticeSubject.message}_UPDATE`, ids: rows.map((row) => row.id) },
    recipientIds: [scope.actor.id],
  });
  return done;
}
