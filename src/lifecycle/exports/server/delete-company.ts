// A company's own role may not delete from its ledgers, so this works across companies.
import { sql } from 'kysely';
import { invalidField } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { fold } from '#core/text.ts';
import { requireOwnPassword } from '#organisation/auth/server/change-password.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { findCompanyTables } from '#platform/database/catalogue.ts';
import { systemScope } from '#platform/database/system-scope.ts';
import type { RequestContext } from '#platform/operations/operation.ts';
import { inCompany, refuseApiKey } from '#platform/operations/scope.ts';
import { announce } from '#platform/realtime/announcements.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';
import type { CompanyDeletion } from '../schemas.ts';

export async function deleteCompany(
  runtime: Runtime,
  { name, currentPassword }: CompanyDeletion,
  staff: Staff,
  request: RequestContext,
): Promise<Done> {
  const { companyId } = staff;
  refuseApiKey(staff);
  await inCompany(runtime, companyId, staff, async (scope) => {
    if (fold(name) !== fold((await readCompany(scope)).name))
      throw invalidField('name', 'companyName');
    await requireOwnPassword(scope, currentPassword);
  });

  await systemScope(runtime.database)
    .transaction()
    .execute(async (db) => {
      await db
        .selectFrom('companies')
        .select('id')
        .where('id', '=', companyId)
        .forUpdate()
        .execute();
      // In one statement, because foreign keys are checked at its end.
      const deletions = (await findCompanyTables(db)).map(({ name: table }) => {
        // The operator must keep the invoices that she has issued.
        const isDeleted =
          table === 'subscription_purchases' ? sql`invoice_number is null` : sql`true`;
        return sql`${sql.id(`deleted_${table}`)} as (delete from ${sql.table(table)} where company_id = ${companyId} and ${isDeleted})`;
      });
      await sql`with ${sql.join(deletions)} delete from companies where id = ${companyId}`.execute(
        db,
      );
      await sql`delete from pgboss.job where data ->> 'companyId' = ${companyId}`.execute(db);
    });
  await inCompany(runtime, companyId, staff, (scope) => announce(scope, { recheckAccess: true }));
  runtime.logger.info({ companyId }, 'company deleted');
  request.setSessionCookie?.(null);
  return done;
}
