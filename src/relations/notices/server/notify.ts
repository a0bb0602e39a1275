import type { MessageKey, Namespaces } from '#core/translation.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import { isSelf, type Scope } from '#platform/operations/scope.ts';
import { keptNotices, type Notice } from '../schemas.ts';

export const noticeSubject: Subject = { name: 'notice', message: 'NOTICES', audience: 'signedIn' };

/** Any message under `notices` in an area's messages. */
type NoticeKey = {
  [Area in keyof Namespaces]: Namespaces[Area] extends { notices: infer Messages }
    ? `${Area}:notices.${MessageKey<Messages>}`
    : never;
}[keyof Namespaces];

type NewNotice = {
  message: NoticeKey;
  values?: Notice['values'];
  link: `/${string}`;
  toast?: Notice['toast'];
  /** The label of a button in the toast, which follows the link. */
  action?: NoticeKey;
};

/** Puts a notice in an employee's list, with a toast if she is online. Nobody is told of her own doing. */
export async function notify(
  scope: Scope,
  employeeId: string,
  { message, values = {}, link, toast, action }: NewNotice,
): Promise<void> {
  if (isSelf(scope.actor, employeeId)) return;
  const { db } = scope;
  const { id } = await db
    .insertInto('notices')
    .values({
      employeeId,
      message,
      link,
      toast,
      action,
      values: JSON.stringify(values),
      createdAt: scope.now.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const surplus = db
    .selectFrom('notices')
    .select('id')
    .where('employeeId', '=', employeeId)
    .orderBy('position', 'desc')
    .offset(keptNotices);
  await db.deleteFrom('notices').where('id', 'in', surplus).execute();
  await recordChange(scope, noticeSubject, { verb: 'created', id, recipientIds: [employeeId] });
}
