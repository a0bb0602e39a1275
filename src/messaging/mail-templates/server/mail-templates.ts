import { withDefined } from '#core/collections.ts';
import { notFound } from '#core/errors.ts';
import { type Done, done, type ListQuery, type Page } from '#core/schemas.ts';
import { cleanRichText } from '#platform/clean-rich-text.ts';
import { lock } from '#platform/database/locks.ts';
import { alphabetical, matchesSearch, paginate, searchTextOf } from '#platform/database/queries.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import type { MailTemplate, TemplateChanges, TemplateFields } from '../schemas.ts';

export const templateReaders = ['email.view', 'campaigns.view'] as const;
const subject: Subject = {
  name: 'mailTemplate',
  message: 'EMAIL_TEMPLATES',
  audience: templateReaders,
};
const columns = ['id', 'name', 'category', 'subject', 'content'] as const;

export function listTemplates(scope: Scope, query: ListQuery): Promise<Page<MailTemplate>> {
  return paginate(
    scope.db
      .selectFrom('mailTemplates')
      .select(columns)
      .where(matchesSearch('searchText', query.searchText))
      .orderBy(alphabetical('name'), query.sortOrder)
      .orderBy('id'),
    query,
  );
}

export function readTemplate(scope: Scope, { id }: { id: string }): Promise<MailTemplate> {
  return scope.db
    .selectFrom('mailTemplates')
    .select(columns)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
}

export async function createTemplate(scope: Scope, fields: TemplateFields): Promise<MailTemplate> {
  const after = await scope.db
    .insertInto('mailTemplates')
    .values({ ...toColumns(fields), ...createdNow(scope) })
    .returning(columns)
    .executeTakeFirstOrThrow();
  await recordChange(scope, subject, { verb: 'created', id: after.id, after });
  return after;
}

export async function updateTemplate(
  scope: Scope,
  { id, expected, ...fields }: TemplateChanges,
): Promise<MailTemplate> {
  await lock(scope, `mail-template ${id}`);
  const before = await readTemplate(scope, { id });
  refuseStale(before, expected);
  const after = await scope.db
    .updateTable('mailTemplates')
    .set({ ...toColumns(withDefined(before, fields)), updatedAt: scope.now.toISOString() })
    .where('id', '=', id)
    .returning(columns)
    .executeTakeFirstOrThrow(notFound);
  await recordChange(scope, subject, { verb: 'updated', id, before, after });
  return after;
}

export async function deleteTemplate(scope: Scope, { id }: { id: string }): Promise<Done> {
  const before = await scope.db
    .deleteFrom('mailTemplates')
    .where('id', '=', id)
    .returning(columns)
    .executeTakeFirstOrThrow(notFound);
  await recordChange(scope, subject, { verb: 'deleted', id, before });
  return done;
}

function toColumns(fields: TemplateFields): TemplateFields & { searchText: string } {
  return {
    ...fields,
    content: cleanRichText(fields.content),
    searchText: searchTextOf(fields.name, fields.category, fields.subject),
  };
}
