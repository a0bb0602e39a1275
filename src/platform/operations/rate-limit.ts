import { sql } from 'kysely';
import { AppError } from '#core/errors.ts';
import { minutesAfter } from '#core/time/dates.ts';
import { systemScope } from '#platform/database/system-scope.ts';
import type { Runtime } from '#platform/runtime.ts';

/** With `always`, it holds even when rate limits are off: for what costs the operator money. */
export type RateLimit = { hits: number; minutes: number; always?: true };

/** Counts in the database, so that every process shares one count. Call it outside a transaction. */
export async function countHit(runtime: Runtime, key: string, limit: RateLimit): Promise<void> {
  if (runtime.settings.DAYBOOK_RATE_LIMITS === 'off' && !limit.always) return;
  const now = runtime.clock();
  const isOver = sql`rate_limits.resets_at <= ${now.toISOString()}`;
  const { hits, resetsAt } = await systemScope(runtime.database)
    .insertInto('rateLimits')
    .values({
      keyHash: runtime.secrets.sign('rate-limit', key),
      hits: 1,
      resetsAt: minutesAfter(now, limit.minutes),
    })
    .onConflict((conflict) =>
      conflict.column('keyHash').doUpdateSet({
        hits: sql`case when ${isOver} then 1 else rate_limits.hits + 1 end`,
        resetsAt: sql`case when ${isOver} then excluded.resets_at else rate_limits.resets_at end`,
      }),
    )
    .returning(['hits', 'resetsAt'])
    .executeTakeFirstOrThrow();

  if (hits > limit.hits) {
    throw new AppError('TOO_MANY_REQUESTS', {
      retryAfterSeconds: Math.ceil((Date.parse(resetsAt) - now.getTime()) / 1000),
    });
  }
}

export async function forgetHits(runtime: Runtime, key: string): Promise<void> {
  await systemScope(runtime.database)
    .deleteFrom('rateLimits')
    .where('keyHash', '=', runtime.secrets.sign('rate-limit', key))
    .execute();
}
