import { z } from 'zod';
import { allOf, byIdSchema, doneSchema } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import {
  categoryChangesSchema,
  categoryDeletionSchema,
  categorySchema,
  newCategorySchema,
} from '../schemas.ts';
import { listCategories, readCategory } from './read-categories.ts';
import { createCategory, deleteCategory, updateCategory } from './save-category.ts';

const right = 'employees.permissions';

export const permissionsRouter = {
  list: operation({
    method: 'GET',
    path: '/permission-categories',
    summary: 'List permission categories, Admin first, or find one by its key',
    right,
    input: z.object({ key: z.int().min(0).optional() }).default({}),
    output: allOf(categorySchema),
    run: async (scope, { key }) => ({
      data: (await listCategories(scope)).filter((row) => key === undefined || row.key === key),
    }),
  }),
  get: operation({
    method: 'GET',
    path: '/permission-categories/{id}',
    summary: 'Read a permission category',
    right,
    input: byIdSchema,
    output: categorySchema,
    run: (scope, input) => readCategory(scope, input),
  }),
  create: operation({
    method: 'POST',
    path: '/permission-categories',
    status: 201,
    summary: 'Add a permission category, with rights that you hold yourself',
    right,
    input: newCategorySchema,
    output: categorySchema,
    run: createCategory,
  }),
  update: operation({
    method: 'PATCH',
    path: '/permission-categories/{id}',
    summary: 'Change a permission category, at once for all its employees',
    right,
    input: categoryChangesSchema,
    output: categorySchema,
    run: updateCategory,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/permission-categories/{id}',
    summary: 'As an Admin, delete a permission category and move its employees to another',
    right,
    input: categoryDeletionSchema,
    output: doneSchema,
    run: deleteCategory,
  }),
};
