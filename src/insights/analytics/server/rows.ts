import { sql } from 'kysely';
import { isKind, isRevenue, settledLines } from '#commerce/finance/server/reports.ts';
import type { Page } from '#core/schemas.ts';
import { epochMinute } from '#core/time/dates.ts';
import { formatInZone } from '#core/time/zones.ts';
import { paginate } from '#platform/database/queries.ts';
import { requireKnown } from '#platform/operations/known-ids.ts';
import { requireRight, type Scope, type StaffScope } from '#platform/operations/scope.ts';
import { wasBooked } from '#scheduling/appointments/server/was-booked.ts';
import { isIn, listsCustomers, rightsToRows } from '../rules/figures.ts';
import type { FigureOf, FigureRow, RowsQuery } from '../schemas.ts';
import { type Frame, loadFrame } from './frame.ts';
import { occupancyRows } from './occupancy.ts';
import { retentionTests, withNeighbours } from './retention.ts';
import { currencyOf, isSale } from './revenue.ts';
import { visitTests } from './visits.ts';

/** What a figure is made of, the latest first. */
export async function listRows(scope: StaffScope, query: RowsQuery): Promise<Page<FigureRow>> {
  const { figure, employeeId, page, rowsPerPage } = query;
  for (const right of rightsToRows(figure)) requireRight(scope.actor, right);
  await requireKnown(scope, query);
  const frame = await loadFrame(scope, query);
  if (isIn('revenue', figure)) return moneyRows(scope, query, figure);
  if (figure !== 'occupancy') return visitRows(scope, frame, query, figure);
  const rows = await occupancyRows(scope, frame, employeeId);
  return {
    data: rows.slice((page - 1) * rowsPerPage, page * rowsPerPage),
    totalCount: rows.length,
  };
}

const customerName = sql<
  string | null
>`coalesce((select name from customers where id = customer_id), guest_name)`;

async function moneyRows(
  scope: Scope,
  query: RowsQuery,
  figure: FigureOf<'revenue'>,
): Promise<Page<FigureRow>> {
  const { from, to, locationId, employeeId, serviceId, productId, unassigned } = query;
  const line = {
    amount: sql<number>`transaction_lines.gross`,
    detail: sql<string>`concat_ws(' · ', transaction_lines.name, (select name from employees where id = employee_id))`,
  };
  const { test, amount, detail } = {
    revenue: { ...line, test: isRevenue },
    tips: { ...line, test: isKind('tip') },
    commission: { ...line, test: sql`commission <> 0`, amount: sql<number>`commission` },
    averageSale: {
      test: isSale,
      detail: sql<string>`transactions.name`,
      amount: sql<number>`(select sum(gross)::bigint from transaction_lines own where own.transaction_id = transactions.id and own.is_revenue)`,
    },
  }[figure];
  const lines = settledLines(scope, {
    from,
    to,
    locationId,
    employeeId,
    currency: await currencyOf(scope, query),
    searchText: '',
  })
    .select([
      'transactions.id',
      'date',
      customerName.as('name'),
      detail.as('detail'),
      amount.as('amount'),
      sql<null>`null`.as('availableMinutes'),
    ])
    .where(sql<boolean>`${test}`)
    .where((eb) => eb.and({ serviceId, productId }));
  return paginate(
    (unassigned ? lines.where('employeeId', 'is', null) : lines)
      .orderBy('date', 'desc')
      .orderBy('number', 'desc')
      .orderBy('position'),
    query,
  );
}

async function visitRows(
  scope: StaffScope,
  frame: Frame,
  query: RowsQuery,
  figure: FigureOf<'visits' | 'customers'>,
): Promise<Page<FigureRow>> {
  const test = isIn('visits', figure)
    ? sql<boolean>`${frame.isCounted} and ${wasBooked} and ${frame.startsIn(frame.current)} and ${visitTests(scope)[figure]}`
    : sql<boolean>`id in (select id from ${withNeighbours(frame, sql`id,`)} as kept where ${retentionTests(scope, frame, frame.current, query.lapseDays)[figure]})`;
  // Services and employees are the calendar's to show.
  const detail = scope.actor.rights.includes('calendar.view')
    ? sql<string>`(select string_agg(service_name || ' · ' || (select name from employees where id = employee_id), ', ' order by position)
        from appointment_items where appointment_id = appointments.id)`
    : sql<null>`null`;
  const { data, totalCount } = await paginate(
    scope.db
      .selectFrom('appointments')
      .select([
        'id',
        'customerId',
        'startsAt',
        'locationId',
        customerName.as('name'),
        sql<string | null>`${detail}`.as('detail'),
      ])
      .where(test)
      .orderBy('startsAt', 'desc')
      .orderBy('id'),
    query,
  );
  const zones = new Map(frame.locations.map(({ id, timeZone }) => [id, timeZone]));
  return {
    totalCount,
    data: data.map((row) => ({
      id: (listsCustomers(figure) && row.customerId) || row.id,
      date: formatInZone(zones.get(row.locationId) ?? 'UTC', epochMinute(row.startsAt)),
      name: row.name,
      detail: row.detail,
      amount: null,
      availableMinutes: null,
    })),
  };
}
