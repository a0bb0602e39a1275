import { adminRights } from '#core/rights.ts';
import { foundCompany } from '#organisation/auth/server/register.ts';
import { findCompanyByFounder } from '#organisation/company/server/find-company.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { lock } from '#platform/database/locks.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';
import { createChance } from './chance.ts';
import { demoOwner } from './salon.ts';
import { seedApiAccess } from './seed-api-access.ts';
import { seedCalendar } from './seed-calendar.ts';
import { seedCatalogue } from './seed-catalogue.ts';
import { seedCompany } from './seed-company.ts';
import { seedCrm } from './seed-crm.ts';
import { seedCustomerRecords } from './seed-customer-records.ts';
import { seedDesk } from './seed-desk.ts';
import { seedEvents } from './seed-events.ts';
import { seedHistory } from './seed-history.ts';
import { seedImport } from './seed-import.ts';
import { seedInvoices } from './seed-invoices.ts';
import { seedMail } from './seed-mail.ts';
import { seedMessages } from './seed-messages.ts';
import { seedOrders } from './seed-orders.ts';
import { seedPeople } from './seed-people.ts';
import { seedPublicPage } from './seed-public-page.ts';
import { seedStaff } from './seed-staff.ts';
import { seedStock } from './seed-stock.ts';
import { seedTasks } from './seed-tasks.ts';
import { seedTill } from './seed-till.ts';
import { seedWaiting } from './seed-waiting.ts';

/**
 * Adds the demo salon once, through the same functions that the API calls, and returns its booking link.
 * It is one transaction, so an interrupted run is simply done again.
 */
export async function seedDemo(runtime: Runtime): Promise<string> {
  const companyId =
    (await findCompanyByFounder(runtime, demoOwner.email))?.id ??
    (await foundCompany(runtime, { ...demoOwner, language: 'en-US' }));
  let newOwner: Staff | undefined;
  const bookingUrl = await inCompany(runtime, companyId, system, async (systemWork) => {
    await lock(systemWork, 'company');
    const company = await readCompany(systemWork);
    if (company.firstSettings) {
      const { id } = await systemWork.db
        .selectFrom('employees')
        .select('id')
        .where('registerType', '=', 'founder')
        .executeTakeFirstOrThrow();
      const owner: Staff = {
        kind: 'employee',
        id,
        companyId,
        sessionId: id,
        isAdmin: true,
        rights: adminRights,
        ownCalendarOnly: false,
      };
      newOwner = owner;
      const scope = { ...systemWork, actor: owner, isSilent: true as const };
      const salon = await seedPeople(scope);
      await seedCompany(scope, salon);
      await seedCustomerRecords(scope, salon);
      await seedStaff(scope, salon);
      await seedHistory(scope, salon, createChance(13));
      await seedCalendar(scope, salon, createChance(7));
      await seedCatalogue(scope, salon);
      await seedDesk(scope, salon);
      await seedInvoices(scope, salon);
      await seedTill(scope, salon, createChance(11));
      await seedEvents(scope, salon);
      await seedWaiting(scope, salon);
      await seedPublicPage(scope);
      await seedTasks(scope, salon);
      await seedCrm(scope, salon);
      await seedApiAccess(scope);
      await seedMessages(scope);
      await seedMail(scope);
      await seedStock(scope, salon);
      await seedOrders(scope, salon);
    }
    return company.bookingUrl;
  });
  if (newOwner) await seedImport(runtime, newOwner);
  return bookingUrl;
}
