import { allOf, byIdSchema, doneSchema, idSchema, listQuerySchema, pageOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import { requireRight } from '#platform/operations/scope.ts';
import {
  customerChangesSchema,
  customerOptionSchema,
  customerQuerySchema,
  customerSchema,
  newCustomerSchema,
  commentSchema,
  mergeSchema,
  newCommentSchema,
  newRatingSchema,
  ratingQuerySchema,
  ratingSchema,
  ratingsSchema,
} from '../schemas.ts';
import { addComment, deleteComment, listComments } from './comments.ts';
import { deleteCustomer } from './delete-customer.ts';
import { mergeCustomers } from './merge-customers.ts';
import { addRating, listRatings } from './ratings.ts';
import { asSeen, customerOptions, listCustomers, readCustomer } from './read-customers.ts';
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
    run: async (scope, input) => asSeen(scope, await readCustomer(scope, input)),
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
  merge: operation({
    method: 'POST',
    path: '/customers/{id}/merge',
    summary: 'Merge a duplicate into a customer, keeping all history',
    right: 'customers.create',
    input: mergeSchema,
    output: customerSchema,
    run: (scope, merge) => {
      // It decides which contacts are kept, and writes the others into a comment.
      requireRight(scope.actor, 'customers.contactDetails');
      return mergeCustomers(scope, merge);
    },
  }),
  comments: operation({
    method: 'GET',
    path: '/customers/{id}/comments',
    summary: 'A customer’s comments and their replies',
    right: 'customers.view',
    input: byIdSchema,
    output: allOf(commentSchema),
    run: listComments,
  }),
  addComment: operation({
    method: 'POST',
    path: '/customers/{id}/comments',
    status: 201,
    summary: 'Comment on a customer, or reply',
    right: 'customers.edit',
    input: newCommentSchema,
    output: commentSchema,
    run: addComment,
  }),
  deleteComment: operation({
    method: 'DELETE',
    path: '/customers/{id}/comments/{commentId}',
    summary: 'Delete your comment with its replies',
    right: 'customers.edit',
    input: byIdSchema.extend({ commentId: idSchema }),
    output: doneSchema,
    run: deleteComment,
  }),
  ratings: operation({
    method: 'GET',
    path: '/customers/{id}/ratings',
    summary: 'A customer’s rating history and statistics',
    right: 'customers.view',
    input: ratingQuerySchema,
    output: ratingsSchema,
    run: listRatings,
  }),
  addRating: operation({
    method: 'POST',
    path: '/customers/{id}/ratings',
    status: 201,
    summary: 'Rate a customer',
    right: 'customers.edit',
    input: newRatingSchema,
    output: ratingSchema,
    run: addRating,
  }),
  lookup: operation({
    method: 'GET',
    path: '/lookups/customers',
    summary: 'The first customers that match, for pickers',
    right: [
      'customers.view',
      'calendar.edit',
      'crm.edit',
      'calendar.create',
      'events.edit',
      'finance.sell',
      'vouchers.edit',
    ],
    input: listQuerySchema.pick({ searchText: true }),
    output: allOf(customerOptionSchema),
    run: async (scope, { searchText }) => ({ data: await customerOptions(scope, searchText) }),
  }),
};
