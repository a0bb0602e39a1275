import type { SelectQueryBuilder } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { notFound } from '#core/errors.ts';
import type { Right } from '#core/rights.ts';
import type { Page } from '#core/schemas.ts';
import type { Purpose } from '#messaging/outbox/schemas.ts';
import type { Tables } from '#platform/database/database.ts';
import { alphabetical, matchesSearch, paginate } from '#platform/database/queries.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Template, TemplateContent, TemplateOption, TemplateQuery } from '../schemas.ts';

export const templateReaders: readonly Right[] = [
  'templates.view',
  'services.view',
  'company.view',
];

type Row = TemplateOption & {
  gsm7: boolean;
  contents: Array<TemplateContent & { language: string }>;
};

export async function listTemplates(scope: Scope, query: TemplateQuery): Promise<Page<Template>> {
  const rows = selectTemplates(scope)
    .where(matchesSearch('searchText', query.searchText))
    .orderBy(query.sortBy === 'name' ? alphabetical('name') : 'position', query.sortOrder);
  const page = await paginate(rows, query);
  return { ...page, data: page.data.map(toTemplate) };
}

export async function readTemplate(scope: Scope, { id }: { id: string }): Promise<Template> {
  return toTemplate(
    await selectTemplates(scope).where('id', '=', id).executeTakeFirstOrThrow(notFound),
  );
}

export function templateOptions(scope: Scope): Promise<TemplateOption[]> {
  return scope.db
    .selectFrom('templates')
    .select(['id', 'name', 'purpose', 'deviceType', 'active'])
    .orderBy('position')
    .execute();
}

/** Oldest first. */
export async function activeTemplates(scope: Scope, purpose: Purpose): Promise<Template[]> {
  const rows = await selectTemplates(scope)
    .where('purpose', '=', purpose)
    .where('active', '=', true)
    .orderBy('position')
    .execute();
  return rows.map(toTemplate);
}

function selectTemplates(scope: Scope): SelectQueryBuilder<Tables, 'templates', Row> {
  return scope.db
    .selectFrom('templates')
    .select(['id', 'name', 'purpose', 'deviceType', 'active', 'gsm7'])
    .select((eb) =>
      jsonArrayFrom(
        eb
          .selectFrom('templateContents')
          .select(['language', 'subject', 'email', 'sms'])
          .whereRef('templateId', '=', 'templates.id'),
      ).as('contents'),
    );
}

function toTemplate({ purpose, contents, ...row }: Row): Template {
  return {
    ...row,
    templateType: purpose === 'registration' ? purpose : 'custom',
    messageType: purpose === 'registration' ? null : purpose,
    contents: Object.fromEntries(contents.map(({ language, ...content }) => [language, content])),
  };
}
