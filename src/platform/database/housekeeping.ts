import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { z } from 'zod';
import { minutesAfter, minutesPerDay } from '#core/time/dates.ts';
import { defineJob } from '#platform/jobs/job.ts';
import type { Runtime } from '#platform/runtime.ts';
import { systemScope } from './system-scope.ts';

const idempotencyDays = 7;

export const housekeepingJob = defineJob({
  name: 'housekeeping',
  cron: '*/30 * * * *',
  payload: z.unknown(),
  async run({ runtime }): Promise<void> {
    const db = systemScope(runtime.database);
    const now = runtime.clock();
    await db.deleteFrom('rateLimits').where('resetsAt', '<', now.toISOString()).execute();
    await db
      .deleteFrom('idempotencyKeys')
      .where('createdAt', '<', minutesAfter(now, -idempotencyDays * minutesPerDay))
      .execute();
    if (runtime.database.kind === 'embedded') await analyseTables(runtime);
  },
});

/** Call it after a bulk load too. PGlite has no background workers, and would never do this itself. */
export async function analyseTables(runtime: Runtime): Promise<void> {
  const db = systemScope(runtime.database);
  const { rows } = await sql<{
    name: string;
  }>`select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname in ('public', 'pgboss')`.execute(
    db,
  );
  // PGlite blocks the process while it works, so requests get a turn between tables.
  for (const { name } of rows) {
    await sql`vacuum analyze ${sql.raw(name)}`.execute(db);
    await setImmediate();
  }
  if (runtime.database.kind === 'embedded') await sql`checkpoint`.execute(db);
}

/** During a bulk load, so that kept plans are made anew for the tables' size. */
export async function analyseGrowing(runtime: Runtime, tables: readonly string[]): Promise<void> {
  for (const table of tables) {
    await sql`analyze (skip_locked) ${sql.table(table)}`.execute(systemScope(runtime.database));
    await setImmediate();
  }
}
