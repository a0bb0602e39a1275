import { byIdSchema, doneSchema, pageOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import {
  forecastQuerySchema,
  forecastSchema,
  newOpportunitySchema,
  opportunityChangesSchema,
  opportunityQuerySchema,
  opportunitySchema,
  pipelineQuerySchema,
  pipelineSchema,
} from '../schemas/opportunities.ts';
import { deletionSchema } from '../schemas/shared.ts';
import { deleteItem, restoreItem } from './deleted-items.ts';
import { readForecast, readPipeline } from './pipeline.ts';
import { listOpportunities, readOpportunity } from './read-opportunities.ts';
import { createOpportunity, updateOpportunity } from './save-opportunity.ts';

export const opportunitiesRouter = {
  list: operation({
    method: 'GET',
    path: '/opportunities',
    summary: 'List opportunities',
    right: 'crm.view',
    input: opportunityQuerySchema,
    output: pageOf(opportunitySchema),
    run: listOpportunities,
  }),
  get: operation({
    method: 'GET',
    path: '/opportunities/{id}',
    summary: 'Read an opportunity',
    right: 'crm.view',
    input: byIdSchema,
    output: opportunitySchema,
    run: readOpportunity,
  }),
  create: operation({
    method: 'POST',
    path: '/opportunities',
    status: 201,
    summary: 'Add an opportunity',
    right: 'crm.create',
    input: newOpportunitySchema,
    output: opportunitySchema,
    run: createOpportunity,
  }),
  update: operation({
    method: 'PATCH',
    path: '/opportunities/{id}',
    summary: 'Change an opportunity',
    right: 'crm.edit',
    input: opportunityChangesSchema,
    output: opportunitySchema,
    run: updateOpportunity,
  }),
  delete: operation({
    method: 'DELETE',
    path: '/opportunities/{id}',
    summary: 'Move an opportunity to the deleted items',
    right: 'crm.create',
    input: deletionSchema,
    output: doneSchema,
    run: (scope, input) => deleteItem(scope, 'opportunity', input),
  }),
  restore: operation({
    method: 'POST',
    path: '/opportunities/{id}/restore',
    summary: 'Restore a deleted opportunity',
    right: 'crm.create',
    input: byIdSchema,
    output: doneSchema,
    run: (scope, input) => restoreItem(scope, 'opportunity', input),
  }),
  pipeline: operation({
    method: 'GET',
    path: '/opportunities/pipeline',
    summary: 'Counts and values by stage',
    right: 'crm.view',
    input: pipelineQuerySchema,
    output: pipelineSchema,
    run: readPipeline,
  }),
  forecast: operation({
    method: 'GET',
    path: '/opportunities/forecast',
    summary: 'Open opportunities by the month in which they should close',
    right: 'crm.view',
    input: forecastQuerySchema,
    output: forecastSchema,
    run: readForecast,
  }),
};
