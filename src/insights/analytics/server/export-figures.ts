import { pickLanguage } from '#core/languages.ts';
import { toMajorUnits } from '#core/money.ts';
import { weekdayName } from '#core/time/format.ts';
import { type Cell, spreadsheetFile } from '#platform/documents/spreadsheet.ts';
import { requireRight, type StaffScope } from '#platform/operations/scope.ts';
import { createTranslator, type Translate } from '#platform/translate.ts';
import { analyticsMessages } from '../messages/all.ts';
import type { messages as english } from '../messages/en.ts';
import {
  customerFigures,
  type FigureValue,
  isIn,
  occupancyFigures,
  revenueFigures,
  visitFigures,
} from '../rules/figures.ts';
import { periodBefore } from '../rules/periods.ts';
import {
  type AnalyticsQuery,
  type Compared,
  type FigureName,
  type FigureRow,
  figuresOf,
  type Occupancy,
  type RowsExport,
  type TableExport,
  type TableName,
} from '../schemas.ts';
import { readOccupancy } from './occupancy.ts';
import { readRetention } from './retention.ts';
import { currencyOf, readRevenue } from './revenue.ts';
import { listRows } from './rows.ts';
import { readVisits } from './visits.ts';

type T = Translate<typeof english>;
const translator = createTranslator(analyticsMessages);

export async function exportRows(
  scope: StaffScope,
  { format, ...query }: RowsExport,
  { language }: { language?: string },
): Promise<File> {
  const t = translator(language ?? null);
  const { figure, from, to } = query;
  if (isIn('revenue', figure)) requireRight(scope.actor, 'finance.export');
  const { data } = await listRows(scope, {
    ...query,
    page: 1,
    rowsPerPage: Number.MAX_SAFE_INTEGER,
  });
  const currency = await currencyOf(scope, query);
  const columns: Array<[title: string, cell: (row: FigureRow) => Cell]> = [
    [t('columns.date'), ({ date }) => date.slice(0, 16).replace('T', ' ')],
    [t('columns.name'), ({ name }) => name],
  ];
  if (figure === 'occupancy')
    columns.push(
      [t('columns.bookedMinutes'), (row) => row.amount],
      [t('columns.availableMinutes'), (row) => row.availableMinutes],
    );
  else columns.push([t('columns.detail'), ({ detail }) => detail]);
  if (isIn('revenue', figure))
    columns.push([
      `${t('columns.amount')} (${currency.toUpperCase()})`,
      ({ amount }) => toMajorUnits(amount ?? 0, currency),
    ]);
  return spreadsheetFile(`analytics_${figure}_rows_${from}_${to}`, format, [
    columns.map(([title]) => title),
    ...data.map((row) => columns.map(([, cell]) => cell(row))),
  ]);
}

export async function exportTable(
  scope: StaffScope,
  { format, table, ...query }: TableExport,
  { language }: { language?: string },
): Promise<File> {
  const rows = await tableRows(
    scope,
    table,
    query,
    translator(language ?? null),
    pickLanguage([language]),
  );
  return spreadsheetFile(`analytics_${table}_${query.from}_${query.to}`, format, rows);
}

async function tableRows(
  scope: StaffScope,
  table: TableName,
  query: AnalyticsQuery,
  t: T,
  language: string,
): Promise<Cell[][]> {
  if (
    table === 'visits' ||
    table === 'customers' ||
    table === 'occupancy' ||
    table === 'heatMap' ||
    table === 'staffTime'
  )
    requireRight(scope.actor, 'analytics.open');
  if (table === 'visits')
    return figureRows(figuresOf.visits, await readVisits(scope, query), visitFigures, query, t);
  if (table === 'customers')
    return figureRows(
      figuresOf.customers,
      await readRetention(scope, query),
      customerFigures,
      query,
      t,
    );
  if (table === 'occupancy')
    return figureRows(
      figuresOf.occupancy,
      await readOccupancy(scope, query),
      occupancyFigures,
      query,
      t,
    );
  if (table !== 'heatMap' && table !== 'staffTime') return revenueRows(scope, table, query, t);

  const { heatMap, employees } = await readOccupancy(scope, query);
  const header = [
    t('columns.bookedMinutes'),
    t('columns.availableMinutes'),
    `${t('figures.occupancy')} (%)`,
  ];
  const cells = (use: Occupancy['current']): Cell[] => [
    use.bookedMinutes,
    use.availableMinutes,
    use.rate,
  ];
  return table === 'heatMap'
    ? [
        [t('columns.weekday'), t('columns.hour'), ...header],
        ...heatMap.map((cell) => [weekdayName(cell.weekday, language), cell.hour, ...cells(cell)]),
      ]
    : [
        [t('columns.name'), ...header, t('previous')],
        ...employees.map((row) => [row.name, ...cells(row), row.previousRate]),
      ];
}

async function revenueRows(
  scope: StaffScope,
  table: 'revenue' | 'time' | 'services' | 'products' | 'employees',
  query: AnalyticsQuery,
  t: T,
): Promise<Cell[][]> {
  requireRight(scope.actor, 'finance.revenue');
  requireRight(scope.actor, 'finance.export');
  const revenue = await readRevenue(scope, query);
  const { currency } = revenue;
  if (table === 'revenue')
    return figureRows(figuresOf.revenue, revenue, revenueFigures, { ...query, currency }, t);
  const money = (...amounts: number[]): number[] =>
    amounts.map((amount) => toMajorUnits(amount, currency));
  const header = [`${t('figures.revenue')} (${currency.toUpperCase()})`, t('previous')];
  if (table === 'time')
    return [
      [t('columns.from'), t('columns.to'), ...header],
      ...revenue.time.map((row) => [row.from, row.to, ...money(row.revenue, row.previousRevenue)]),
    ];
  if (table === 'employees')
    return [
      [t('columns.name'), ...header, t('figures.tips'), t('figures.commission')],
      ...revenue.employees.map((row) => [
        row.name ?? t('nobody'),
        ...money(row.revenue, row.previousRevenue, row.tips, row.commission),
      ]),
    ];
  return [
    [t('columns.name'), t('columns.quantity'), ...header],
    ...revenue[table].map((row) => [
      row.name,
      row.quantity,
      ...money(row.revenue, row.previousRevenue),
    ]),
  ];
}

function figureRows<Name extends FigureName, Sums>(
  names: readonly Name[],
  sums: Compared<Sums>,
  figures: (sums: Sums) => Record<Name, FigureValue>,
  query: AnalyticsQuery,
  t: T,
): Cell[][] {
  const { currency = '', lapseDays } = query;
  const units = { money: ` (${currency.toUpperCase()})`, rate: ' (%)', count: '' };
  const cell = ({ unit, value }: FigureValue): Cell =>
    unit === 'money' && value !== null ? toMajorUnits(value, currency) : value;
  const [current, previous] = [figures(sums.current), figures(sums.previous)];
  return [
    [
      t('columns.figure'),
      ...[query, periodBefore(query)].map(({ from, to }) => `${from} – ${to}`),
      t('columns.definition'),
    ],
    ...names.map((name) => {
      const figure: FigureName = name;
      return [
        t(`figures.${figure}`) + units[current[name].unit],
        cell(current[name]),
        cell(previous[name]),
        t(`definitions.${figure}`, { count: lapseDays }),
      ];
    }),
  ];
}
