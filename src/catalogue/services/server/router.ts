import { allOf, byIdSchema, doneSchema, pageOf } from '#core/schemas.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import {
  categorySchema,
  newCategorySchema,
  newServiceSchema,
  offeringSchema,
  orderSchema,
  serviceChangesSchema,
  serviceQuerySchema,
  serviceSchema,
} from '../schemas.ts';
import { arrange } from './arrange.ts';
import { createCategory, deleteCategory, findCategories, renameCategory } from './categories.ts';
import { deleteService } from './delete-service.ts';
import { offerServices } from './offer-services.ts';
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
  arrange: operation({
    method: 'POST',
    path: '/services/arrange',
    summary: 'Put the services of a category in order',
    right: 'services.edit',
    input: orderSchema,
    output: doneSchema,
    run: (scope, { ids }) => arrange(scope, 'services', ids),
  }),
  offer: operation({
    method: 'POST',
    path: '/services/offer',
    summary: 'Change which services a location or an employee offers',
    right: 'services.edit',
    input: offeringSchema,
    output: doneSchema,
    run: offerServices,
  }),
  lookup: operation({
    method: 'GET',
    path: '/lookups/services',
    summary: 'Every service, as arranged, for pickers',
    right: ['services.view', 'calendar.view', 'vouchers.view'],
    input: noInput,
    output: allOf(serviceSchema),
    run: async (scope) => ({ data: await findServices(scope) }),
  }),
};

export const serviceCategoriesRouter = {
  list: operation({
    method: 'GET',
    path: '/service-categories',
    summary: 'List service categories, as arranged',
    right: ['services.view', 'calendar.view'],
    input: noInput,
    output: allOf(categorySchema),
    run: async (scope) => ({ data: await findCategories(scope) }),
  }),
  create: operation({
    method: 'POST',
    path: '/service-categories',
    status: 201,
    summary: 'Add a service category',
    right: 'services.create',
    input: newCategorySchema,
    output: categorySchema,
    run: createCategory,
  }),
  update: operation({
    method: 'PATCH',
    path: '/service-categories/{id}',
    summary: 'Rename a service category',
    right: 'services.edit',
    input: categorySchema,
    output: categorySchema,
    run: renameCategory,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/service-categories/{id}',
    summary: 'Delete a category, keeping its services',
    right: 'services.create',
    input: byIdSchema,
    output: doneSchema,
    run: deleteCategory,
  }),
  arrange: operation({
    method: 'POST',
    path: '/service-categories/arrange',
    summary: 'Put the categories in order',
    right: 'services.edit',
    input: orderSchema,
    output: doneSchema,
    run: (scope, { ids }) => arrange(scope, 'serviceCategories', ids),
  }),
};
