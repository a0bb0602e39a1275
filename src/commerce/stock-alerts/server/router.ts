import { byIdSchema, pageOf } from '#core/schemas.ts';
import { operation } from '#platform/operations/operation.ts';
import { alertCountsSchema, alertQuerySchema, alertSchema, snoozeSchema } from '../schemas.ts';
import { acknowledgeAlert, countAlerts, listAlerts, snoozeAlert } from './handle-alerts.ts';

export const stockAlertsRouter = {
  list: operation({
    method: 'GET',
    path: '/stock/alerts',
    summary: 'List stock alerts, the most pressing first',
    right: 'stock.view',
    input: alertQuerySchema,
    output: pageOf(alertSchema),
    run: listAlerts,
  }),
  count: operation({
    method: 'GET',
    path: '/stock/alerts/count',
    summary: 'Count the active and the critical alerts',
    right: 'stock.view',
    input: alertQuerySchema.pick({ locationId: true }),
    output: alertCountsSchema,
    run: countAlerts,
  }),
  acknowledge: operation({
    method: 'POST',
    path: '/stock/alerts/{id}/acknowledge',
    summary: 'Dismiss an alert for everyone, for good',
    right: 'stock.edit',
    input: byIdSchema,
    output: alertSchema,
    run: acknowledgeAlert,
  }),
  snooze: operation({
    method: 'POST',
    path: '/stock/alerts/{id}/snooze',
    summary: 'Hide an alert for some days',
    right: 'stock.edit',
    input: snoozeSchema,
    output: alertSchema,
    run: snoozeAlert,
  }),
};
