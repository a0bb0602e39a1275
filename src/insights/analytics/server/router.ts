import { z } from 'zod';
import { pageOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import {
  analyticsQuerySchema,
  figureRowSchema,
  occupancySchema,
  retentionSchema,
  revenueSchema,
  rowsExportSchema,
  rowsQuerySchema,
  tableExportSchema,
  visitsSchema,
} from '../schemas.ts';
import { exportRows, exportTable } from './export-figures.ts';
import { readOccupancy } from './occupancy.ts';
import { readRetention } from './retention.ts';
import { readRevenue } from './revenue.ts';
import { listRows } from './rows.ts';
import { readVisits } from './visits.ts';

export const analyticsRouter = {
  revenue: operation({
    method: 'GET',
    path: '/analytics/revenue',
    summary: 'Revenue, tips and commission by time, service, product and employee',
    right: 'finance.revenue',
    input: analyticsQuerySchema,
    output: revenueSchema,
    run: readRevenue,
  }),
  visits: operation({
    method: 'GET',
    path: '/analytics/visits',
    summary: 'Visits, cancellations, no-shows and the online share',
    right: 'analytics.open',
    input: analyticsQuerySchema,
    output: visitsSchema,
    run: readVisits,
  }),
  customers: operation({
    method: 'GET',
    path: '/analytics/customers',
    summary: 'New, returning, rebooking and lapsed customers',
    right: 'analytics.open',
    input: analyticsQuerySchema,
    output: retentionSchema,
    run: readRetention,
  }),
  occupancy: operation({
    method: 'GET',
    path: '/analytics/occupancy',
    summary: 'How much working time is booked, by employee, weekday and hour',
    right: 'analytics.open',
    input: analyticsQuerySchema,
    output: occupancySchema,
    run: readOccupancy,
  }),
  rows: operation({
    method: 'GET',
    path: '/analytics/rows',
    summary: 'The rows behind a figure. Needs the right to that kind of record too',
    right: ['analytics.open', 'finance.revenue'],
    input: rowsQuerySchema,
    output: pageOf(figureRowSchema),
    run: listRows,
  }),
  exportRows: operation({
    method: 'GET',
    path: '/analytics/rows/export',
    summary: 'All those rows as CSV or XLSX. Money needs finance.export too',
    right: 'analytics.export',
    input: rowsExportSchema,
    output: z.file(),
    run: exportRows,
  }),
  export: operation({
    method: 'GET',
    path: '/analytics/export',
    summary: 'A group of figures or a table as CSV or XLSX. Money needs finance.export too',
    right: 'analytics.export',
    input: tableExportSchema,
    output: z.file(),
    run: exportTable,
  }),
};
