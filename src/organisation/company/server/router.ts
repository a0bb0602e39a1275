import { noInput, operation } from '#platform/operations/operation.ts';
import { companyChangesSchema, companySchema } from '../schemas.ts';
import { readCompany } from './read-company.ts';
import { updateCompany } from './update-company.ts';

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
};
