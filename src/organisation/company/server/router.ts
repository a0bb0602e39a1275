import { imageUploadSchema } from '#core/images.ts';
import { allOf, byIdSchema, doneSchema } from '#core/schemas.ts';
import { noInput, operation, outsideOperation } from '#platform/operations/operation.ts';
import {
  billingChangeSchema,
  companyBillingSchema,
  companyChangesSchema,
  companySchema,
  newRevenueTypeSchema,
  renamedRevenueTypeSchema,
  revenueTypeSchema,
  vatCheckSchema,
  vatQuerySchema,
} from '../schemas.ts';
import { readCompany } from './read-company.ts';
import {
  createRevenueType,
  deleteRevenueType,
  findRevenueTypes,
  renameRevenueType,
} from './revenue-types.ts';
import { readCompanyBilling, saveCompanyBilling } from './sellers.ts';
import { replaceLogo, updateCompany } from './update-company.ts';
import { checkVatNumber } from './vies.ts';

export const companyRouter = {
  get: operation({
    method: 'GET',
    path: '/company',
    summary: 'Read the company',
    right: 'company.view',
    input: noInput,
    output: companySchema,
    run: readCompany,
  }),
  update: operation({
    method: 'PATCH',
    path: '/company',
    summary: 'Change the company',
    right: 'company.edit',
    input: companyChangesSchema,
    output: companySchema,
    run: updateCompany,
  }),
  uploadLogo: operation({
    method: 'PUT',
    path: '/company/logo',
    summary: 'Upload the logo',
    right: 'company.edit',
    input: imageUploadSchema,
    output: companySchema,
    run: (scope, { file }) => replaceLogo(scope, file),
  }),
  deleteLogo: operation({
    method: 'DELETE',
    path: '/company/logo',
    summary: 'Remove the logo',
    right: 'company.edit',
    input: noInput,
    output: companySchema,
    run: (scope) => replaceLogo(scope, null),
  }),
  billing: operation({
    method: 'GET',
    path: '/company/billing',
    summary: 'Read the billing and legal data',
    right: 'signedIn',
    input: noInput,
    output: companyBillingSchema,
    run: readCompanyBilling,
  }),
  saveBilling: operation({
    method: 'PUT',
    path: '/company/billing',
    summary: 'Replace the billing and legal data',
    right: 'company.edit',
    input: billingChangeSchema,
    output: companyBillingSchema,
    run: saveCompanyBilling,
  }),
  checkVat: outsideOperation({
    method: 'POST',
    path: '/company/vat-checks',
    summary: 'Look up an EU VAT number in VIES',
    right: ['company.edit', 'locations.edit'],
    limit: { hits: 30, minutes: 10 },
    input: vatQuerySchema,
    output: vatCheckSchema,
    run: checkVatNumber,
  }),
  revenueTypes: operation({
    method: 'GET',
    path: '/revenue-types',
    summary: 'List revenue types',
    right: 'company.view',
    input: noInput,
    output: allOf(revenueTypeSchema),
    run: async (scope) => ({ data: await findRevenueTypes(scope) }),
  }),
  createRevenueType: operation({
    method: 'POST',
    path: '/revenue-types',
    status: 201,
    summary: 'Add a revenue type',
    right: 'company.create',
    input: newRevenueTypeSchema,
    output: revenueTypeSchema,
    run: createRevenueType,
  }),
  renameRevenueType: operation({
    method: 'PATCH',
    path: '/revenue-types/{id}',
    summary: 'Rename a revenue type',
    right: 'company.edit',
    input: renamedRevenueTypeSchema,
    output: revenueTypeSchema,
    run: renameRevenueType,
  }),
  deleteRevenueType: operation({
    method: 'DELETE',
    path: '/revenue-types/{id}',
    summary: 'Delete a revenue type that is not built in',
    right: 'company.create',
    input: byIdSchema,
    output: doneSchema,
    run: deleteRevenueType,
  }),
};
