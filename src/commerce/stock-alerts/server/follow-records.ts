import { lockStock } from '#commerce/stock/server/stock-mode.ts';
import type { Scope } from '#platform/operations/scope.ts';

/** Before a location is deleted. The change of the location itself refreshes the screens. */
export async function dropAlertsAt(
  scope: Scope,
  { locationId }: { locationId: string },
): Promise<void> {
  await lockStock(scope);
  await scope.db.deleteFrom('stockAlerts').where('locationId', '=', locationId).execute();
}
