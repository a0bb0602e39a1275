import { z } from 'zod';
import { allOf, pageOf } from '#core/schemas.ts';
import { noInput, operation } from '#platform/operations/operation.ts';
import {
  dashboardQuerySchema,
  dashboardSchema,
  reportQuerySchema,
  reportsSchema,
} from '../schemas/reports.ts';
import { deletedItemSchema, deletedQuerySchema } from '../schemas/shared.ts';
import { timelineEntrySchema, timelineQuerySchema } from '../schemas/timeline.ts';
import { readDashboard } from './dashboard.ts';
import { listDeleted } from './deleted-items.ts';
import { readTags } from './read-tags.ts';
import { readReports } from './reports.ts';
import { readTimeline } from './timeline.ts';

export const crmRouter = {
  dashboard: operation({
    method: 'GET',
    path: '/crm/dashboard',
    summary: 'How leads, activities and this month’s wins stand',
    right: 'crm.view',
    input: dashboardQuerySchema,
    output: dashboardSchema,
    run: readDashboard,
  }),
  reports: operation({
    method: 'GET',
    path: '/crm/reports',
    summary: 'The funnel, sources, win rate and employees over a period',
    right: 'crm.reports',
    input: reportQuerySchema,
    output: reportsSchema,
    run: readReports,
  }),
  deleted: operation({
    method: 'GET',
    path: '/crm/deleted-items',
    summary: 'List deleted leads, opportunities and activities',
    right: 'crm.create',
    input: deletedQuerySchema,
    output: pageOf(deletedItemSchema),
    run: listDeleted,
  }),
  timeline: operation({
    method: 'GET',
    path: '/crm/timeline',
    summary: 'What happened with a lead, an opportunity or a customer',
    right: 'crm.view',
    input: timelineQuerySchema,
    output: pageOf(timelineEntrySchema),
    run: readTimeline,
  }),
  tags: operation({
    method: 'GET',
    path: '/crm/tags',
    summary: 'Every tag in use',
    right: 'crm.view',
    input: noInput,
    output: allOf(z.string()),
    run: (scope) => readTags(scope),
  }),
};
