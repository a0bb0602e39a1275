import { sql } from 'kysely';
import { countAlerts } from '#commerce/stock-alerts/server/handle-alerts.ts';
import { meets, type Requirement } from '#core/rights.ts';
import type { Page } from '#core/schemas.ts';
import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import { listMessages } from '#messaging/outbox/server/read-messages.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { paginate } from '#platform/database/queries.ts';
import { requireKnown } from '#platform/operations/known-ids.ts';
import type { Scope, StaffScope } from '#platform/operations/scope.ts';
import { activityQuerySchema } from '#relations/crm/schemas/activities.ts';
import { listActivities } from '#relations/crm/server/read-activities.ts';
import {
  selectAppointments,
  toAppointment,
} from '#scheduling/appointments/server/read-appointments.ts';
import { isVisible } from '#scheduling/availability/server/own-calendar.ts';
import { type Attention, failedThisWeek, type UnpaidQuery, type VisitLine } from '../schemas.ts';

const unpaidDays = 30;

export async function readAttention(
  scope: StaffScope,
  { locationId }: { locationId: string },
): Promise<Attention> {
  await requireKnown(scope, { locationId });
  const ifAllowed = (right: Requirement, count: () => Promise<number>): Promise<number> | null =>
    meets(scope.actor.rights, right) ? count() : null;
  const one = { page: 1, rowsPerPage: 1 };
  return {
    unpaidVisits: await ifAllowed(
      ['finance.sell', 'finance.view'],
      async () => (await listUnpaidVisits(scope, { ...one, locationId })).totalCount,
    ),
    stockAlerts: await ifAllowed('stock.view', async () =>
      (await readCompany(scope)).stockManagementLevel === 'disabled'
        ? 0
        : (await countAlerts(scope, { locationId })).active,
    ),
    failedMessages: await ifAllowed(
      'customers.messages',
      async () =>
        (await listMessages(scope, { ...one, ...failedThisWeek, searchText: '' })).totalCount,
    ),
    overdueActivities: await ifAllowed(
      'crm.view',
      async () =>
        (
          await listActivities(
            scope,
            activityQuerySchema.parse({ ...one, only: 'overdue', assigneeId: scope.actor.id }),
          )
        ).totalCount,
    ),
  };
}

/** The latest first. A free visit has nothing to ring up. */
export async function listUnpaidVisits(scope: Scope, query: UnpaidQuery): Promise<Page<VisitLine>> {
  await requireKnown(scope, query);
  const { data, totalCount } = await paginate(
    selectAppointments(scope)
      .where('locationId', '=', query.locationId)
      .where(isVisible(scope))
      .where('startsAt', '>=', minutesAfter(scope.now, -unpaidDays * minutesPerDay))
      .where('startsAt', '<', scope.now.toISOString())
      .where('endsAt', '<=', scope.now.toISOString())
      .where('status', 'in', ['active', 'completed'])
      .where('paymentStatus', 'in', ['unpaid', 'deposit'])
      .where(
        sql<boolean>`exists (select from appointment_items where appointment_id = appointments.id and price > 0)`,
      )
      .orderBy('startsAt', 'desc')
      .orderBy('id'),
    query,
  );
  return { data: data.map(toAppointment), totalCount };
}
