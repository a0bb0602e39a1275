import { byIdSchema, doneSchema, pageOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import {
  activityChangesSchema,
  activityQuerySchema,
  activitySchema,
  completionSchema,
  followedUpSchema,
  followUpSchema,
  newActivitySchema,
  overdueQuerySchema,
} from '../schemas/activities.ts';
import { deletionSchema } from '../schemas/shared.ts';
import { deleteItem, restoreItem } from './deleted-items.ts';
import { listActivities, readActivity } from './read-activities.ts';
import { completeActivity, createActivity, followUp, updateActivity } from './save-activity.ts';

export const activitiesRouter = {
  list: operation({
    method: 'GET',
    path: '/activities',
    summary: 'List activities',
    right: 'crm.view',
    input: activityQuerySchema,
    output: pageOf(activitySchema),
    run: listActivities,
  }),
  get: operation({
    method: 'GET',
    path: '/activities/{id}',
    summary: 'Read an activity',
    right: 'crm.view',
    input: byIdSchema,
    output: activitySchema,
    run: readActivity,
  }),
  create: operation({
    method: 'POST',
    path: '/activities',
    status: 201,
    summary: 'Add an activity',
    right: 'crm.edit',
    input: newActivitySchema,
    output: activitySchema,
    run: createActivity,
  }),
  update: operation({
    method: 'PATCH',
    path: '/activities/{id}',
    summary: 'Change an activity',
    right: 'crm.edit',
    input: activityChangesSchema,
    output: activitySchema,
    run: updateActivity,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/activities/{id}',
    summary: 'Move an activity to the deleted items',
    right: 'crm.create',
    input: deletionSchema,
    output: doneSchema,
    run: (scope, input) => deleteItem(scope, 'activity', input),
  }),
  restore: operation({
    method: 'POST',
    path: '/activities/{id}/restore',
    summary: 'Restore a deleted activity',
    right: 'crm.create',
    input: byIdSchema,
    output: doneSchema,
    run: (scope, input) => restoreItem(scope, 'activity', input),
  }),
  overdue: operation({
    method: 'GET',
    path: '/activities/overdue',
    summary: 'Unfinished activities past their due date, the oldest first',
    right: 'crm.view',
    input: overdueQuerySchema,
    output: pageOf(activitySchema),
    run: (scope, query) =>
      listActivities(scope, activityQuerySchema.parse({ ...query, only: 'overdue' })),
  }),
  complete: operation({
    method: 'POST',
    path: '/activities/{id}/complete',
    summary: 'Complete an activity, with its outcome',
    right: 'crm.edit',
    input: completionSchema,
    output: activitySchema,
    run: completeActivity,
  }),
  followUp: operation({
    method: 'POST',
    path: '/activities/{id}/follow-up',
    summary: 'Plan the follow-up of an activity',
    right: 'crm.edit',
    input: followUpSchema,
    output: followedUpSchema,
    run: followUp,
  }),
};
