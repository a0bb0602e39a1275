import { allOf, byIdSchema, doneSchema, pageOf } from '#core/schemas.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import {
  assignmentSchema,
  newResourceSchema,
  resourceChangesSchema,
  resourceOptionSchema,
  resourceQuerySchema,
  resourceSchema,
} from '../schemas.ts';
import { findResources, listResources, readResource, resourceReaders } from './read-resources.ts';
import {
  assignEmployee,
  createResource,
  deleteResource,
  unassignEmployee,
  updateResource,
} from './save-resource.ts';

export const resourcesRouter = {
  list: operation({
    method: 'GET',
    path: '/resources',
    summary: 'List resources',
    right: 'resources.view',
    input: resourceQuerySchema,
    output: pageOf(resourceSchema),
    run: listResources,
  }),
  get: operation({
    method: 'GET',
    path: '/resources/{id}',
    summary: 'Read a resource',
    right: 'resources.view',
    input: byIdSchema,
    output: resourceSchema,
    run: readResource,
  }),
  create: operation({
    method: 'POST',
    path: '/resources',
    status: 201,
    summary: 'Add a resource',
    right: 'resources.create',
    input: newResourceSchema,
    output: resourceSchema,
    run: createResource,
  }),
  update: operation({
    method: 'PATCH',
    path: '/resources/{id}',
    summary: 'Change a resource',
    right: 'resources.edit',
    input: resourceChangesSchema,
    output: resourceSchema,
    run: updateResource,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/resources/{id}',
    summary: 'Delete a resource, which services then no longer need',
    right: 'resources.create',
    input: byIdSchema,
    output: doneSchema,
    run: deleteResource,
  }),
  assign: operation({
    method: 'POST',
    path: '/resources/{id}/assign',
    summary: 'Assign an employee to a resource',
    right: ['resources.edit', 'employees.edit'],
    input: assignmentSchema,
    output: doneSchema,
    run: assignEmployee,
  }),
  unassign: operation({
    method: 'POST',
    path: '/resources/{id}/unassign',
    summary: 'Take an employee off a resource',
    right: ['resources.edit', 'employees.edit'],
    input: assignmentSchema,
    output: doneSchema,
    run: unassignEmployee,
  }),
  lookup: operation({
    method: 'GET',
    path: '/lookups/resources',
    summary: 'Every resource’s name and quantity per location, for pickers',
    right: resourceReaders,
    input: noInput,
    output: allOf(resourceOptionSchema),
    run: async (scope) => ({ data: await findResources(scope) }),
  }),
};
