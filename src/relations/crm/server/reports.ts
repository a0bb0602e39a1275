import { type RawBuilder, sql } from 'kysely';
import { rateOf } from '#core/arithmetic.ts';
import { instantOf } from '#core/time/dates.ts';
import { datesRange } from '#core/time/zones.ts';
import { companyZone } from '#organisation/locations/server/today.ts';
import { alphabetical, countWhere } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { type LeadStatus, sources } from '../rules/states.ts';
import { countOf } from '../rules/totals.ts';
import {
  type Closings,
  funnelSteps,
  type ReportQuery,
  type Reports,
  type Results,
} from '../schemas/reports.ts';
import { totalsBy } from './pipeline.ts';
import { hasLiveParent } from './read-activities.ts';

/** Leads count by the day on which they were added, and opportunities by the day on which they closed. */
type Period = { holds: (column: string) => RawBuilder<boolean>; closed: RawBuilder<boolean> };

export async function readReports(scope: Scope, { from, to }: ReportQuery): Promise<Reports> {
  const { start, end } = datesRange(await companyZone(scope), from, to);
  const period: Period = {
    holds: (column) =>
      sql`(deleted_at is null and ${sql.ref(column)} >= ${instantOf(start)} and ${sql.ref(column)} < ${instantOf(end)})`,
    closed: sql`(deleted_at is null and closed_date between ${from} and ${to})`,
  };
  const ofSource = await resultsBy(scope, period, sql`source`);
  return {
    funnel: await readFunnel(scope, period),
    overall: (await resultsBy(scope, period, sql`null`))(null),
    months: await byMonth(scope, period),
    lostReasons: await scope.db
      .selectFrom('opportunities')
      .select(['lostReason as reason', countWhere().as('count')])
      .where(period.closed)
      .where('stage', '=', 'closed_lost')
      .groupBy('lostReason')
      .orderBy(sql`2 desc, 1`)
      .execute(),
    sources: sources
      .map((source) => ({ source, ...ofSource(source) }))
      .filter(hasAny)
      .toSorted((first, second) => second.leads - first.leads),
    employees: await byEmployee(scope, period),
  };
}

/** A lead counts in each step up to the furthest that it ever reached, even if it was lost later. */
async function readFunnel(scope: Scope, period: Period): Promise<Reports['funnel']> {
  const reached = (...statuses: LeadStatus[]): RawBuilder<number> =>
    countWhere(
      sql`exists (select from crm_steps where lead_id = leads.id and state = any(${statuses}))`,
    );
  const counts = await scope.db
    .selectFrom('leads')
    .select([
      countWhere().as('created'),
      reached('contacted', 'qualified', 'converted').as('contacted'),
      reached('qualified', 'converted').as('qualified'),
      reached('converted').as('converted'),
    ])
    .where(period.holds('createdAt'))
    .executeTakeFirstOrThrow();
  return funnelSteps.map((step) => ({
    step,
    count: counts[step],
    rate: rateOf(counts[step], counts.created),
  }));
}

async function byMonth(scope: Scope, period: Period): Promise<Reports['months']> {
  const key = sql<string>`to_char(closed_date, 'YYYY-MM-01')`;
  const closingsIn = await closingsBy(scope, period, key);
  const months = await scope.db
    .selectFrom('opportunities')
    .select(key.as('month'))
    .distinct()
    .where(period.closed)
    .orderBy('month')
    .execute();
  return months.map(({ month }) => ({ month, ...closingsIn(month) }));
}

async function byEmployee(scope: Scope, period: Period): Promise<Reports['employees']> {
  const resultsOf = await resultsBy(scope, period, sql`assignee_id`);
  const completed = await scope.db
    .selectFrom('activities')
    .select(['assigneeId', countWhere().as('count')])
    .where(period.holds('completedAt'))
    .where('type', '!=', 'note')
    .where(hasLiveParent)
    .groupBy('assigneeId')
    .execute();
  const employees = await scope.db
    .selectFrom('employees')
    .select(['id', 'name'])
    .orderBy(alphabetical('name'))
    .execute();
  return [...employees, { id: null, name: null }]
    .map(({ id, name }) => ({
      employeeId: id,
      name,
      ...resultsOf(id),
      completedActivities: completed.find((row) => row.assigneeId === id)?.count ?? 0,
    }))
    .filter((row) => hasAny(row) || row.completedActivities > 0);
}

function hasAny({ leads, won, lost }: Results): boolean {
  return leads + won + lost > 0;
}

async function resultsBy(
  scope: Scope,
  period: Period,
  key: RawBuilder<unknown>,
): Promise<(key: string | null) => Results> {
  const closingsOf = await closingsBy(scope, period, key);
  const rows = await scope.db
    .selectFrom('leads')
    .select([
      sql<string | null>`(${key})::text`.as('key'),
      countWhere().as('leads'),
      countWhere(sql`status = 'converted'`).as('converted'),
    ])
    .where(period.holds('createdAt'))
    .groupBy(sql`1`)
    .execute();
  return (wanted) => {
    const { leads = 0, converted = 0 } = rows.find((row) => row.key === wanted) ?? {};
    return { leads, converted, conversionRate: rateOf(converted, leads), ...closingsOf(wanted) };
  };
}

async function closingsBy(
  scope: Scope,
  { closed }: Period,
  key: RawBuilder<unknown>,
): Promise<(key: string | null) => Closings> {
  const wonIn = await totalsBy(scope, key, sql`${closed} and stage = 'closed_won'`);
  const lostIn = await totalsBy(scope, key, sql`${closed} and stage = 'closed_lost'`);
  return (wanted) => {
    const [won, lost] = [countOf(wonIn(wanted)), countOf(lostIn(wanted))];
    return { won, lost, winRate: rateOf(won, won + lost), wonTotals: wonIn(wanted) };
  };
}
