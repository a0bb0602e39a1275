import { z } from 'zod';
import { systemScope } from '#platform/database/system-scope.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { dispatchNext } from './dispatch.ts';
import { remindNext } from './remind.ts';
import { tellNews } from './tell-news.ts';

/** After this a company goes to the back of the queue, so that its slow provider holds up no other. */
const turnMilliseconds = 10_000;

export const messagingJob = defineJob({
  name: 'send-messages',
  payload: z.unknown(),
  async run({ runtime, companyId }): Promise<void> {
    if (companyId && !(await runMessaging(runtime, companyId, turnMilliseconds)))
      await inCompany(runtime, companyId, system, startMessaging);
  },
});

/** What is due is kept in our own tables, so a lost job or a restart loses nothing. */
export const findDueMessagesJob = defineJob({
  name: 'find-due-messages',
  cron: '* * * * *',
  payload: z.unknown(),
  async run({ runtime }): Promise<void> {
    const db = systemScope(runtime.database);
    const now = runtime.clock().toISOString();
    const due = await db
      .selectFrom('bookingNews')
      .select('companyId')
      .union(db.selectFrom('reminders').select('companyId').where('dueAt', '<=', now))
      .union(db.selectFrom('messages').select('companyId').where('dueAt', '<=', now))
      .execute();
    for (const { companyId } of due) await inCompany(runtime, companyId, system, startMessaging);
  },
});

export function startMessaging(scope: Scope): Promise<void> {
  return scope.jobs.queue(scope, messagingJob, null);
}

/** Does what is due, and says whether it finished in time. News comes first, because it withdraws what it outdates. */
export async function runMessaging(
  runtime: Runtime,
  companyId: string,
  milliseconds = Infinity,
): Promise<boolean> {
  const deadline = performance.now() + milliseconds;
  while (performance.now() < deadline) {
    const hasWorked =
      (await inCompany(runtime, companyId, system, tellNews)) ||
      (await dispatchNext(runtime, companyId)) ||
      (await inCompany(runtime, companyId, system, remindNext));
    if (!hasWorked) return true;
  }
  return false;
}
