import { slugify } from '#core/text.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { findCompanyTables } from '#platform/database/catalogue.ts';
import { Archive } from '#platform/documents/archive.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { customerSubject, selectCustomers } from '#relations/customers/server/read-customers.ts';
import { findPerson } from './find-person.ts';
import { tracesOf } from './traces.ts';

export async function exportPerson(scope: StaffScope, { id }: { id: string }): Promise<File> {
  const person = await findPerson(scope, id);
  const customer = await selectCustomers(scope).where('id', '=', id).executeTakeFirstOrThrow();
  const known = await findCompanyTables(scope.db);
  const archive = new Archive(scope);
  const tables: Record<string, number> = {};
  for (const { table, where } of tracesOf(person, '')) {
    const found = known.find(({ name }) => name === table);
    if (found) tables[table] = await archive.addTable(found, where);
  }
  const { name: company } = await readCompany(scope);
  archive.addJson('manifest.json', {
    format: 'daybook-customer',
    version: 1,
    exportedAt: scope.now,
    company,
    customer,
    tables,
  });
  await recordChange(scope, customerSubject, {
    verb: 'exported',
    id,
    customerId: id,
    after: { name: customer.name },
  });
  return archive.finish(slugify(customer.name) || 'customer');
}
