import type { Insertable } from 'kysely';
import type { Logger } from 'pino';
import type { Tables } from '#platform/database/database.ts';
import { insertMany } from '#platform/database/insert-many.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { allOrEach } from './attempt.ts';
import { type ImportRow, noteProgress, saveNotes } from './import-rows.ts';
import type { RowNote } from './planning/plan.ts';
import { outcomeOf, type StoredStep, storedStepsSchema, workSchema } from './steps.ts';
import { describeRefusal } from './wording.ts';
import { writeWork } from './write-work.ts';

/** Writes the next batch, and says whether there was one. It goes in the same transaction, so none is written twice. */
export async function writeBatch(
  scope: StaffScope,
  { id: importId, language, kind }: ImportRow,
  logger: Logger,
): Promise<boolean> {
  const batches = scope.db.selectFrom('importBatches').where('importId', '=', importId);
  const batch = await scope.db
    .deleteFrom('importBatches')
    .where('importId', '=', importId)
    .where('position', '=', batches.select('position').orderBy('position').limit(1))
    .returning('steps')
    .executeTakeFirst();
  if (!batch) return false;

  const counts = { created: 0, updated: 0, unchanged: 0 };
  const notes: RowNote[] = [];
  const write = async (stored: readonly StoredStep[]): Promise<void> => {
    const steps = stored.map(({ rows, work }) => ({ rows, work: workSchema.parse(work) }));
    const written = await writeWork(
      scope,
      steps.map(({ work }) => work),
    );
    const records = steps.flatMap(({ rows, work }, index) =>
      (written[index] ?? []).flatMap(({ before, ...record }, place) =>
        // Every row of a visit is remembered, and the first stands for the record.
        (place === 0 && rows.length > 0 ? rows : [undefined]).map(
          (row, rank): Insertable<Tables['importedRecords']> => ({
            ...record,
            importId,
            action: rank === 0 ? outcomeOf(work) : 'unchanged',
            rowKey: row?.key ?? null,
            fingerprint: row?.fingerprint ?? null,
            before: before ? JSON.stringify(before) : null,
          }),
        ),
      ),
    );
    await insertMany(scope.db, 'importedRecords', records, ['before']);
    for (const { rows, work } of steps) counts[outcomeOf(work)] += rows.length;
  };
  await allOrEach(
    scope,
    storedStepsSchema.parse(JSON.parse(batch.steps)),
    write,
    ({ rows }, error, cause) => {
      if (error.code === 'INTERNAL_ERROR')
        logger.error({ err: cause, importId }, 'import step failed');
      notes.push(
        ...rows.map((row) => ({
          ...row,
          isSkipped: true,
          text: describeRefusal(error, { language, kind }),
        })),
      );
    },
  );
  await saveNotes(scope, importId, notes);
  await noteProgress(scope, importId, { ...counts, skipped: notes.length });
  return true;
}
