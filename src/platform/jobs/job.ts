import type { z } from 'zod';
import type { Runtime } from '#platform/runtime.ts';

/** A job that belongs to a company opens its transaction with `inCompany(runtime, companyId, …)`. */
export type JobContext = { runtime: Runtime; jobId: string; companyId: string | null };

export type AnyJob = {
  name: string;
  /** In UTC. With several processes, each due run happens once. */
  cron?: string;
  execute: (context: JobContext, payload: unknown) => Promise<void>;
};

export type Job<Payload extends z.ZodType> = AnyJob & { payload: Payload };

/** A job may run more than once, and is never cancelled: it checks that it is still wanted. */
export function defineJob<Payload extends z.ZodType>(definition: {
  name: string;
  cron?: string;
  payload: Payload;
  run: (context: JobContext, payload: z.output<Payload>) => Promise<void>;
}): Job<Payload> {
  const { run, ...job } = definition;
  return { ...job, execute: (context, payload) => run(context, definition.payload.parse(payload)) };
}
