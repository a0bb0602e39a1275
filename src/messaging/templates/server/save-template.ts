import { withDefined } from '#core/collections.ts';
import { AppError, invalidField } from '#core/errors.ts';
import { languages } from '#core/languages.ts';
import { type Done, done } from '#core/schemas.ts';
import { purposes } from '#messaging/outbox/schemas.ts';
import { readCompany } from '#organisation/company/server/read-company.ts';
import { cleanRichText } from '#platform/clean-rich-text.ts';
import { lock } from '#platform/database/locks.ts';
import { brokenConstraint, searchTextOf } from '#platform/database/queries.ts';
import { recordChange, type Subject } from '#platform/operations/changes.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { templatesMessages } from '../messages/all.ts';
import { contentProblems } from '../rules/content-problems.ts';
import {
  type NewTemplate,
  purposeOf,
  type Template,
  type TemplateChanges,
  type TemplateFields,
} from '../schemas.ts';
import { readTemplate, templateOptions, templateReaders } from './read-templates.ts';

const subject: Subject = { name: 'template', message: 'TEMPLATES', audience: templateReaders };

export async function createTemplate(scope: Scope, input: NewTemplate): Promise<Template> {
  const fields = withDefined<TemplateFields>(
    { ...input, templateType: 'custom', messageType: null, active: true, gsm7: false },
    input,
  );
  const after = await write(scope, fields);
  await recordChange(scope, subject, { verb: 'created', id: after.id, after });
  return after;
}

export async function updateTemplate(
  scope: Scope,
  { id, expected, ...changes }: TemplateChanges,
): Promise<Template> {
  await lock(scope, 'templates');
  const before = await readTemplate(scope, { id });
  refuseStale(before, expected);
  const after = await write(scope, withDefined<TemplateFields>(before, changes), id);
  await recordChange(scope, subject, { verb: 'updated', id, before, after });
  return after;
}

/** Services and settings that chose it go back to the oldest active template of its type. */
export async function deleteTemplate(scope: Scope, { id }: { id: string }): Promise<Done> {
  await lock(scope, 'templates');
  const before = await readTemplate(scope, { id });
  await scope.db.deleteFrom('templates').where('id', '=', id).execute();
  await recordChange(scope, subject, { verb: 'deleted', id, before });
  return done;
}

/** One for each purpose, in every language. Their accents would double the cost of an SMS, so they convert. */
export async function addDefaultTemplates(scope: Scope): Promise<void> {
  const { defaults } = templatesMessages[(await readCompany(scope)).defaultLanguage];
  const added = await scope.db
    .insertInto('templates')
    .values(
      purposes.map((purpose) => ({
        purpose,
        name: defaults[purpose].name,
        searchText: searchTextOf(defaults[purpose].name),
        deviceType: 'both' as const,
        gsm7: true,
        ...createdNow(scope),
      })),
    )
    .returning(['id', 'purpose'])
    .execute();
  const contents = added.flatMap(({ id, purpose }) =>
    languages.map((language) => {
      const { subject: title, email, sms } = templatesMessages[language].defaults[purpose];
      return { templateId: id, language, subject: title, email, sms };
    }),
  );
  await scope.db.insertInto('templateContents').values(contents).execute();
}

/** Those that still bear a name that we gave follow the company's language. */
export async function renameDefaultTemplates(scope: Scope): Promise<void> {
  await lock(scope, 'templates');
  const language = (await readCompany(scope)).defaultLanguage;
  const templates = await templateOptions(scope);
  const taken = new Set(templates.map(({ name }) => searchTextOf(name)));
  for (const { id, purpose, name: before } of templates) {
    const { name } = templatesMessages[language].defaults[purpose];
    const searchText = searchTextOf(name);
    const isOurs = languages.some(
      (other) => templatesMessages[other].defaults[purpose].name === before,
    );
    if (!isOurs || taken.has(searchText)) continue;
    taken.add(searchText);
    await scope.db
      .updateTable('templates')
      .set({ name, searchText })
      .where('id', '=', id)
      .execute();
    await recordChange(scope, subject, {
      verb: 'updated',
      id,
      before: { name: before },
      after: { name },
    });
  }
}

async function write(scope: Scope, fields: TemplateFields, knownId?: string): Promise<Template> {
  const purpose = purposeOf(fields);
  if (!purpose) throw invalidField('messageType', 'required');
  const problems = contentProblems(fields, purpose, (await readCompany(scope)).defaultLanguage);
  if (Object.keys(problems).length > 0) throw new AppError('INVALID_INPUT', {}, problems);
  const { name, deviceType, active, gsm7 } = fields;
  const columns = {
    name,
    purpose,
    deviceType,
    active,
    gsm7,
    searchText: searchTextOf(name),
    updatedAt: scope.now.toISOString(),
  };
  const { id } = await scope.db
    .insertInto('templates')
    .values({ ...columns, id: knownId, createdAt: columns.updatedAt })
    .onConflict((conflict) => conflict.columns(['companyId', 'id']).doUpdateSet(columns))
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explainDuplicate);
  const contents = languages.flatMap((language) => {
    const content = fields.contents[language];
    return content && Object.values(content).some(Boolean)
      ? [{ ...content, email: cleanRichText(content.email), language, templateId: id }]
      : [];
  });
  await scope.db.deleteFrom('templateContents').where('templateId', '=', id).execute();
  await scope.db.insertInto('templateContents').values(contents).execute();
  return readTemplate(scope, { id });
}

function explainDuplicate(error: unknown): never {
  const constraint = brokenConstraint(error);
  if (constraint === 'templates_name') throw invalidField('name', 'templateName');
  throw constraint === 'templates_one_registration'
    ? invalidField('templateType', 'oneRegistration')
    : error;
}
