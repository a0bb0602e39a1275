import { invalidField } from '#core/errors.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { requireLive } from '#platform/operations/archive.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Market } from '../schemas.ts';

/** Local prices as they are stored: in order, with the default currency as null. */
export async function checkMarkets<Row extends Market>(
  scope: Scope,
  rows: readonly Row[] | undefined,
): Promise<Array<Row & { position: number }> | undefined> {
  if (!rows) return undefined;
  const locationIds = rows.flatMap(({ locationId }) => locationId ?? []);
  await requireLive(scope, 'locations', locationIds, 'localPrices');
  const { defaultCurrency } = await readCompany(scope);
  const seen = new Set<string>();
  return rows.map((row, position) => {
    const currency = row.currency === defaultCurrency ? null : row.currency;
    const field = `localPrices.${position}.locationId`;
    if (!currency && !row.locationId) throw invalidField(field, 'locationOrCurrency');
    const key = `${row.locationId} ${currency}`;
    if (seen.has(key)) throw invalidField(field, 'listedTwice');
    seen.add(key);
    return { ...row, currency, position };
  });
}
