import { companySubject, readCompany } from '#organisation/company/server/read-company.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import { findCompanyTables } from '#platform/database/catalogue.ts';
import { Archive } from '#platform/documents/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { inCompany, type StaffScope } from '#platform/operations/scope.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';

/** Sign-ins, and work that is under way. */
const passing = [
  'sessions',
  'customer_sessions',
  'verification_codes',
  'idempotency_keys',
  'import_batches',
  'booking_news',
  'freed_times',
];

export async function archiveCompany(runtime: Runtime, staff: Staff): Promise<File> {
  const file = await inCompany(runtime, staff.companyId, staff, writeArchive, 'repeatable read');
  await inCompany(runtime, staff.companyId, staff, (scope) =>
    recordChange(
      scope,
      { ...companySubject, audience: 'admin' },
      { verb: 'exported', id: staff.companyId },
    ),
  );
  return file;
}

async function writeArchive(scope: StaffScope): Promise<File> {
  const company = await readCompany(scope);
  const archive = new Archive(scope);
  const tables: Record<string, number> = {};
  for (const table of await findCompanyTables(scope.db))
    if (!passing.includes(table.name)) tables[table.name] = await archive.addTable(table);
  archive.addJson('manifest.json', {
    format: 'daybook-company',
    version: 1,
    exportedAt: scope.now,
    company,
    tables,
  });
  return archive.finish(`${company.slug}-${await todayAt(scope)}`);
}
