import { allOf, byIdSchema, doneSchema, pageOf } from '#core/schemas.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import {
  newSupplierSchema,
  supplierChangesSchema,
  supplierOptionSchema,
  supplierQuerySchema,
  supplierSchema,
} from '../schemas.ts';
import { allSuppliers, listSuppliers, readSupplier } from './read-suppliers.ts';
import { createSupplier, deleteSupplier, updateSupplier } from './save-supplier.ts';

export const suppliersRouter = {
  list: operation({
    method: 'GET',
    path: '/suppliers',
    summary: 'List suppliers',
    right: 'stock.view',
    input: supplierQuerySchema,
    output: pageOf(supplierSchema),
    run: listSuppliers,
  }),
  get: operation({
    method: 'GET',
    path: '/suppliers/{id}',
    summary: 'Read a supplier',
    right: 'stock.view',
    input: byIdSchema,
    output: supplierSchema,
    run: readSupplier,
  }),
  create: operation({
    method: 'POST',
    path: '/suppliers',
    status: 201,
    summary: 'Add a supplier',
    right: 'stock.create',
    input: newSupplierSchema,
    output: supplierSchema,
    run: createSupplier,
  }),
  update: operation({
    method: 'PATCH',
    path: '/suppliers/{id}',
    summary: 'Change a supplier',
    right: 'stock.edit',
    input: supplierChangesSchema,
    output: supplierSchema,
    run: updateSupplier,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/suppliers/{id}',
    summary: 'Delete a supplier for good',
    right: 'stock.create',
    input: byIdSchema,
    output: doneSchema,
    run: deleteSupplier,
  }),
  lookup: operation({
    method: 'GET',
    path: '/lookups/suppliers',
    summary: 'Every supplier’s name and currency, for pickers',
    right: 'stock.view',
    input: noInput,
    output: allOf(supplierOptionSchema),
    run: async (scope) => ({ data: await allSuppliers(scope) }),
  }),
};
