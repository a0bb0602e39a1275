import { z } from 'zod';
import { systemScope } from '#platform/database/system-scope.ts';
import { eachCompany } from '#platform/jobs/each-company.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { offerNextFreedTime } from './make-offers.ts';

export const offerTimesJob = defineJob({
  name: 'offer-freed-times',
  payload: z.unknown(),
  async run({ runtime, companyId }): Promise<void> {
    if (companyId) await offerFreedTimes(runtime, companyId);
  },
});

/** Passes on the offers that have lapsed, and starts those that waited for the morning. */
export const findDueOffersJob = defineJob({
  name: 'find-due-offers',
  cron: '* * * * *',
  payload: z.unknown(),
  async run({ runtime }): Promise<void> {
    const due = await systemScope(runtime.database)
      .selectFrom('freedTimes')
      .select('companyId')
      .distinct()
      .where('dueAt', '<=', runtime.clock().toISOString())
      .execute();
    await eachCompany(runtime, due, (companyId) =>
      inCompany(runtime, companyId, system, startOffering),
    );
  },
});

/** One transaction for each, so that the desk never waits long for the calendar's lock. */
export async function offerFreedTimes(runtime: Runtime, companyId: string): Promise<void> {
  for (let hasMore = true; hasMore;)
    hasMore = await inCompany(runtime, companyId, system, offerNextFreedTime);
}

/** Notes an employee's time that has become free, if anyone is waiting. */
export async function noteFreedTime(
  scope: Scope,
  { spans }: { spans: Array<{ employeeId: string | null; startsAt: string; endsAt: string }> },
): Promise<void> {
  const rows = spans.flatMap(({ employeeId, startsAt, endsAt }) =>
    employeeId && new Date(endsAt) > scope.now
      ? [{ employeeId, startsAt, endsAt, dueAt: scope.now.toISOString() }]
      : [],
  );
  if (scope.isSilent || rows.length === 0) return;
  if (!(await scope.db.selectFrom('waitingEntries').select('id').limit(1).executeTakeFirst()))
    return;
  await scope.db.insertInto('freedTimes').values(rows).execute();
  await startOffering(scope);
}

/** For when an offer ends early. Call `lockTime` first. */
export async function lookAgain(scope: Scope): Promise<void> {
  await scope.db.updateTable('freedTimes').set({ dueAt: scope.now.toISOString() }).execute();
  await startOffering(scope);
}

function startOffering(scope: Scope): Promise<void> {
  return scope.jobs.queue(scope, offerTimesJob, null);
}
