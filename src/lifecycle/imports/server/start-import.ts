import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { AppError } from '#core/errors.ts';
import { lineSchema } from '#core/schemas.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { apiKeyOf, createdNow, type StaffScope } from '#platform/operations/scope.ts';
import type { Runtime, Staff } from '#platform/runtime.ts';
import { labelOf } from '../rules/fields.ts';
import { type ImportKind, mostRowsAtOnce, type Reading, type Upload } from '../schemas.ts';
import {
  findImport,
  importSubject,
  noteProgress,
  refuseWhileImporting,
  requireKind,
  saveNotes,
} from './import-rows.ts';
import { describePlan, makePlan, missingFields, openFile } from './plan-import.ts';
import type { Plan, Setting } from './planning/plan.ts';
import { readImport } from './read-imports.ts';
import { queueImport, runImport } from './run-import.ts';
import type { Step } from './steps.ts';

// A batch takes about 50 ms. Most steps are written one at a time, and weigh more.
const batchWeight = 200;
const notesAtOnce = 1000;

export async function importFile(
  runtime: Runtime,
  staff: Staff,
  kind: ImportKind,
  upload: Upload,
  language: string,
): Promise<Reading> {
  requireKind(staff, kind);
  const setting = await openFile(runtime, staff, kind, upload, language);
  if (upload.dryRun) return describePlan(kind, await makePlan(setting));

  const { read, table } = setting;
  const isQueued = table.rows.length > mostRowsAtOnce;
  const id = await read((scope) => beginImport(scope, kind, upload, setting));
  let reading: Reading;
  try {
    const plan = await makePlan(setting);
    reading = describePlan(kind, plan);
    refuseUnclear(kind, plan, reading);
    await storePlan(id, plan);
    await read(async (scope) => {
      const unchanged =
        plan.counts.unchanged - plan.steps.filter(({ work }) => work.type === 'match').length;
      await noteProgress(scope, id, { unchanged, skipped: reading.skippedCount }, 'running');
      const { fileName: name } = await findImport(scope, id);
      await recordChange(scope, importSubject, {
        verb: 'created',
        id,
        after: { name, kind, totalRows: table.rows.length },
      });
      await queueImport(scope, id, { isSpare: !isQueued });
    });
  } catch (error) {
    await read(({ db }) =>
      db.deleteFrom('imports').where('id', '=', id).where('status', '=', 'preparing').execute(),
    );
    throw error;
  }
  if (isQueued) return { ...reading, id, status: 'running' };
  await runImport(runtime, staff.companyId, id);
  return { ...reading, ...(await read((scope) => readImport(scope, { id }))) };
}

async function beginImport(
  scope: StaffScope,
  kind: ImportKind,
  { file }: Upload,
  { table, language }: Setting,
): Promise<string> {
  await refuseWhileImporting(scope);
  const { id } = await scope.db
    .insertInto('imports')
    .values({
      kind,
      language,
      status: 'preparing',
      fileName:
        lineSchema.safeParse(file.name.slice(-150).replaceAll(/\p{Surrogate}/gu, '')).data ?? '',
      headers: table.headers,
      totalRows: table.rows.length,
      actorId: scope.actor.id,
      apiKeyId: apiKeyOf(scope.actor),
      createdById: scope.actor.id,
      lastChangeId: sql<number>`(select coalesce(max(id), 0) from changes)`,
      ...createdNow(scope),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

function refuseUnclear(kind: ImportKind, plan: Plan, { questions }: Reading): void {
  const missing = missingFields(kind, plan.setting.table);
  if (missing.length > 0) {
    const names = missing.map((field) => plan.t(labelOf(field, kind))).join(', ');
    throw new AppError('IMPORT_UNCLEAR', {
      reason: 'columns',
      names,
      missingFields: missing,
      headers: plan.setting.table.headers,
    });
  }
  const open = questions.filter(({ required, answer }) => required && answer === null);
  if (open[0]) throw new AppError('IMPORT_UNCLEAR', { question: open[0].text, questions: open });
}

async function storePlan(importId: string, plan: Plan): Promise<void> {
  const { read, now } = plan.setting;
  let position = 0;
  for (const steps of batchesOf([...plan.additions, ...plan.steps], now)) {
    position += 1;
    await read(({ db }) =>
      db
        .insertInto('importBatches')
        .values({ importId, position, steps: JSON.stringify(steps) })
        .execute(),
    );
    await setImmediate();
  }
  const notes = plan.finalNotes();
  for (let from = 0; from < notes.length; from += notesAtOnce) {
    await read((scope) => saveNotes(scope, importId, notes.slice(from, from + notesAtOnce)));
    await setImmediate();
  }
}

function* batchesOf(steps: readonly Step[], now: Date): Generator<Step[]> {
  let [from, weight] = [0, 0];
  for (const [index, { work }] of steps.entries()) {
    if (work.type === 'appointment') weight += new Date(work.visit.start) > now ? 25 : 3;
    else weight += work.type === 'customer' || work.type === 'match' ? 1 : 20;
    if (weight < batchWeight && index < steps.length - 1) continue;
    yield steps.slice(from, index + 1);
    [from, weight] = [index + 1, 0];
  }
}
