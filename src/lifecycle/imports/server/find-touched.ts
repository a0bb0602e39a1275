import { sql } from 'kysely';
import { unique } from '#core/collections.ts';
import { findReferences } from '#platform/database/catalogue.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { ImportRow } from './import-rows.ts';
import type { ImportedType } from './steps.ts';

const tableOf: Record<ImportedType, string> = {
  customer: 'customers',
  service: 'services',
  serviceCategory: 'service_categories',
  employee: 'employees',
  product: 'products',
  stock: 'stock_movements',
  giftCard: 'vouchers',
  lead: 'leads',
  appointment: 'appointments',
};

/** The rows of these tables are parts of the record in that column. Any other reference is a use. */
const ownerOf: Partial<Record<string, string>> = {
  ...Object.fromEntries(Object.values(tableOf).map((table) => [table, 'id'])),
  ...ownedBy('appointment_id', ['appointment_items', 'spans', 'customer_ratings']),
  ...ownedBy('service_id', ['service_descriptions', 'service_employees', 'service_locations']),
  ...ownedBy('product_id', ['stock_levels', 'stock_batches', 'stock_alerts']),
  ...ownedBy('movement_id', ['stock_entries']),
  ...ownedBy('voucher_id', ['voucher_entries']),
  ...ownedBy('lead_id', ['crm_steps', 'lead_scores']),
  ...ownedBy('employee_id', ['employee_plans', 'employee_hours', 'notices']),
};

function ownedBy(column: string, tables: readonly string[]): Record<string, string> {
  return Object.fromEntries(tables.map((table) => [table, column]));
}

/** The import's records, or those among `ids`, that have been changed or used since. What was undone does not count. */
export async function findTouched(
  scope: Scope,
  { id, lastChangeId }: ImportRow,
  ids?: readonly string[],
): Promise<string[]> {
  const own = sql`record.import_id = ${id} and ${ids ? sql`record.record_id = any(${ids})` : sql`true`}`;
  const changed = sql`select record.record_id from imported_records record
    where ${own} and record.action in ('created', 'updated') and exists (
      select from changes where changes.record_id = record.record_id and changes.id > ${lastChangeId}
        and not exists (select from imports where imports.id = changes.import_id and (imports.id = ${id} or status = 'undone')))`;

  const { rows: types } = await sql<{ recordType: ImportedType }>`
    select distinct record_type from imported_records record where ${own} and action = 'created'`.execute(
    scope.db,
  );
  const references = await findReferences(scope.db);
  const used = types.flatMap(({ recordType }) =>
    references
      .filter(({ target }) => target === tableOf[recordType])
      .map(({ source, column }) => {
        const owner = ownerOf[source];
        const isOwn = owner
          ? sql`exists (select from imported_records part where part.record_id = ${sql.ref(`source.${owner}`)}
              and (part.action = 'undone' or part.action = 'created' and part.import_id = ${id}))`
          : sql`false`;
        return sql`select record.record_id from imported_records record
          join ${sql.table(source)} source on ${sql.ref(`source.${column}`)} = record.record_id
          where ${own} and record.action = 'created' and record.record_type = ${recordType} and not ${isOwn}`;
      }),
  );
  const touched: string[] = [];
  for (const query of [changed, ...used]) {
    const { rows } = await sql<{
      recordId: string;
    }>`select distinct record_id from (${query}) as found`.execute(scope.db);
    for (const { recordId } of rows) touched.push(recordId);
  }
  return unique(touched);
}
