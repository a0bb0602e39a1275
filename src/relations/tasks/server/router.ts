import { allOf, byIdSchema, doneSchema, pageOf } from '#core/schemas.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import {
  colleagueSchema,
  newTaskSchema,
  taskChangesSchema,
  taskQuerySchema,
  taskSchema,
} from '../schemas.ts';
import { findColleagues, listTasks, readTask } from './read-tasks.ts';
import { createTask, deleteTask, updateTask } from './save-task.ts';

/** Everyone reaches the tasks that she created or was given, and an Admin all. */
export const tasksRouter = {
  list: operation({
    method: 'GET',
    path: '/tasks',
    summary: 'List tasks',
    right: 'signedIn',
    input: taskQuerySchema,
    output: pageOf(taskSchema),
    run: listTasks,
  }),
  get: operation({
    method: 'GET',
    path: '/tasks/{id}',
    summary: 'Read a task',
    right: 'signedIn',
    input: byIdSchema,
    output: taskSchema,
    run: readTask,
  }),
  create: operation({
    method: 'POST',
    path: '/tasks',
    status: 201,
    summary: 'Add a task',
    right: 'signedIn',
    input: newTaskSchema,
    output: taskSchema,
    run: createTask,
  }),
  update: operation({
    method: 'PATCH',
    path: '/tasks/{id}',
    summary: 'Change a task',
    right: 'signedIn',
    input: taskChangesSchema,
    output: taskSchema,
    run: updateTask,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/tasks/{id}',
    summary: 'Delete a task, as its creator or an Admin',
    right: 'signedIn',
    input: byIdSchema,
    output: doneSchema,
    run: deleteTask,
  }),
  colleagues: operation({
    method: 'GET',
    path: '/lookups/colleagues',
    summary: 'Every employee’s name, for choosing an assignee',
    right: 'signedIn',
    input: noInput,
    output: allOf(colleagueSchema),
    run: async (scope) => ({ data: await findColleagues(scope) }),
  }),
};
