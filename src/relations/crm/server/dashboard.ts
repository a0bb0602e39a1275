import { sql } from 'kysely';
import { rateOf, sum } from '#core/arithmetic.ts';
import { monthStart } from '#core/time/dates.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import { countWhere } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { leadStatuses, type LeadStatus } from '../rules/states.ts';
import type { Dashboard, DashboardQuery } from '../schemas/reports.ts';
import { totalsBy } from './pipeline.ts';
import { hasLiveParent, isOpenActivity, isOverdueActivity } from './read-activities.ts';
import { isActiveLead, isOverdueLead } from './read-leads.ts';
import { passes } from './shared.ts';

export async function readDashboard(
  scope: Scope,
  { assigneeId }: DashboardQuery,
): Promise<Dashboard> {
  const today = await todayAt(scope);
  const matching = await passes(scope, { assigneeId, searchText: '' });
  const leads = scope.db.selectFrom('leads').where(matching);
  const statuses = await leads
    .select(['status', countWhere().as('count')])
    .groupBy('status')
    .execute();
  const countOf = (status: LeadStatus): number =>
    statuses.find((row) => row.status === status)?.count ?? 0;
  const total = sum(statuses.map(({ count }) => count));
  const active = await leads
    .select([
      countWhere().as('active'),
      countWhere(isOverdueLead(today)).as('overdue'),
      sql<number | null>`round(avg(score))::int`.as('averageScore'),
    ])
    .where(isActiveLead)
    .executeTakeFirstOrThrow();
  const activities = await scope.db
    .selectFrom('activities')
    .select([
      countWhere().as('open'),
      countWhere(sql`due_date = ${today}`).as('dueToday'),
      countWhere(isOverdueActivity(today)).as('overdue'),
    ])
    .where(matching)
    .where(isOpenActivity)
    .where(hasLiveParent)
    .executeTakeFirstOrThrow();
  const totalsIn = await totalsBy(
    scope,
    sql`stage`,
    sql`${matching} and closed_date >= ${monthStart(today)}`,
  );
  return {
    leads: {
      ...active,
      total,
      conversionRate: rateOf(countOf('converted'), total),
      byStatus: leadStatuses.map((status) => ({ status, count: countOf(status) })),
    },
    activities,
    wonThisMonth: totalsIn('closed_won'),
    monthStart: monthStart(today),
  };
}
