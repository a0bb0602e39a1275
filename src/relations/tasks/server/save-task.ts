import { AppError } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { requireAssignee } from '#organisation/employees/server/require-assignee.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import { createdNow, type StaffScope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { notify } from '#relations/notices/server/notify.ts';
import type { NewTask, Task, TaskChanges } from '../schemas.ts';
import { readSavedTask, readTask } from './read-tasks.ts';

const taskSubject: Subject = { name: 'task', message: 'TASKS', audience: 'signedIn' };

export async function createTask(scope: StaffScope, input: NewTask): Promise<Task> {
  const { status, assigneeId = scope.actor.id, ...columns } = input;
  await requireAssignee(scope, assigneeId);
  const { id } = await scope.db
    .insertInto('tasks')
    .values({
      ...columns,
      assigneeId,
      creatorId: scope.actor.id,
      completedAt: status === 'completed' ? scope.now.toISOString() : null,
      searchText: searchTextOf(input.title, input.description),
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  const after = await readSavedTask(scope, id);
  await recordChange(scope, taskSubject, {
    verb: 'created',
    id,
    after,
    recipientIds: partiesOf(after),
  });
  await tell(scope, assigneeId, 'assigned', after);
  return after;
}

export async function updateTask(scope: StaffScope, changes: TaskChanges): Promise<Task> {
  const before = await lockTask(scope, changes.id);
  const {
    id,
    expected,
    status = before.status,
    assigneeId = before.assigneeId,
    ...columns
  } = changes;
  const { title = before.title, description = before.description } = columns;
  refuseStale(before, expected);
  const isHandedOn = assigneeId !== before.assigneeId;
  if (isHandedOn) await requireAssignee(scope, assigneeId);
  const now = scope.now.toISOString();
  await scope.db
    .updateTable('tasks')
    .set({
      ...columns,
      assigneeId,
      completedAt: status === 'completed' ? (before.completedAt ?? now) : null,
      searchText: searchTextOf(title, description),
      updatedAt: now,
    })
    .where('id', '=', id)
    .execute();

  const after = await readSavedTask(scope, id);
  await recordChange(scope, taskSubject, {
    verb: 'updated',
    id,
    before,
    after,
    recipientIds: [...partiesOf(before), assigneeId],
  });
  if (isHandedOn) await tell(scope, assigneeId, 'assigned', after);
  else if (status === 'pending' && before.status === 'completed')
    await tell(scope, assigneeId, 'reopened', after);
  if (status === 'completed' && before.status === 'pending')
    await tell(scope, after.creatorId, 'completed', after);
  return after;
}

export async function deleteTask(scope: StaffScope, { id }: { id: string }): Promise<Done> {
  const before = await lockTask(scope, id);
  if (!scope.actor.isAdmin && before.creatorId !== scope.actor.id) throw new AppError('FORBIDDEN');
  await scope.db.deleteFrom('tasks').where('id', '=', id).execute();
  await recordChange(scope, taskSubject, {
    verb: 'deleted',
    id,
    before,
    recipientIds: partiesOf(before),
  });
  return done;
}

async function lockTask(scope: StaffScope, id: string): Promise<Task> {
  await scope.db.selectFrom('tasks').select('id').where('id', '=', id).forUpdate().execute();
  return readTask(scope, { id });
}

function partiesOf({ creatorId, assigneeId }: Task): string[] {
  return [creatorId, assigneeId];
}

async function tell(
  scope: StaffScope,
  employeeId: string,
  event: 'assigned' | 'completed' | 'reopened',
  task: Task,
): Promise<void> {
  const { name } = await scope.db
    .selectFrom('employees')
    .select('name')
    .where('id', '=', scope.actor.id)
    .executeTakeFirstOrThrow();
  await notify(scope, employeeId, {
    message: `tasks:notices.${event}`,
    values: { name, title: task.title },
    link: `/tasks?open=${task.id}`,
  });
}
