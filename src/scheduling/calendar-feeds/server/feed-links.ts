import { apiPrefix } from '#platform/http/api-route.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import { requireRight, type Scope, type StaffScope } from '#platform/operations/scope.ts';
import { hashToken, randomToken } from '#platform/secrets.ts';
import type { FeedState } from '../schemas.ts';

const subject: Subject = { name: 'calendarFeed', message: 'CALENDAR_FEEDS', audience: 'signedIn' };

export async function readFeedState(scope: StaffScope): Promise<FeedState> {
  const feed = await scope.db
    .selectFrom('calendarFeeds')
    .select('createdAt')
    .where('employeeId', '=', scope.actor.id)
    .executeTakeFirst();
  return feed ?? { createdAt: null };
}

/** An earlier link stops working. */
export async function createFeedLink(scope: StaffScope): Promise<{ url: string }> {
  requireRight(scope.actor, 'calendar.view');
  const { id } = scope.actor;
  const token = randomToken();
  const link = { tokenHash: hashToken(token), createdAt: scope.now.toISOString() };
  await scope.db
    .insertInto('calendarFeeds')
    .values({ ...link, employeeId: id })
    .onConflict((conflict) => conflict.columns(['companyId', 'employeeId']).doUpdateSet(link))
    .execute();
  await recordChange(scope, subject, { verb: 'created', id, recipientIds: [id] });
  return {
    url: `${scope.settings.publicUrl}${apiPrefix}/calendar-feeds/${scope.companyId}/${token}/calendar.ics`,
  };
}

export async function revokeFeed(
  scope: Scope,
  { employeeId: id }: { employeeId: string },
): Promise<void> {
  const removed = await scope.db
    .deleteFrom('calendarFeeds')
    .where('employeeId', '=', id)
    .returning('employeeId')
    .executeTakeFirst();
  if (removed) await recordChange(scope, subject, { verb: 'deleted', id, recipientIds: [id] });
}
