import { allOf, byIdSchema, doneSchema, pageOf } from '#core/schemas.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import {
  newProductSchema,
  productChangesSchema,
  productOptionSchema,
  productQuerySchema,
  productSchema,
} from '../schemas.ts';
import { findProducts, listProducts, productReaders, readProduct } from './read-products.ts';
import { createProduct, deleteProduct, updateProduct } from './save-product.ts';

export const productsRouter = {
  list: operation({
    method: 'GET',
    path: '/products',
    summary: 'List products',
    right: 'products.view',
    input: productQuerySchema,
    output: pageOf(productSchema),
    run: listProducts,
  }),
  get: operation({
    method: 'GET',
    path: '/products/{id}',
    summary: 'Read a product',
    right: 'products.view',
    input: byIdSchema,
    output: productSchema,
    run: readProduct,
  }),
  create: operation({
    method: 'POST',
    path: '/products',
    status: 201,
    summary: 'Add a product',
    right: 'products.create',
    input: newProductSchema,
    output: productSchema,
    run: createProduct,
  }),
  update: operation({
    method: 'PATCH',
    path: '/products/{id}',
    summary: 'Change a product',
    right: 'products.edit',
    input: productChangesSchema,
    output: productSchema,
    run: updateProduct,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/products/{id}',
    summary: 'Delete a product, keeping the name in its history',
    right: 'products.create',
    input: byIdSchema,
    output: doneSchema,
    run: deleteProduct,
  }),
  lookup: operation({
    method: 'GET',
    path: '/lookups/products',
    summary: 'Every product’s name and unit, for pickers',
    right: productReaders,
    input: noInput,
    output: allOf(productOptionSchema),
    run: async (scope) => ({ data: await findProducts(scope) }),
  }),
};
