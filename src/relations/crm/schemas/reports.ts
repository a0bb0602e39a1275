import { z } from 'zod';
import { rule } from '#core/problems.ts';
import { dateSchema, idSchema } from '#core/schemas.ts';
import { leadStatuses } from '../rules/states.ts';
import { totalSchema } from './opportunities.ts';
import { sourceSchema } from './shared.ts';

const rate = z.number().nullable().describe('A percentage, or null with nothing to divide by.');
const totals = z.array(totalSchema);

export const dashboardQuerySchema = z.object({ assigneeId: idSchema.optional() });
export type DashboardQuery = z.infer<typeof dashboardQuerySchema>;

export const dashboardSchema = z.object({
  leads: z.object({
    total: z.int(),
    active: z.int(),
    overdue: z.int(),
    averageScore: z.int().nullable().describe('Of the active leads, rounded.'),
    conversionRate: rate,
    byStatus: z.array(z.object({ status: z.enum(leadStatuses), count: z.int() })),
  }),
  activities: z.object({ open: z.int(), dueToday: z.int(), overdue: z.int() }),
  wonThisMonth: totals,
  monthStart: z.string().describe('The first day of this month, by the company’s clock.'),
});
export type Dashboard = z.infer<typeof dashboardSchema>;

export const reportQuerySchema = z
  .object({ from: dateSchema, to: dateSchema })
  .refine(({ from, to }) => from <= to, { path: ['to'], ...rule('endAfterStart') });
export type ReportQuery = z.infer<typeof reportQuerySchema>;

const closingsSchema = z.object({ won: z.int(), lost: z.int(), winRate: rate, wonTotals: totals });
export type Closings = z.infer<typeof closingsSchema>;
const resultsSchema = closingsSchema.extend({
  leads: z.int(),
  converted: z.int(),
  conversionRate: rate,
});
export type Results = z.infer<typeof resultsSchema>;

export const funnelSteps = ['created', 'contacted', 'qualified', 'converted'] as const;

export const reportsSchema = z.object({
  funnel: z.array(z.object({ step: z.enum(funnelSteps), count: z.int(), rate })),
  overall: resultsSchema,
  months: z.array(closingsSchema.extend({ month: z.string() })),
  lostReasons: z.array(z.object({ reason: z.string().nullable(), count: z.int() })),
  sources: z.array(resultsSchema.extend({ source: sourceSchema })),
  employees: z.array(
    resultsSchema.extend({
      employeeId: z.string().nullable(),
      name: z.string().nullable(),
      completedActivities: z.int(),
    }),
  ),
});
export type Reports = z.infer<typeof reportsSchema>;
