import { z } from 'zod';
import { addDays } from '#core/time/dates.ts';
import { expiringDays } from '#organisation/entitlements/rules/holdings.ts';
import { isBilled, startTrial } from '#organisation/entitlements/server/periods.ts';
import { systemScope } from '#platform/database/system-scope.ts';
import { eachCompany } from '#platform/jobs/each-company.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { followPurchase } from './checkout.ts';
import { warnOfExpiry } from './warn.ts';

export const watchSubscriptionsJob = defineJob({
  name: 'watch-subscriptions',
  cron: '1 * * * *',
  payload: z.unknown(),
  async run({ runtime }): Promise<void> {
    if (!isBilled(runtime)) return;
    await startMissingTrials(runtime);
    const today = runtime.clock().toISOString().slice(0, 10);
    // A day more, for zones that are ahead.
    const near = await systemScope(runtime.database)
      .selectFrom('subscriptionPeriods')
      .select('companyId')
      .distinct()
      .where('endsOn', '<=', addDays(today, expiringDays + 1))
      .where('endsOn', '>', addDays(today, -expiringDays))
      .execute();
    await eachCompany(runtime, near, (companyId) =>
      inCompany(runtime, companyId, system, warnOfExpiry),
    );
  },
});

/** For a payer who closed the page while no webhook came. */
export const sweepPurchasesJob = defineJob({
  name: 'sweep-purchases',
  cron: '*/5 * * * *',
  payload: z.unknown(),
  async run({ runtime }): Promise<void> {
    const open = await systemScope(runtime.database)
      .selectFrom('subscriptionPurchases')
      .select(['companyId', 'id'])
      .where('status', '=', 'generated')
      .execute();
    for (const { companyId, id } of open)
      await followPurchase(runtime, companyId, id).catch((error: unknown) =>
        runtime.logger.warn({ err: error, id }, 'purchase not followed'),
      );
  },
});

/** For companies from before billing was switched on. */
export async function startMissingTrials(runtime: Runtime): Promise<void> {
  if (!isBilled(runtime)) return;
  const db = systemScope(runtime.database);
  const holders = db
    .selectFrom('subscriptionPeriods')
    .select('companyId')
    .where('plan', '=', 'base');
  const others = await db
    .selectFrom('companies')
    .select('id')
    .where('id', 'not in', holders)
    .execute();
  for (const { id } of others) await inCompany(runtime, id, system, startTrial);
}
