import { allOf, byIdSchema, doneSchema, pageOf } from '#core/schemas.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import {
  newTemplateSchema,
  previewRequestSchema,
  previewSchema,
  templateChangesSchema,
  templateOptionSchema,
  templateQuerySchema,
  templateSchema,
} from '../schemas.ts';
import { previewTemplate } from './preview-template.ts';
import { listTemplates, readTemplate, templateOptions, templateReaders } from './read-templates.ts';
import { createTemplate, deleteTemplate, updateTemplate } from './save-template.ts';

export const templatesRouter = {
  list: operation({
    method: 'GET',
    path: '/templates',
    summary: 'List message templates',
    right: 'templates.view',
    input: templateQuerySchema,
    output: pageOf(templateSchema),
    run: listTemplates,
  }),
  get: operation({
    method: 'GET',
    path: '/templates/{id}',
    summary: 'Read a template',
    right: 'templates.view',
    input: byIdSchema,
    output: templateSchema,
    run: readTemplate,
  }),
  create: operation({
    method: 'POST',
    path: '/templates',
    status: 201,
    summary: 'Add a template',
    right: 'templates.create',
    input: newTemplateSchema,
    output: templateSchema,
    run: createTemplate,
  }),
  update: operation({
    method: 'PATCH',
    path: '/templates/{id}',
    summary: 'Change a template',
    right: 'templates.edit',
    input: templateChangesSchema,
    output: templateSchema,
    run: updateTemplate,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/templates/{id}',
    summary: 'Delete a template',
    right: 'templates.create',
    input: byIdSchema,
    output: doneSchema,
    run: deleteTemplate,
  }),
  preview: operation({
    method: 'POST',
    path: '/templates/preview',
    whileExpired: true,
    summary: 'Fill a text with sample values, and measure an SMS',
    right: 'templates.edit',
    input: previewRequestSchema,
    output: previewSchema,
    run: previewTemplate,
  }),
  lookup: operation({
    method: 'GET',
    path: '/lookups/templates',
    summary: 'Every template’s name and type, for pickers',
    right: templateReaders,
    input: noInput,
    output: allOf(templateOptionSchema),
    run: async (scope) => ({ data: await templateOptions(scope) }),
  }),
};
