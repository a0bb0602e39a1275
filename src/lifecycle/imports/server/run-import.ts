import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import { adminRights } from '#core/rights.ts';
import { analyseGrowing } from '#platform/database/housekeeping.ts';
import { defineJob, type Job } from '#platform/jobs/job.ts';
import { inCompany, type Scope, type StaffScope, system } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { type ImportRow, lockImports, noteProgress } from './import-rows.ts';
import { undoBatch } from './undo-batch.ts';
import { writeBatch } from './write-batch.ts';

const jobMilliseconds = 45_000;
const growing = [
  'customers',
  'appointments',
  'appointment_items',
  'spans',
  'customer_ratings',
  'changes',
  'imported_records',
];

export const importJob: Job<z.ZodString> = defineJob({
  name: 'run-import',
  payload: z.string(),
  async run({ runtime, companyId }, id): Promise<void> {
    if (companyId && !(await runImport(runtime, companyId, id, jobMilliseconds)))
      await inCompany(runtime, companyId, system, (scope) => queueImport(scope, id));
  },
});

/** A spare job only finishes what a request was cut off in. */
export function queueImport(scope: Scope, id: string, { isSpare = false } = {}): Promise<void> {
  return scope.jobs.queue(
    scope,
    importJob,
    id,
    isSpare ? new Date(Date.now() + jobMilliseconds) : undefined,
  );
}

/** Writes or undoes batches for this long at most, and says whether it has finished. */
export async function runImport(
  runtime: Runtime,
  companyId: string,
  id: string,
  milliseconds = Infinity,
): Promise<boolean> {
  const began = performance.now();
  for (let batches = 1; performance.now() - began < milliseconds; batches += 1) {
    const batchBegan = performance.now();
    const goesOn = await inCompany(runtime, companyId, system, (scope) =>
      advance(runtime, scope, id),
    );
    // A plan that was made for a small table would read all of it for every new row.
    if (goesOn ? [4, 32].includes(batches) : batches > 8) await analyseGrowing(runtime, growing);
    if (!goesOn) return true;
    // The embedded database does one thing at a time, so others get a turn after each batch.
    if (runtime.database.kind === 'embedded')
      await setTimeout(Math.min(performance.now() - batchBegan, 200) / 2);
  }
  return false;
}

async function advance({ logger }: Runtime, scope: Scope, id: string): Promise<boolean> {
  await lockImports(scope);
  const row = await scope.db
    .selectFrom('imports')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (row?.status !== 'running' && row?.status !== 'undoing') return false;
  const isUndo = row.status === 'undoing';
  if (await (isUndo ? undoBatch : writeBatch)(scopeOf(scope, row), row, logger)) return true;
  await noteProgress(scope, id, {}, isUndo ? 'undone' : 'done');
  return false;
}

/** Her rights were checked when she started it. */
function scopeOf(scope: Scope, { id, actorId, apiKeyId }: ImportRow): StaffScope {
  return {
    ...scope,
    isSilent: true,
    importId: id,
    actor: {
      kind: 'employee',
      id: actorId,
      companyId: scope.companyId,
      sessionId: apiKeyId ?? id,
      isApiKey: apiKeyId ? true : undefined,
      isAdmin: true,
      rights: adminRights,
      ownCalendarOnly: false,
    },
  };
}
