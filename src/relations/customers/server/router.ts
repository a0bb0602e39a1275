import { allOf, byIdSchema, doneSchema, listQuerySchema, pageOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import {
  customerChangesSchema,
  customerOptionSchema,
  customerQuerySchema,
  customerSchema,
  newCustomerSchema,
} from '../schemas.ts';
import { deleteCustomer } from './delete-customer.ts';
import { customerOptions, listCustomers, readCustomer } from './read-customers.ts';
import { createCustomer, updateCustomer } from './save-customer.ts';

export const customersRouter = {
  list: operation({
    method: 'GET',
    path: '/customers',
    summary: 'List customers',
    right: 'customers.view',
    input: customerQuerySchema,
    output: pageOf(customerSchema),
    run: listCustomers,
  }),
  get: operation({
    method: 'GET',
    path: '/customers/{id}',
    summary: 'Read a customer',
    right: 'customers.view',
    input: byIdSchema,
    output: customerSchema,
    run: readCustomer,
  }),
  create: operation({
    method: 'POST',
    path: '/customers',
    status: 201,
    summary: 'Add a customer',
    right: 'customers.create',
    input: newCustomerSchema,
    output: customerSchema,
    run: createCustomer,
  }),
  update: operation({
    method: 'PATCH',
    path: '/customers/{id}',
    summary: 'Change a customer',
    right: 'customers.edit',
    input: customerChangesSchema,
    output: customerSchema,
    run: updateCustomer,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/customers/{id}',
    summary: 'Delete a customer, keeping the name in past appointments',
    right: 'customers.create',
    input: byIdSchema,
    output: doneSchema,
    run: deleteCustomer,
  }),
  lookup: operation({
    method: 'GET',
    path: '/lookups/customers',
    summary: 'The first customers that match, for pickers',
    right: ['customers.view', 'calendar.edit', 'calendar.create'],
    input: listQuerySchema.pick({ searchText: true }),
    output: allOf(customerOptionSchema),
    run: async (scope, { searchText }) => ({ data: await customerOptions(scope, searchText) }),
  }),
};
