import { AppError, notFound, unknownReference } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { requireLive } from '#platform/operations/archive.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import { isSelf, type StaffScope } from '#platform/operations/scope.ts';
import type { Comment, NewComment } from '../schemas.ts';

const commentSubject: Subject = {
  name: 'customerComment',
  message: 'CUSTOMER_COMMENTS',
  audience: 'customers.view',
};

/** Oldest first. A reply to a private comment is as private as that comment. */
export async function listComments(
  scope: StaffScope,
  { id }: { id: string },
): Promise<{ data: Comment[] }> {
  await requireLive(scope, 'customers', [id], 'id');
  const all = await scope.db
    .selectFrom('customerComments as comment')
    .innerJoin('employees', 'employees.id', 'authorId')
    .select([
      'comment.id',
      'parentId',
      'text',
      'private',
      'authorId',
      'employees.name as authorName',
      'comment.createdAt',
    ])
    .where('customerId', '=', id)
    .orderBy('comment.position')
    .execute();
  const readable = all.filter(
    (comment) => !comment.private || scope.actor.isAdmin || isSelf(scope.actor, comment.authorId),
  );
  return {
    data: readable.filter(
      ({ parentId }) => parentId === null || readable.some((parent) => parent.id === parentId),
    ),
  };
}

export async function addComment(
  scope: StaffScope,
  { id: customerId, parentId, ...fields }: NewComment,
): Promise<Comment> {
  const parent = (await listComments(scope, { id: customerId })).data.find(
    ({ id }) => id === parentId,
  );
  if (parentId && !parent) throw unknownReference('parentId');
  const { id } = await scope.db
    .insertInto('customerComments')
    // Threads are one level deep: a reply to a reply joins the same thread.
    .values({
      ...fields,
      customerId,
      parentId: parent?.parentId ?? parentId,
      authorId: scope.actor.id,
      createdAt: scope.now.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const after = await readComment(scope, customerId, id);
  await recordChange(scope, commentSubject, {
    verb: 'created',
    id,
    customerId,
    ...audienceOf(after),
  });
  return after;
}

/** With its replies. Only its author or an Admin may. */
export async function deleteComment(
  scope: StaffScope,
  { id: customerId, commentId: id }: { id: string; commentId: string },
): Promise<Done> {
  const before = await readComment(scope, customerId, id);
  if (!isSelf(scope.actor, before.authorId) && !scope.actor.isAdmin)
    throw new AppError('FORBIDDEN');
  await scope.db.deleteFrom('customerComments').where('id', '=', id).execute();
  await recordChange(scope, commentSubject, {
    verb: 'deleted',
    id,
    customerId,
    ...audienceOf(before),
  });
  return done;
}

async function readComment(scope: StaffScope, customerId: string, id: string): Promise<Comment> {
  const comment = (await listComments(scope, { id: customerId })).data.find(
    (candidate) => candidate.id === id,
  );
  if (!comment) throw notFound();
  return comment;
}

function audienceOf(comment: Comment): { recipientIds?: string[] } {
  return comment.private ? { recipientIds: [comment.authorId] } : {};
}
