import { type Expression, type RawBuilder, sql, type SqlBool } from 'kysely';
import { rateOf } from '#core/arithmetic.ts';
import { monthStart } from '#core/time/dates.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { type Stage, stages } from '../rules/states.ts';
import { countOf } from '../rules/totals.ts';
import type {
  Forecast,
  ForecastQuery,
  Pipeline,
  PipelineQuery,
  Total,
} from '../schemas/opportunities.ts';
import {
  isOpen,
  opportunityPasses,
  selectOpportunities,
  weightedValue,
} from './read-opportunities.ts';

export async function readPipeline(
  scope: Scope,
  { cardsPerStage, ...filter }: PipelineQuery,
): Promise<Pipeline> {
  const today = await todayAt(scope);
  const matching = await opportunityPasses(scope, filter, today);
  const totalsIn = await totalsBy(scope, sql`stage`, matching);
  const totalsIf = await totalsBy(scope, isOpen, matching);
  const countIn = (stage: Stage): number => countOf(totalsIn(stage));

  const columns: Pipeline['stages'] = [];
  for (const stage of stages) {
    const cards = selectOpportunities(scope, today)
      .where(matching)
      .where('stage', '=', stage)
      .orderBy('closedDate', 'desc')
      .orderBy('expectedCloseDate')
      .orderBy('createdAt')
      .orderBy('id')
      .limit(cardsPerStage);
    const count = countIn(stage);
    columns.push({
      stage,
      count,
      totals: totalsIn(stage),
      cards: count > 0 && cardsPerStage > 0 ? await cards.execute() : [],
    });
  }
  return {
    stages: columns,
    open: totalsIf('true'),
    winRate: rateOf(countIn('closed_won'), countIn('closed_won') + countIn('closed_lost')),
  };
}

/** Open opportunities by the month in which they should close, beginning with the rest of this one. */
export async function readForecast(
  scope: Scope,
  { months, ...filter }: ForecastQuery,
): Promise<Forecast> {
  const today = await todayAt(scope);
  const totalsIn = await totalsBy(
    scope,
    sql`case when expected_close_date is null then 'undated'
      when expected_close_date < ${today} then 'overdue'
      when expected_close_date >= ${monthStart(today, months)} then 'later'
      else to_char(expected_close_date, 'YYYY-MM-01') end`,
    sql<SqlBool>`${isOpen} and ${await opportunityPasses(scope, filter, today)}`,
  );
  return {
    months: Array.from({ length: months }, (_, index) => monthStart(today, index)).map((month) => ({
      month,
      totals: totalsIn(month),
    })),
    overdue: totalsIn('overdue'),
    later: totalsIn('later'),
    undated: totalsIn('undated'),
  };
}

/** Adds up the matching opportunities, and answers with one total a currency for each value of `key`. */
export async function totalsBy(
  scope: Scope,
  key: RawBuilder<unknown>,
  matching: Expression<SqlBool>,
): Promise<(key: string | null) => Total[]> {
  const rows = await scope.db
    .selectFrom('opportunities')
    .select([sql<string | null>`(${key})::text`.as('key'), 'currency'])
    .select([
      sql<number>`count(*)`.as('count'),
      sql<number>`sum(value)::bigint`.as('value'),
      sql<number>`sum(${weightedValue})::bigint`.as('weightedValue'),
    ])
    .where('deletedAt', 'is', null)
    .where(matching)
    .groupBy(sql`1, 2`)
    .orderBy('currency')
    .execute();
  return (wanted) => rows.filter((row) => row.key === wanted);
}
