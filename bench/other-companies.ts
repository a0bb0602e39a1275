import { sql } from 'kysely';
import { findTables } from '#platform/database/catalogue.ts';
import { systemScope } from '#platform/database/system-scope.ts';
import { seedLargeSalon } from './large-salon.ts';

const copied = [
  'companies',
  'permission_categories',
  'locations',
  'location_hours',
  'employees',
  'employee_plans',
  'employee_hours',
  'services',
  'service_employees',
  'service_locations',
  'customers',
  'appointments',
  'appointment_items',
  'spans',
];
const uniqueTexts = ['folded_name', 'slug', 'founder_email'];

/** Copies of one small salon, each with 100 customers and 300 appointments under ids of its own. */
export async function addOtherCompanies(runtime, count) {
  const db = systemScope(runtime.database);
  const { companyId } = await seedLargeSalon(runtime, {
    customers: 100,
    appointments: 300,
    pastDays: 120,
    hasSales: false,
  });
  const tables = await findTables(db);
  for (const table of copied) {
    const { columns } = tables.find(({ name }) => name === table);
    const values = columns.map(({ name, type }) => {
      if (type === 'uuid') return sql`md5(${sql.ref(name)}::text || copy)::uuid`;
      return uniqueTexts.includes(name) ? sql`${sql.ref(name)} || copy` : sql.ref(name);
    });
    await sql`insert into ${sql.table(table)} select ${sql.join(values)} from ${sql.table(table)}, generate_series(2, ${count}::int) copy
      where ${sql.ref(table === 'companies' ? 'id' : 'company_id')} = ${companyId}`.execute(db);
  }
}
