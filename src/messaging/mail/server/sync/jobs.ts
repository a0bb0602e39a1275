import { sql } from 'kysely';
import { z } from 'zod';
import { AppError } from '#core/errors.ts';
import { type Done, done } from '#core/schemas.ts';
import { lockAccount, refuseDisconnected } from '#messaging/mail-accounts/server/read-accounts.ts';
import { setSyncState } from '#messaging/mail-accounts/server/test-account.ts';
import { systemScope } from '#platform/database/system-scope.ts';
import { defineJob, type Job } from '#platform/jobs/job.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import { syncAccount } from './sync-account.ts';

/** After this an account goes to the back of the queue, so that a large one holds up no other. */
const turnMilliseconds = 10_000;

export const syncMailJob: Job<z.ZodString> = defineJob({
  name: 'sync-mail',
  payload: z.string(),
  async run({ runtime, companyId }, accountId): Promise<void> {
    if (companyId && (await syncAccount(runtime, companyId, accountId, turnMilliseconds)))
      await inCompany(runtime, companyId, system, (scope) =>
        scope.jobs.queue(scope, syncMailJob, accountId),
      );
  },
});

/** It also finds the accounts whose process died in mid-sync. */
export const findDueMailJob = defineJob({
  name: 'find-due-mail',
  cron: '* * * * *',
  payload: z.unknown(),
  async run({ runtime }): Promise<void> {
    const due = await systemScope(runtime.database)
      .selectFrom('mailAccounts')
      .select(['companyId', 'id'])
      .where('active', '=', true)
      .where(sql`coalesce(sync_claimed_until, sync_due_at)`, '<=', runtime.clock().toISOString())
      .execute();
    for (const { companyId, id } of due)
      await inCompany(runtime, companyId, system, (scope) =>
        scope.jobs.queue(scope, syncMailJob, id),
      );
  },
});

/** A change waits for the usual time while the server refuses the password. */
export async function requestSync(scope: Scope, accountId: string): Promise<void> {
  const { active, problem } = await lockAccount(scope, accountId);
  if (!active || problem === 'authentication') return;
  await setSyncState(scope, accountId, { syncDueAt: scope.now.toISOString() });
  await scope.jobs.queue(scope, syncMailJob, accountId);
}

export async function syncNow(scope: Scope, { id }: { id: string }): Promise<Done> {
  const account = await lockAccount(scope, id);
  refuseDisconnected(account);
  if (account.status === 'syncing')
    throw new AppError('MAIL_REFUSED', { reason: 'alreadyLoading' });
  await setSyncState(scope, id, { status: 'syncing', problem: null, syncProgress: 0 });
  await requestSync(scope, id);
  return done;
}
