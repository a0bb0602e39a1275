import { AppError } from '#core/errors.ts';
import { todayAt } from '#organisation/locations/server/today.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { formatNumber, seriesOf } from '../rules/number-format.ts';
import type { PreviewQuery } from '../settings-schemas.ts';
import { findSellerAt, readSeller, type Seller, storeSettings } from './invoice-settings.ts';

/** Call it under `lockBooks`. The counter is a row, so a rollback gives the number back. */
export async function takeNumber(scope: Scope, seller: Seller, date: string): Promise<string> {
  const { sellerId, numberFormat } = seller.settings;
  const lastNumber = (await countIn(scope, sellerId, numberFormat, date)) + 1;
  const number = formatNumber(numberFormat, date, lastNumber);
  // Two formats can spell the same number, as A1{N} and A{NN} do.
  const twin = await scope.db
    .selectFrom('invoices')
    .select('id')
    .where('sellerId', '=', sellerId)
    .where('provider', '=', 'builtIn')
    .where('number', '=', number)
    .executeTakeFirst();
  if (twin) throw new AppError('INVOICE_NUMBER_IN_USE', { number });

  // From now on the format no longer follows the location's name.
  if (lastNumber === 1) await storeSettings(scope, seller);
  await scope.db
    .insertInto('invoiceCounters')
    .values({ sellerId, series: seriesOf(numberFormat, date), lastNumber })
    .onConflict((conflict) =>
      conflict.columns(['companyId', 'sellerId', 'series']).doUpdateSet({ lastNumber }),
    )
    .execute();
  return number;
}

export async function previewNumber(
  scope: Scope,
  { format, sellerId }: PreviewQuery,
): Promise<{ number: string }> {
  const seller = await (sellerId ? readSeller(scope, sellerId) : findSellerAt(scope, null));
  const date = await todayAt(scope, seller?.locationId ?? null);
  const count = seller ? await countIn(scope, seller.settings.sellerId, format, date) : 0;
  return { number: formatNumber(format, date, count + 1) };
}

async function countIn(
  scope: Scope,
  sellerId: string,
  format: string,
  date: string,
): Promise<number> {
  const counter = await scope.db
    .selectFrom('invoiceCounters')
    .select('lastNumber')
    .where('sellerId', '=', sellerId)
    .where('series', '=', seriesOf(format, date))
    .executeTakeFirst();
  return counter?.lastNumber ?? 0;
}
