import { z } from 'zod';
import { type Channel, channels } from '#messaging/outbox/schemas.ts';
import { systemScope } from '#platform/database/system-scope.ts';
import { eachCompany } from '#platform/jobs/each-company.ts';
import { defineJob, type Job } from '#platform/jobs/job.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { dispatchNext } from './dispatch.ts';
import { remindNext } from './remind.ts';
import { tellNews } from './tell-news.ts';

/** After this a company goes to the back of the queue, so that its slow provider holds up no other. */
const turnMilliseconds = 10_000;

type Task = Channel | 'reminders';

// Each job has a worker of its own, so a slow channel holds up neither the other nor the writing.
export const messagingJobs = {
  reminders: jobFor('write-messages', 'reminders'),
  email: jobFor('send-emails', 'email'),
  sms: jobFor('send-sms', 'sms'),
};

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
    await eachCompany(runtime, due, (companyId) =>
      inCompany(runtime, companyId, system, startMessaging),
    );
  },
});

export function startMessaging(scope: Scope): Promise<void> {
  return scope.jobs.queue(scope, messagingJobs.reminders, null);
}

/** Does what is due, and says whether it finished in time. News comes first, because it withdraws what it outdates. */
export async function runMessaging(
  runtime: Runtime,
  companyId: string,
  tasks: Task[] = [...channels, 'reminders'],
  milliseconds = Infinity,
): Promise<boolean> {
  const deadline = performance.now() + milliseconds;
  const sending = channels.filter((channel) => tasks.includes(channel));
  while (performance.now() < deadline) {
    const hasWorked =
      (await inCompany(runtime, companyId, system, tellNews)) ||
      (sending.length > 0 && (await dispatchNext(runtime, companyId, sending))) ||
      (tasks.includes('reminders') && (await inCompany(runtime, companyId, system, remindNext)));
    if (!hasWorked) return true;
  }
  return false;
}

function jobFor(name: string, task: Task): Job<z.ZodUnknown> {
  return defineJob({
    name,
    payload: z.unknown(),
    async run({ runtime, companyId }): Promise<void> {
      if (!companyId) return;
      const isDone = await runMessaging(runtime, companyId, [task], turnMilliseconds);
      await inCompany(runtime, companyId, system, async (scope) => {
        if (!isDone) await scope.jobs.queue(scope, messagingJobs[task], null);
        await wakeSenders(scope, task);
      });
    },
  });
}

async function wakeSenders(scope: Scope, except: Task): Promise<void> {
  const due = await scope.db
    .selectFrom('messages')
    .select('channel')
    .distinct()
    .where('dueAt', '<=', scope.now.toISOString())
    .execute();
  for (const { channel } of due)
    if (channel !== except) await scope.jobs.queue(scope, messagingJobs[channel], null);
}
