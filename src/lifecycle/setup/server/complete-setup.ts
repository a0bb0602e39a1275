import { AppError } from '#core/errors.ts';
import { saveFirstSettings } from '#organisation/company/server/update-company.ts';
import { updateEmployee } from '#organisation/employees/server/save-employee.ts';
import { createLocation } from '#organisation/locations/server/save-location.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import type { Setup } from '../schemas.ts';

/** The company's basics and first location, where the Admin becomes the first employee. */
export async function completeSetup(
  scope: StaffScope,
  { location, ...basics }: Setup,
): Promise<{ locationId: string }> {
  await saveFirstSettings(scope, { ...basics, country: location.country });
  const { id: locationId } = await createLocation(scope, location).catch(nameFieldsUnderLocation);
  await updateEmployee(scope, { id: scope.actor.id, baseLocationId: locationId });
  return { locationId };
}

function nameFieldsUnderLocation(error: unknown): never {
  if (!(error instanceof AppError)) throw error;
  const fields = Object.entries(error.fields).map(
    ([path, problem]) => [`location.${path}`, problem] as const,
  );
  throw new AppError(error.code, error.data, Object.fromEntries(fields));
}
