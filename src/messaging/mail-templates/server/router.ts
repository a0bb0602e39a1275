import { byIdSchema, doneSchema, listQuerySchema, pageOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import { mailTemplateSchema, templateChangesSchema, templateFieldsSchema } from '../schemas.ts';
import {
  createTemplate,
  deleteTemplate,
  listTemplates,
  readTemplate,
  templateReaders,
  updateTemplate,
} from './mail-templates.ts';

export const mailTemplatesRouter = {
  list: operation({
    method: 'GET',
    path: '/email/templates',
    summary: 'List email templates',
    right: templateReaders,
    input: listQuerySchema,
    output: pageOf(mailTemplateSchema),
    run: listTemplates,
  }),
  get: operation({
    method: 'GET',
    path: '/email/templates/{id}',
    summary: 'Read an email template',
    right: templateReaders,
    input: byIdSchema,
    output: mailTemplateSchema,
    run: readTemplate,
  }),
  create: operation({
    method: 'POST',
    path: '/email/templates',
    summary: 'Add an email template',
    right: 'email.create',
    status: 201,
    input: templateFieldsSchema,
    output: mailTemplateSchema,
    run: createTemplate,
  }),
  update: operation({
    method: 'PATCH',
    path: '/email/templates/{id}',
    summary: 'Change an email template',
    right: 'email.edit',
    input: templateChangesSchema,
    output: mailTemplateSchema,
    run: updateTemplate,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/email/templates/{id}',
    summary: 'Delete an email template',
    right: 'email.create',
    input: byIdSchema,
    output: doneSchema,
    run: deleteTemplate,
  }),
};
