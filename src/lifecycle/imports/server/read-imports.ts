import { type SelectQueryBuilder, sql } from 'kysely';
import { z } from 'zod';
import { notFound } from '#core/errors.ts';
import type { ListQuery, Page, SpreadsheetFormat } from '#core/schemas.ts';
import type { Tables } from '#platform/database/database.ts';
import { isAnyOf, paginate } from '#platform/database/queries.ts';
import { spreadsheetFile } from '#platform/documents/spreadsheet.ts';
import type { Scope, StaffScope } from '#platform/operations/scope.ts';
import {
  type Import,
  importableKinds,
  type ImportSummary,
  mostListedNotes,
  type Note,
} from '../schemas.ts';
import { findImport, requireKind } from './import-rows.ts';
import { importWords } from './wording.ts';

const cellsSchema = z.array(z.union([z.string(), z.number()]));

export function listImports(
  scope: StaffScope,
  query: Pick<ListQuery, 'page' | 'rowsPerPage'>,
): Promise<Page<ImportSummary>> {
  return paginate(
    selectImports(scope)
      .where(isAnyOf('kind', importableKinds(scope.actor.rights)))
      .orderBy('position', 'desc'),
    query,
  );
}

export async function readImport(scope: StaffScope, { id }: { id: string }): Promise<Import> {
  const summary = await selectImports(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound);
  requireKind(scope.actor, summary.kind);
  const notes = (isSkipped: boolean): Promise<Note[]> =>
    selectNotes(scope, id)
      .select(['line as row', 'text as reason'])
      .where('isSkipped', '=', isSkipped)
      .limit(mostListedNotes)
      .execute();
  return { ...summary, skipped: await notes(true), remarks: await notes(false) };
}

/** The skipped rows under the file's own headers, so that they can be corrected and imported again. */
export async function skippedRowsFile(
  scope: StaffScope,
  { id, format }: { id: string; format: SpreadsheetFormat },
): Promise<File> {
  const { kind, headers, language } = await findImport(scope, id);
  requireKind(scope.actor, kind);
  const t = importWords(language);
  const notes = await selectNotes(scope, id)
    .select(['line', 'text', 'cells'])
    .where('isSkipped', '=', true)
    .execute();
  return spreadsheetFile('skipped-rows', format, [
    [t('report.line'), t('report.reason'), ...headers],
    ...notes.map(({ line, text, cells }) => [line, text, ...cellsSchema.parse(cells)]),
  ]);
}

function selectNotes(scope: Scope, id: string): SelectQueryBuilder<Tables, 'importNotes', object> {
  return scope.db
    .selectFrom('importNotes')
    .where('importId', '=', id)
    .orderBy('line')
    .orderBy('position');
}

function selectImports(scope: Scope): SelectQueryBuilder<Tables, 'imports', ImportSummary> {
  return scope.db
    .selectFrom('imports')
    .select([
      'id',
      'kind',
      'status',
      'fileName',
      'createdAt',
      'totalRows',
      'created',
      'updated',
      'unchanged',
      'skipped as skippedCount',
    ])
    .select(
      sql<string>`(select name from employees where employees.id = created_by_id)`.as(
        'createdByName',
      ),
    );
}
