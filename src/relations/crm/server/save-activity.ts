import type { Updateable } from 'kysely';
import { withDefined } from '#core/collections.ts';
import { AppError, invalidField } from '#core/errors.ts';
import { requireAssignee } from '#organisation/employees/server/require-assignee.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import type { Tables } from '#platform/database/database.ts';
import { searchTextOf } from '#platform/database/queries.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { blankActivity } from '../rules/blank.ts';
import { finishedStatuses } from '../rules/states.ts';
import type {
  Activity,
  ActivityChanges,
  ActivityFields,
  Completion,
  FollowedUp,
  FollowUp,
  NewActivity,
} from '../schemas/activities.ts';
import { readActivity } from './read-activities.ts';
import { lockLead, storeLead } from './save-lead.ts';
import {
  customerBehind,
  employeeIdOf,
  lockRecord,
  requireEntity,
  subjectOf,
  tellAssignee,
} from './shared.ts';

type Columns = Updateable<Tables['activities']>;

const contactTypes: ReadonlyArray<Activity['type']> = ['call', 'email', 'meeting', 'follow_up'];

export async function createActivity(scope: Scope, input: NewActivity): Promise<Activity> {
  // A note asks for nothing to be done.
  const usual = {
    assigneeId: employeeIdOf(scope),
    status: input.type === 'note' ? 'completed' : 'pending',
  } as const;
  const columns = await columnsOf(
    scope,
    { ...blankActivity, completedAt: null },
    withDefined<Partial<ActivityFields>>(usual, input),
  );
  const { id } = await scope.db
    .insertInto('activities')
    .values({ ...columns, subject: input.subject, ...createdNow(scope) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return finish(scope, id, 'created');
}

export async function updateActivity(
  scope: Scope,
  { id, expected, ...fields }: ActivityChanges,
): Promise<Activity> {
  const before = await lockActivity(scope, id);
  refuseStale(before, expected);
  return store(scope, before, await columnsOf(scope, before, fields), 'updated');
}

export async function completeActivity(
  scope: Scope,
  { id, followUpDate, ...fields }: Completion,
): Promise<Activity> {
  const before = await lockActivity(scope, id);
  if (before.status === 'completed' || before.status === 'cancelled')
    throw new AppError('ACTIVITY_CLOSED', { reason: before.status });
  const after = await store(
    scope,
    before,
    await columnsOf(scope, before, { ...fields, status: 'completed' }),
    'completed',
  );
  return followUpDate
    ? (await followUp(scope, { id, followUpDate, newActivity: {} })).activity
    : after;
}

/** The day also becomes the follow-up date of an active lead that the activity is about. */
export async function followUp(
  scope: Scope,
  { id, followUpDate, followUpNotes = null, newActivity }: FollowUp,
): Promise<FollowedUp> {
  const before = await lockActivity(scope, id);
  if (followUpDate < (await todayAt(scope))) throw invalidField('followUpDate', 'pastDate');
  const activity = await store(scope, before, { followUpDate, followUpNotes }, 'updated');
  const { subject, priority, assigneeId, entityType, entityId, tags } = before;
  if (entityType === 'lead' && entityId) {
    const lead = await lockLead(scope, entityId);
    if (!finishedStatuses.includes(lead.status))
      await storeLead(scope, lead, { nextFollowUpDate: followUpDate }, 'updated');
  }
  if (!newActivity) return { activity, newActivity: null };
  const usual: NewActivity = {
    subject,
    priority,
    assigneeId,
    entityType,
    entityId,
    tags,
    type: 'follow_up',
    dueDate: followUpDate,
    description: followUpNotes,
  };
  return { activity, newActivity: await createActivity(scope, withDefined(usual, newActivity)) };
}

async function lockActivity(scope: Scope, id: string): Promise<Activity> {
  await lockRecord(scope, 'activity', id);
  return readActivity(scope, { id });
}

async function store(
  scope: Scope,
  before: Activity,
  columns: Columns,
  verb: string,
): Promise<Activity> {
  await scope.db
    .updateTable('activities')
    .set({ ...columns, updatedAt: scope.now.toISOString() })
    .where('id', '=', before.id)
    .execute();
  return finish(scope, before.id, verb, before);
}

async function finish(
  scope: Scope,
  id: string,
  verb: string,
  before?: Activity,
): Promise<Activity> {
  const after = await readActivity(scope, { id });
  const { entityType, entityId } = after;
  const customerId =
    entityType && entityId && (await customerBehind(scope, { entityType, entityId }));
  await recordChange(scope, subjectOf('activity'), { verb, id, before, after, customerId });
  await tellAssignee(scope, 'activity', { ...after, name: after.subject }, before?.assigneeId);
  const isJustDone = after.status === 'completed' && before?.status !== 'completed';
  if (isJustDone && entityType === 'lead' && entityId && contactTypes.includes(after.type))
    await noteContact(scope, entityId, after.dueDate);
  return after;
}

/** A new lead has now been contacted, and a follow-up that was due has been made. */
async function noteContact(scope: Scope, leadId: string, dueDate: string | null): Promise<void> {
  const lead = await lockLead(scope, leadId);
  const due = lead.nextFollowUpDate;
  const isMade = due !== null && (due === dueDate || due <= (await todayAt(scope)));
  await storeLead(
    scope,
    lead,
    {
      status: lead.status === 'new' ? 'contacted' : lead.status,
      nextFollowUpDate: isMade ? null : due,
    },
    'updated',
  );
}

async function columnsOf(
  scope: Scope,
  before: ActivityFields & Pick<Activity, 'completedAt'>,
  fields: Partial<ActivityFields>,
): Promise<Columns & { searchText: string }> {
  const { entityType: givenType, entityId: givenId, ...given } = fields;
  const { entityType, entityId, ...next } = withDefined(before, fields);
  if (entityId && !entityType && givenType !== null) throw invalidField('entityType', 'required');
  if (entityType && !entityId && givenId !== null) throw invalidField('entityId', 'required');
  if (entityType && entityId && (entityId !== before.entityId || entityType !== before.entityType))
    await requireEntity(scope, { entityType, entityId }, 'entityId');
  await requireAssignee(scope, fields.assigneeId, before.assigneeId);
  return {
    ...given,
    leadId: entityType === 'lead' ? entityId : null,
    opportunityId: entityType === 'opportunity' ? entityId : null,
    customerId: entityType === 'customer' ? entityId : null,
    completedAt:
      next.status === 'completed' ? (before.completedAt ?? scope.now.toISOString()) : null,
    searchText: searchTextOf(next.subject, next.description, next.outcome, ...next.tags),
  };
}
