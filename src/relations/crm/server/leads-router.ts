import { allOf, byIdSchema, doneSchema, pageOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import { customerOptionSchema } from '#relations/customers/schemas.ts';
import {
  conversionSchema,
  leadChangesSchema,
  leadQuerySchema,
  leadSchema,
  newLeadSchema,
  scoreEntrySchema,
  scoringSchema,
} from '../schemas/leads.ts';
import { deletionSchema } from '../schemas/shared.ts';
import { convertLead, readMatches } from './convert-lead.ts';
import { deleteItem, restoreItem } from './deleted-items.ts';
import { listLeads, readLead, readScores } from './read-leads.ts';
import { createLead, scoreLead, updateLead } from './save-lead.ts';

export const leadsRouter = {
  list: operation({
    method: 'GET',
    path: '/leads',
    summary: 'List leads',
    right: 'crm.view',
    input: leadQuerySchema,
    output: pageOf(leadSchema),
    run: listLeads,
  }),
  get: operation({
    method: 'GET',
    path: '/leads/{id}',
    summary: 'Read a lead',
    right: 'crm.view',
    input: byIdSchema,
    output: leadSchema,
    run: readLead,
  }),
  create: operation({
    method: 'POST',
    path: '/leads',
    status: 201,
    summary: 'Add a lead',
    right: 'crm.create',
    input: newLeadSchema,
    output: leadSchema,
    run: createLead,
  }),
  update: operation({
    method: 'PATCH',
    path: '/leads/{id}',
    summary: 'Change a lead',
    right: 'crm.edit',
    input: leadChangesSchema,
    output: leadSchema,
    run: updateLead,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/leads/{id}',
    summary: 'Move a lead to the deleted items',
    right: 'crm.create',
    input: deletionSchema,
    output: doneSchema,
    run: (scope, input) => deleteItem(scope, 'lead', input),
  }),
  restore: operation({
    method: 'POST',
    path: '/leads/{id}/restore',
    summary: 'Restore a deleted lead',
    right: 'crm.create',
    input: byIdSchema,
    output: doneSchema,
    run: (scope, input) => restoreItem(scope, 'lead', input),
  }),
  score: operation({
    method: 'POST',
    path: '/leads/{id}/score',
    summary: 'Add points to a lead, or take some away',
    right: 'crm.edit',
    input: scoringSchema,
    output: leadSchema,
    run: scoreLead,
  }),
  scores: operation({
    method: 'GET',
    path: '/leads/{id}/scores',
    summary: 'The history of a lead’s score',
    right: 'crm.view',
    input: byIdSchema,
    output: allOf(scoreEntrySchema),
    run: readScores,
  }),
  matches: operation({
    method: 'GET',
    path: '/leads/{id}/matches',
    summary: 'The customers who have a lead’s email or phone, the likeliest first',
    right: 'crm.edit',
    input: byIdSchema,
    output: allOf(customerOptionSchema),
    run: readMatches,
  }),
  convert: operation({
    method: 'POST',
    path: '/leads/{id}/convert',
    summary: 'Turn a lead into a customer',
    right: 'crm.edit',
    input: conversionSchema,
    output: leadSchema,
    run: convertLead,
  }),
};
