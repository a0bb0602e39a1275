import { sql } from 'kysely';
import { fromKysely, PgBoss } from 'pg-boss';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Db } from '#platform/database/database.ts';
import type { Driver } from '#platform/database/driver.ts';
import type { Runtime } from '#platform/runtime.ts';
import type { AnyJob, Job } from './job.ts';

/** A `Scope` is one. Work outside every company passes its own transaction and no company. */
export type JobOrigin = { db: Db; companyId: string | null };

export type JobQueue = {
  /** Queues in the caller's transaction, so that a rollback takes the job with it. */
  queue: <Payload extends z.ZodType>(
    origin: JobOrigin,
    job: Job<Payload>,
    payload: z.input<Payload>,
    startAfter?: Date,
  ) => Promise<void>;
  /** Starts this process's workers and schedules. */
  work: (runtime: Runtime) => Promise<void>;
  /** Runs what is due, here and now, without workers. A failure is thrown. */
  runDue: (runtime: Runtime) => Promise<void>;
  stop: () => Promise<void>;
};

const wakeChannel = 'daybook_jobs';
const envelopeSchema = z.object({
  companyId: z.string().nullable().default(null),
  payload: z.unknown().optional(),
});

// Twelve retries, from 10 seconds and doubling up to an hour apart, outlast a provider's bad day.
const queueOptions = {
  retryLimit: 12,
  retryDelay: 10,
  retryBackoff: true,
  retryDelayMax: 3600,
  expireInSeconds: 120,
  deleteAfterSeconds: 86_400,
};

/** Installs pg-boss's own tables. Call it through `driver.exclusively`. */
export async function openJobQueue(
  driver: Driver,
  jobs: readonly AnyJob[],
  logger: Logger,
): Promise<JobQueue> {
  const boss = new PgBoss({
    db: { executeSql: (text, values) => driver.pool.query(text, values) },
    backend: driver.kind === 'embedded' ? 'pglite' : 'postgres',
  });
  boss.on('error', (error) => logger.warn({ err: error }, 'job queue failed'));
  await boss.start();
  for (const job of jobs) await boss.createQueue(job.name, queueOptions);
  await driver.pool.query(`
    grant usage on schema pgboss to pg_database_owner;
    grant select on pgboss.queue to pg_database_owner;
    grant insert, select (id) on pgboss.job_common to pg_database_owner`);

  async function run(
    runtime: Runtime,
    job: AnyJob,
    due: { id: string; data: unknown },
  ): Promise<void> {
    const { companyId, payload } = envelopeSchema.parse(due.data ?? {});
    try {
      await job.execute({ runtime, jobId: due.id, companyId }, payload);
    } catch (error) {
      logger.warn({ err: error, job: job.name, jobId: due.id, companyId }, 'job failed');
      throw error;
    }
  }

  async function runDueOf(runtime: Runtime, job: AnyJob): Promise<number> {
    const [due] = await boss.fetch(job.name);
    if (!due) return 0;
    await run(runtime, job, due);
    await boss.complete(job.name, due.id);
    return 1 + (await runDueOf(runtime, job));
  }

  return {
    async queue({ db, companyId }, job, payload, startAfter) {
      await boss.send(job.name, { companyId, payload }, { db: fromKysely(db), startAfter });
      if (!startAfter) await sql`select pg_notify(${wakeChannel}, ${job.name})`.execute(db);
    },
    async work(runtime) {
      const workerIds = new Map<string, string>();
      const wake = (name: string): void => {
        const id = workerIds.get(name);
        if (id) boss.notifyWorker(id);
      };
      for (const job of jobs) {
        const id = await boss.work(
          job.name,
          { pollingIntervalSeconds: job.cron ? 30 : 5 },
          async (batch) => {
            // Another job may be waiting: look again at once instead of after the polling interval.
            wake(job.name);
            for (const due of batch) await run(runtime, job, due);
          },
        );
        workerIds.set(job.name, id);
        if (job.cron) await boss.schedule(job.name, job.cron);
      }
      await driver.listen(wakeChannel, wake, () => jobs.forEach((job) => wake(job.name)));
    },
    async runDue(runtime) {
      for (let count = 1; count > 0;) {
        count = 0;
        for (const job of jobs) count += await runDueOf(runtime, job);
      }
    },
    stop: () => boss.stop({ graceful: true, timeout: 5000 }),
  };
}
