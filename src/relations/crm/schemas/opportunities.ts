import { z } from 'zod';
import {
  amountSchema,
  currencySchema,
  dateSchema,
  idSchema,
  lineSchema,
  nameSchema,
  notesSchema,
  orBlank,
  patchSchema,
} from '#core/schemas.ts';
import { stages } from '../rules/states.ts';
import { crmQuerySchema, recordShape, sourceSchema, tagsSchema } from './shared.ts';

const stageSchema = z.enum(stages);

export const opportunityFieldsSchema = z.object({
  name: nameSchema,
  description: orBlank(notesSchema),
  value: amountSchema,
  currency: currencySchema,
  probability: z.int().min(0).max(100).describe('A percentage. By default it follows the stage.'),
  stage: stageSchema,
  expectedCloseDate: orBlank(dateSchema),
  lostReason: orBlank(lineSchema),
  assigneeId: idSchema.nullable(),
  companyName: orBlank(lineSchema),
  contactPerson: orBlank(lineSchema),
  source: sourceSchema,
  tags: tagsSchema,
  leadId: idSchema.nullable(),
  customerId: idSchema.nullable(),
});
export type OpportunityFields = z.infer<typeof opportunityFieldsSchema>;

export const newOpportunitySchema = opportunityFieldsSchema.partial().required({ name: true });
export type NewOpportunity = z.infer<typeof newOpportunitySchema>;

export const opportunityChangesSchema = opportunityFieldsSchema.partial().extend(patchSchema.shape);
export type OpportunityChanges = z.infer<typeof opportunityChangesSchema>;

export const opportunitySchema = opportunityFieldsSchema.extend({
  ...recordShape,
  leadName: z.string().nullable(),
  customerName: z.string().nullable(),
  weightedValue: z.int().describe('The value times the probability.'),
  closedDate: z.string().nullable(),
  isOverdue: z.boolean().describe('Open, with its expected close date passed.'),
});
export type Opportunity = z.infer<typeof opportunitySchema>;

export const opportunityQuerySchema = crmQuerySchema.extend({
  sortBy: z
    .enum([
      'createdAt',
      'name',
      'value',
      'weightedValue',
      'probability',
      'stage',
      'expectedCloseDate',
    ])
    .default('createdAt'),
  sortOrder: z.enum(['asc', 'desc']).default('desc'),
  stage: stageSchema.optional(),
  only: z.enum(['open', 'overdue']).optional(),
  valueFrom: amountSchema.optional(),
  valueTo: amountSchema.optional(),
  dueDateFrom: dateSchema.optional(),
  dueDateTo: dateSchema.optional(),
  closedDateFrom: dateSchema.optional(),
  closedDateTo: dateSchema.optional(),
  leadId: idSchema.optional(),
  customerId: idSchema.optional(),
});
export type OpportunityQuery = z.infer<typeof opportunityQuerySchema>;

const filterSchema = opportunityQuerySchema.omit({
  page: true,
  rowsPerPage: true,
  sortBy: true,
  sortOrder: true,
});
export type OpportunityFilter = z.infer<typeof filterSchema>;

export const pipelineQuerySchema = filterSchema.omit({ stage: true }).extend({
  cardsPerStage: z
    .int()
    .min(0)
    .max(200)
    .default(0)
    .describe('How many opportunities to send with each stage.'),
});
export type PipelineQuery = z.infer<typeof pipelineQuerySchema>;

/** Opportunities of one currency, added up. */
export const totalSchema = z.object({
  currency: z.string(),
  count: z.int(),
  value: z.int(),
  weightedValue: z.int(),
});
export type Total = z.infer<typeof totalSchema>;

export const pipelineSchema = z.object({
  stages: z.array(
    z.object({
      stage: stageSchema,
      count: z.int(),
      totals: z.array(totalSchema),
      cards: z.array(opportunitySchema),
    }),
  ),
  open: z.array(totalSchema),
  winRate: z.number().nullable().describe('Won, as a percentage of won and lost.'),
});
export type Pipeline = z.infer<typeof pipelineSchema>;

export const forecastQuerySchema = filterSchema.extend({
  months: z.int().min(1).max(24).default(3),
});
export type ForecastQuery = z.infer<typeof forecastQuerySchema>;

export const forecastSchema = z.object({
  months: z.array(
    z.object({ month: z.string().describe('Its first day.'), totals: z.array(totalSchema) }),
  ),
  overdue: z.array(totalSchema),
  later: z.array(totalSchema),
  undated: z.array(totalSchema),
});
export type Forecast = z.infer<typeof forecastSchema>;
