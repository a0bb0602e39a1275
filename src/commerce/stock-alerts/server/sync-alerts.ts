import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { z } from 'zod';
import type { ShelfKey } from '#commerce/stock/server/shelf.ts';
import { lockStock, stockMode } from '#commerce/stock/server/stock-mode.ts';
import { dateInZone } from '#core/time/zones.ts';
import { findCompaniesWithStock } from '#organisation/company/server/find-company.ts';
import { employeesWith } from '#organisation/permissions/server/rights-of.ts';
import { eachCompany } from '#platform/jobs/each-company.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import { notify } from '#relations/notices/server/notify.ts';
import { type Cause, findCauses } from '../rules/find-causes.ts';

export const alertSubject: Subject = {
  name: 'stockAlert',
  message: 'STOCK_ALERTS',
  audience: 'stock.view',
};

type Wanted = ShelfKey & Cause & { product: string; location: string };

/** Time alone makes a batch expire and a snooze end. */
export const watchStockJob = defineJob({
  name: 'watch-stock',
  cron: '5 * * * *',
  payload: z.unknown(),
  async run({ runtime }): Promise<void> {
    await eachCompany(runtime, await findCompaniesWithStock(runtime), (companyId) =>
      inCompany(runtime, companyId, system, (scope) => syncAlerts(scope, {})),
    );
  },
});

/** Makes the alerts of a product, a location or the whole company match their causes. */
export async function syncAlerts(scope: Scope, part: Partial<ShelfKey>): Promise<void> {
  // With stock off they stay as they are, so that nothing acknowledged comes back with it.
  if ((await stockMode(scope)) === 'disabled') return;
  await lockStock(scope);
  const wanted = new Map((await findWanted(scope, part)).map((cause) => [keyOf(cause), cause]));
  const alerts = await scope.db
    .selectFrom('stockAlerts')
    .selectAll()
    .where((eb) => eb.and(part))
    .execute();

  for (const alert of alerts) {
    const { id, type, productId, locationId } = alert;
    const cause = wanted.get(keyOf(alert));
    wanted.delete(keyOf(alert));
    if (!cause) {
      await scope.db.deleteFrom('stockAlerts').where('id', '=', id).execute();
      const before = { type, productId, locationId };
      await recordChange(scope, alertSubject, { verb: 'deleted', id, before });
      continue;
    }
    const wakes = alert.snoozedUntil !== null && new Date(alert.snoozedUntil) <= scope.now;
    if (!wakes && cause.priority === alert.priority) continue;
    const after = {
      priority: cause.priority,
      ...(wakes && { status: 'active' as const, snoozedUntil: null }),
    };
    await scope.db.updateTable('stockAlerts').set(after).where('id', '=', id).execute();
    await recordChange(scope, alertSubject, { verb: 'updated', id, after });
  }
  for (const cause of wanted.values()) await raise(scope, cause);
}

function keyOf({ productId, locationId, type, batchId }: ShelfKey & Cause): string {
  return [productId, locationId, type, batchId].join();
}

async function findWanted(scope: Scope, part: Partial<ShelfKey>): Promise<Wanted[]> {
  const levels = await scope.db
    .selectFrom('stockLevels as level')
    .innerJoin('products', 'products.id', 'productId')
    .innerJoin('locations', 'locations.id', 'locationId')
    .select(['productId', 'locationId', 'quantity', 'minQuantity', 'maxQuantity', 'timeZone'])
    .select(['products.name as product', 'products.active', 'locations.name as location'])
    .select((eb) =>
      jsonArrayFrom(
        eb
          .selectFrom('stockBatches as batch')
          .select(['batch.id', 'expiryDate'])
          .whereRef('batch.productId', '=', 'level.productId')
          .whereRef('batch.locationId', '=', 'level.locationId')
          .where('batch.quantity', '>', 0),
      ).as('batches'),
    )
    .where((eb) => eb.and(part))
    .where('stockable', '=', true)
    .where('products.archivedAt', 'is', null)
    .where('locations.archivedAt', 'is', null)
    .execute();
  return levels.flatMap(({ productId, locationId, product, location, ...level }) =>
    findCauses(level, dateInZone(level.timeZone, scope.now))
      // A product that is no longer sold may run out, and can still expire.
      .filter((cause) => level.active || cause.batchId)
      .map((cause) => ({ ...cause, productId, locationId, product, location })),
  );
}

async function raise(scope: Scope, { product, location, ...after }: Wanted): Promise<void> {
  const { id } = await scope.db
    .insertInto('stockAlerts')
    .values({ ...after, createdAt: scope.now.toISOString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordChange(scope, alertSubject, { verb: 'created', id, after });
  if (after.type !== 'out_of_stock' && after.type !== 'expired') return;

  for (const employeeId of await employeesWith(scope, 'stock.edit'))
    await notify(scope, employeeId, {
      message: `stock-alerts:notices.${after.type}`,
      values: { product, location },
      link: '/stock?tab=alerts&place=all',
    });
}
