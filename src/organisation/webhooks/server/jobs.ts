import { z } from 'zod';
import { isRecordType } from '#core/record-types.ts';
import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import type { Db } from '#platform/database/database.ts';
import { systemScope } from '#platform/database/system-scope.ts';
import { eachCompany } from '#platform/jobs/each-company.ts';
import { defineJob, type Job } from '#platform/jobs/job.ts';
import type { HookPayloads } from '#platform/operations/hooks.ts';
import { inCompany, type Scope, system } from '#platform/operations/scope.ts';
import { deliverDue } from './deliver.ts';

const keptDays = 30;

type Listener = { id: string; recordTypes: string[] };

// A transaction often records many changes. It reads the webhooks, and starts the job, once.
const listenersOf = new WeakMap<Db, Listener[]>();
const started = new WeakSet<Db>();

/** Deliveries are written with the change, so one is neither lost nor sent for what rolled back. */
export async function queueDeliveries(
  scope: Scope,
  { recordType, ...event }: HookPayloads['change.recorded'],
): Promise<void> {
  if (!isRecordType(recordType) || recordType === 'webhook') return;
  const listeners =
    listenersOf.get(scope.db) ??
    (await scope.db
      .selectFrom('webhooks')
      .select(['id', 'recordTypes'])
      .where('active', '=', true)
      .forKeyShare()
      .execute());
  listenersOf.set(scope.db, listeners);
  const now = scope.now.toISOString();
  const rows = listeners
    .filter(({ recordTypes }) => recordTypes.length === 0 || recordTypes.includes(recordType))
    .map(({ id }) => ({ ...event, webhookId: id, dueAt: now, createdAt: now }));
  if (rows.length === 0) return;
  await scope.db.insertInto('webhookDeliveries').values(rows).execute();
  await startDelivering(scope);
}

export async function startDelivering(scope: Scope): Promise<void> {
  if (started.has(scope.db)) return;
  started.add(scope.db);
  await scope.jobs.queue(scope, deliverWebhooksJob, null);
}

/** One round, after which the company goes to the back of the queue. */
export const deliverWebhooksJob: Job<z.ZodUnknown> = defineJob({
  name: 'deliver-webhooks',
  payload: z.unknown(),
  async run({ runtime, companyId }): Promise<void> {
    if (companyId && (await deliverDue(runtime, companyId)))
      await inCompany(runtime, companyId, system, startDelivering);
  },
});

export const findDueWebhooksJob = defineJob({
  name: 'find-due-webhooks',
  cron: '* * * * *',
  payload: z.unknown(),
  async run({ runtime }): Promise<void> {
    const db = systemScope(runtime.database);
    const now = runtime.clock();
    await db
      .deleteFrom('webhookDeliveries')
      .where('createdAt', '<', minutesAfter(now, -keptDays * minutesPerDay))
      .where('dueAt', 'is', null)
      .execute();
    const due = await db
      .selectFrom('webhookDeliveries')
      .select('companyId')
      .distinct()
      .where('dueAt', '<=', now.toISOString())
      .execute();
    await eachCompany(runtime, due, (companyId) =>
      inCompany(runtime, companyId, system, startDelivering),
    );
  },
});
