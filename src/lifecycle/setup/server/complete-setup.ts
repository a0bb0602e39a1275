import { AppError } from '#core/errors.ts';
import { saveEventDrafts, saveServiceDrafts } from '#lifecycle/assistants/server/save-drafts.ts';
import { saveCompanyBilling } from '#organisation/company/server/sellers.ts';
import { saveFirstSettings, updateCompany } from '#organisation/company/server/update-company.ts';
import { readEmployee } from '#organisation/employees/server/read-employees.ts';
import { createLocation } from '#organisation/locations/server/save-location.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { crossProblems } from '../rules/cross-problems.ts';
import type { Setup, SetupPart } from '../schemas.ts';
import { addTeam, categoryOf } from './first-team.ts';

/** All of the wizard, in the caller's one transaction. */
export async function completeSetup(
  scope: StaffScope,
  setup: Setup,
): Promise<{ locationId: string }> {
  const { location, billing, services = [], events = [] } = setup;
  const problems = crossProblems(setup, (await readEmployee(scope, scope.actor)).email);
  if (Object.keys(problems).length > 0) throw new AppError('INVALID_INPUT', {}, problems);

  await saveSettings(scope, setup).catch(blame('settings', 'company'));
  await categoryOf(scope, 'manager').catch(blame('permission'));
  const { id: locationId } = await createLocation(scope, location).catch(blame('location'));
  const locationIds = [locationId];
  const employeeIds = await addTeam(scope, setup, locationId).catch(blame('employee', 'employees'));
  await saveServiceDrafts(scope, { services, locationIds, employeeIds }).catch(blame('services'));
  await saveEventDrafts(scope, { events, locationIds }).catch(blame('events'));
  if (billing) await saveCompanyBilling(scope, billing).catch(blame('billing'));
  return { locationId };
}

async function saveSettings(scope: StaffScope, setup: Setup): Promise<void> {
  const { defaultCurrency, defaultLanguage, baseVat, languages, currencies, company } = setup;
  await saveFirstSettings(scope, {
    defaultCurrency,
    defaultLanguage,
    baseVat,
    country: setup.location.country,
  });
  const vatCategory = baseVat === 0 && company?.vatExemptionReason ? 'E' : undefined;
  if (company ?? languages ?? currencies)
    await updateCompany(scope, { ...company, vatCategory, languages, currencies });
}

/** Names the part that refused, and its fields by their place in the request. */
function blame(part: SetupPart, prefix: string = part): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof AppError)) throw error;
    const fields = Object.entries(error.fields).map(
      ([path, problem]) => [`${prefix}.${path}`, problem] as const,
    );
    throw new AppError(error.code, { ...error.data, part }, Object.fromEntries(fields));
  };
}
