import { sql } from 'kysely';
import {
  isKind,
  isRevenue,
  isStanding,
  settledLines,
  total,
} from '#commerce/finance/server/reports.ts';
import { scale, stepOf, sum } from '#core/arithmetic.ts';
import { groupBy } from '#core/collections.ts';
import type { DatePeriod } from '#core/time/periods.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { alphabetical, countWhere, isAnyOf } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { cutPeriod } from '../rules/periods.ts';
import type { AnalyticsQuery, Revenue, Share } from '../schemas.ts';
import { loadFrame } from './frame.ts';

type Sums = {
  isCurrent: boolean;
  revenue: number;
  tips: number;
  commission: number;
  quantity: number;
};
type Slice = Sums & {
  serviceId: string | null;
  productId: string | null;
  employeeId: string | null;
};

/** One line of each sale that stands. It is far cheaper than counting distinct transactions. */
export const isSale = sql<boolean>`(position = 0 and ${isStanding} and (is_revenue or exists (
  select from transaction_lines other where other.transaction_id = transactions.id and other.is_revenue)))`;

export async function currencyOf(scope: Scope, { currency }: AnalyticsQuery): Promise<string> {
  return currency ?? (await readCompany(scope)).defaultCurrency;
}

/** From the finance report's own lines and sums, so that the two cannot differ. */
export async function readRevenue(scope: Scope, query: AnalyticsQuery): Promise<Revenue> {
  const { current, previous } = await loadFrame(scope, query);
  const currency = await currencyOf(scope, query);
  // Left to choose, the planner sorts every line by date, which takes half as long again.
  await sql`set local enable_sort = off`.execute(scope.db);
  const isCurrent = sql<boolean>`date >= ${sql.lit(current.from)}`;
  const rows = await settledLines(scope, {
    from: previous.from,
    to: current.to,
    locationId: query.locationId,
    currency,
    searchText: '',
  })
    .select([
      'serviceId',
      'productId',
      'employeeId',
      sql<string | null>`date`.as('date'),
      isCurrent.as('isCurrent'),
    ])
    .select([
      total('gross', isRevenue).as('revenue'),
      total('gross', isKind('tip')).as('tips'),
      total('commission').as('commission'),
      sql<number>`coalesce(sum(quantity) filter (where is_revenue), 0)::float`.as('quantity'),
      countWhere(isSale).as('sales'),
      total('gross', sql`is_revenue and ${isStanding}`).as('sold'),
    ])
    .groupBy(
      sql`grouping sets ((${isCurrent}, date), (${isCurrent}, service_id, product_id, employee_id))`,
    )
    .execute();
  const days = rows.filter(({ date }) => date !== null);
  const slices = rows.filter(({ date }) => date === null);
  const daysIn = ({ from, to }: DatePeriod): typeof days =>
    days.filter(({ date }) => date !== null && date >= from && date <= to);
  const figuresIn = (dates: DatePeriod): Revenue['current'] => {
    const own = daysIn(dates);
    const [sums, sales] = [addUp(own), sum(own.map((day) => day.sales))];
    // Not the revenue: reversing an older sale would lower the average of sales that it is not among.
    const sold = sum(own.map((day) => day.sold));
    return {
      ...sums,
      sales,
      averageSale: sales > 0 ? scale(sold, 1, sales, stepOf(currency)) : null,
    };
  };
  const named = ({ id }: Share): boolean => id !== null;
  return {
    currency,
    current: figuresIn(current),
    previous: figuresIn(previous),
    time: cutPeriod(current).map((part) => ({
      ...part.current,
      revenue: addUp(daysIn(part.current)).revenue,
      previousRevenue: addUp(daysIn(part.previous)).revenue,
    })),
    services: (await sharesBy(scope, slices, 'services', 'serviceId')).filter(named),
    products: (await sharesBy(scope, slices, 'products', 'productId')).filter(named),
    employees: await sharesBy(scope, slices, 'employees', 'employeeId'),
  };
}

function addUp(rows: Sums[]): Omit<Sums, 'isCurrent'> {
  const of = (key: Exclude<keyof Sums, 'isCurrent'>): number => sum(rows.map((row) => row[key]));
  return {
    revenue: of('revenue'),
    tips: of('tips'),
    commission: of('commission'),
    quantity: Number(of('quantity').toFixed(3)),
  };
}

/** The largest first, under today's names. */
async function sharesBy(
  scope: Scope,
  slices: Slice[],
  table: 'services' | 'products' | 'employees',
  key: 'serviceId' | 'productId' | 'employeeId',
): Promise<Share[]> {
  const groups = groupBy(slices, (slice) => slice[key]);
  const names = await scope.db
    .selectFrom(table)
    .select(['id', 'name'])
    .where(
      isAnyOf(
        'id',
        [...groups.keys()].filter((id) => id !== null),
      ),
    )
    .orderBy(alphabetical('name'))
    .execute();
  return [...names, { id: null, name: null }]
    .map((record) => {
      const own = groups.get(record.id) ?? [];
      return {
        ...record,
        ...addUp(own.filter(({ isCurrent }) => isCurrent)),
        previousRevenue: addUp(own.filter(({ isCurrent }) => !isCurrent)).revenue,
      };
    })
    .filter(
      (share) =>
        share.revenue || share.previousRevenue || share.tips || share.commission || share.quantity,
    )
    .toSorted((first, second) => second.revenue - first.revenue);
}
