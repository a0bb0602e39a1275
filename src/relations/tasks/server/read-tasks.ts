import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { notFound } from '#core/errors.ts';
import type { Page } from '#core/schemas.ts';
import { addDays } from '#core/time/dates.ts';
import { todayAtBase } from '#organisation/locations/server/today.ts';
import type { Tables } from '#platform/database/database.ts';
import { alphabetical, matchesSearch, paginate } from '#platform/database/queries.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { type Colleague, priorities, type Task, type TaskQuery } from '../schemas.ts';

const upcomingDays = 7;

type Marks = Record<NonNullable<TaskQuery['only']>, RawBuilder<boolean>>;

/** Someone else's task is not found. */
export async function readTask(scope: StaffScope, { id }: { id: string }): Promise<Task> {
  return visible(scope, selectTasks(scope, await marksOf(scope)))
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
}

/** For whoever has just saved it, even if she has handed it on and no longer sees it. */
export async function readSavedTask(scope: StaffScope, id: string): Promise<Task> {
  return selectTasks(scope, await marksOf(scope))
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
}

export async function listTasks(scope: StaffScope, query: TaskQuery): Promise<Page<Task>> {
  const { whose, status, only, priority, dueDateFrom, dueDateTo } = query;
  const marks = await marksOf(scope);
  let tasks = visible(scope, selectTasks(scope, marks)).where(
    matchesSearch('searchText', query.searchText),
  );
  if (whose !== 'all')
    tasks = tasks.where(whose === 'assignedToMe' ? 'assigneeId' : 'creatorId', '=', scope.actor.id);
  if (status) tasks = tasks.where('completedAt', status === 'pending' ? 'is' : 'is not', null);
  if (only) tasks = tasks.where(marks[only]);
  if (priority) tasks = tasks.where('priority', '=', priority);
  if (dueDateFrom) tasks = tasks.where('dueDate', '>=', dueDateFrom);
  if (dueDateTo) tasks = tasks.where('dueDate', '<=', dueDateTo);

  const order = {
    priority: sql`array_position(${priorities}::text[], case when ${marks.urgent} then 'urgent' else priority end)`,
    title: alphabetical('title'),
    dueDate: 'dueDate',
    createdAt: 'createdAt',
  } as const;
  return paginate(
    tasks
      .orderBy(order[query.sortBy], (by) => by[query.sortOrder]().nullsLast())
      .orderBy('dueDate')
      .orderBy('createdAt')
      .orderBy('id'),
    query,
  );
}

export function findColleagues(scope: StaffScope): Promise<Colleague[]> {
  return scope.db
    .selectFrom('employees')
    .select(['id', 'name', 'active'])
    .where('archivedAt', 'is', null)
    .orderBy(alphabetical('name'))
    .execute();
}

type Selection = SelectQueryBuilder<Tables, 'tasks', Task>;

function selectTasks(scope: StaffScope, marks: Marks): Selection {
  const nameOf = (column: string): RawBuilder<string> =>
    sql`(select name from employees where employees.id = ${sql.ref(column)})`;
  return scope.db
    .selectFrom('tasks')
    .select(['id', 'title', 'description', 'priority', 'flagged', 'dueDate'])
    .select(['assigneeId', 'creatorId', 'createdAt', 'completedAt'])
    .select([
      nameOf('assigneeId').as('assigneeName'),
      nameOf('creatorId').as('creatorName'),
      sql<Task['status']>`case when completed_at is null then 'pending' else 'completed' end`.as(
        'status',
      ),
      marks.urgent.as('isUrgent'),
      marks.overdue.as('isOverdue'),
      marks.upcoming.as('isUpcoming'),
    ]);
}

function visible({ actor }: StaffScope, tasks: Selection): Selection {
  if (actor.isAdmin) return tasks;
  return tasks.where((eb) => eb('assigneeId', '=', actor.id).or('creatorId', '=', actor.id));
}

async function marksOf(scope: StaffScope): Promise<Marks> {
  const today = await todayAtBase(scope, scope.actor.id);
  const pendingAnd = (test: RawBuilder<unknown>): RawBuilder<boolean> =>
    sql`(completed_at is null and (${test}) is true)`;
  return {
    urgent: pendingAnd(sql`priority = 'urgent' or flagged`),
    overdue: pendingAnd(sql`due_date < ${today}`),
    upcoming: pendingAnd(sql`due_date between ${today} and ${addDays(today, upcomingDays)}`),
  };
}
