import { sql } from 'kysely';
import { type Language, pickLanguage } from '#core/languages.ts';
import { toMajorUnits } from '#core/money.ts';
import { type Cell, spreadsheetFile } from '#platform/documents/spreadsheet.ts';
import { requireKnown } from '#platform/operations/known-ids.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { createTranslator, type Translate } from '#platform/translate.ts';
import { financeMessages } from '../messages/all.ts';
import type { messages as english } from '../messages/en.ts';
import { columnsOf, rowLabel } from '../rules/report-labels.ts';
import type { ExportQuery, Filter, Grouping, PaymentMethod } from '../schemas.ts';
import { report, settledLines } from './reports.ts';

type T = Translate<typeof english>;
const translator = createTranslator(financeMessages);

export async function exportBooks(
  scope: Scope,
  { format, by, ...filter }: ExportQuery,
  { language }: { language?: string },
): Promise<File> {
  await requireKnown(scope, filter);
  const t = translator(language ?? null);
  const rows = by
    ? await reportRows(scope, filter, by, pickLanguage([language ?? '']))
    : await lineRows(scope, filter, t);
  return spreadsheetFile(
    ['finance', by, filter.from, filter.to].filter(Boolean).join('_'),
    format,
    rows,
  );
}

async function reportRows(
  scope: Scope,
  filter: Filter,
  by: Grouping,
  language: Language,
): Promise<Cell[][]> {
  const t = translator(language);
  const { data } = await report(scope, { ...filter, by });
  const columns = columnsOf(by);
  return [
    [
      t(`groupings.${by}`),
      t('fields.currency'),
      t('columns.count'),
      ...columns.map(({ label }) => t(`columns.${label}`)),
    ],
    ...data.map((row) => [
      rowLabel(by, row, t, language),
      row.currency.toUpperCase(),
      row.count,
      ...columns.map(({ key }) => toMajorUnits(row[key], row.currency)),
    ]),
  ];
}

/** One row for each line, and one for a rounding, so that the gross column adds up to what was paid. */
async function lineRows(scope: Scope, filter: Filter, t: T): Promise<Cell[][]> {
  const named = (table: string, column: string): ReturnType<typeof sql<string | null>> =>
    sql<string | null>`(select name from ${sql.table(table)} where id = ${sql.ref(column)})`;
  const lines = await settledLines(scope, filter)
    .select([
      'date',
      'number',
      'role',
      'currency',
      'rounding',
      'description',
      'position',
      'kind',
      'quantity',
    ])
    .select(['transactionLines.name', 'discount', 'vatRate', 'isTaxed', 'commission'])
    .select(['transactionLines.net', 'transactionLines.vat', 'transactionLines.gross'])
    .select([
      named('locations', 'locationId').as('location'),
      named('employees', 'employeeId').as('employee'),
      sql<string | null>`coalesce(${named('customers', 'customerId')}, guest_name)`.as('customer'),
      sql<
        Array<PaymentMethod | 'giftCard'>
      >`array(select distinct case when voucher_id is null then method else 'giftCard' end from transaction_payments where transaction_id = transactions.id)`.as(
        'methods',
      ),
    ])
    .orderBy('date')
    .orderBy('number')
    .orderBy('position')
    .execute();
  const header = [
    'fields.date',
    'fields.number',
    'fields.type',
    'fields.location',
    'fields.customer',
    'fields.paymentType',
    'fields.description',
    'fields.currency',
    'columns.kind',
    'fields.name',
    'fields.employee',
    'columns.quantity',
    'columns.discount',
    'fields.vatRate',
    'columns.net',
    'columns.vat',
    'columns.gross',
    'columns.commission',
  ] as const;
  const rows = lines.flatMap((line): Cell[][] => {
    const money = (...amounts: number[]): number[] =>
      amounts.map((amount) => toMajorUnits(amount, line.currency));
    const head = [
      line.date,
      line.number,
      t(`roles.${line.role}`),
      line.location,
      line.customer,
      line.methods.map((method) => t(`methods.${method}`)).join(' + '),
      line.description,
      line.currency.toUpperCase(),
    ];
    const row = [
      ...head,
      t(`kinds.${line.kind}`),
      line.name,
      line.employee,
      line.quantity,
      ...money(line.discount),
      line.isTaxed ? line.vatRate : null,
      ...money(line.net, line.vat, line.gross, line.commission),
    ];
    if (line.position > 0 || line.rounding === 0 || filter.employeeId) return [row];
    return [
      row,
      [
        ...head,
        t('totals.rounding'),
        null,
        null,
        null,
        null,
        null,
        ...money(line.rounding, 0, line.rounding, 0),
      ],
    ];
  });
  return [header.map((key) => t(key)), ...rows];
}
