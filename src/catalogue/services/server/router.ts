import { allOf, byIdSchema, doneSchema, pageOf } from '#core/schemas.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import {
  newServiceSchema,
  serviceChangesSchema,
  serviceOptionSchema,
  serviceQuerySchema,
  serviceSchema,
} from '../schemas.ts';
import { deleteService } from './delete-service.ts';
import { findServices, listServices, readService } from './read-services.ts';
import { createService, updateService } from './save-service.ts';

export const servicesRouter = {
  list: operation({
    method: 'GET',
    path: '/services',
    summary: 'List services',
    right: 'services.view',
    input: serviceQuerySchema,
    output: pageOf(serviceSchema),
    run: listServices,
  }),
  get: operation({
    method: 'GET',
    path: '/services/{id}',
    summary: 'Read a service',
    right: 'services.view',
    input: byIdSchema,
    output: serviceSchema,
    run: readService,
  }),
  create: operation({
    method: 'POST',
    path: '/services',
    status: 201,
    summary: 'Add a service',
    right: 'services.create',
    input: newServiceSchema,
    output: serviceSchema,
    run: createService,
  }),
  update: operation({
    method: 'PATCH',
    path: '/services/{id}',
    summary: 'Change a service',
    right: 'services.edit',
    input: serviceChangesSchema,
    output: serviceSchema,
    run: updateService,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/services/{id}',
    summary: 'Delete a service, keeping the name in past appointments',
    right: 'services.create',
    input: byIdSchema,
    output: doneSchema,
    run: deleteService,
  }),
  lookup: operation({
    method: 'GET',
    path: '/lookups/services',
    summary: 'Every service’s name, length and price, for pickers',
    right: ['services.view', 'calendar.view'],
    input: noInput,
    output: allOf(serviceOptionSchema),
    run: async (scope) => ({ data: await findServices(scope) }),
  }),
};
