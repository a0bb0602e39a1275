import type { Updateable } from 'kysely';
import { AppError } from '#core/errors.ts';
import { fold } from '#core/text.ts';
import type { Tables } from '#platform/database/database.ts';
import { lock } from '#platform/database/locks.ts';
import { brokenConstraint } from '#platform/database/queries.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import type { Company, CompanyChanges } from '../schemas.ts';
import { companySubject, readCompany } from './read-company.ts';

export async function updateCompany(
  scope: Scope,
  { expected, ...fields }: CompanyChanges,
): Promise<Company> {
  await lock(scope, 'company');
  const before = await readCompany(scope);
  refuseStale(before, expected);
  return saveCompany(scope, before, { ...fields, foldedName: fields.name && fold(fields.name) });
}

type FirstSettings = Pick<Company, 'country' | 'defaultCurrency' | 'defaultLanguage' | 'baseVat'>;

/** Works once, so that a repeated setup cannot make a second location. */
export async function saveFirstSettings(scope: Scope, settings: FirstSettings): Promise<void> {
  await lock(scope, 'company');
  const before = await readCompany(scope);
  if (!before.firstSettings) throw new AppError('SETUP_ALREADY_DONE');
  await saveCompany(scope, before, {
    ...settings,
    languages: [settings.defaultLanguage],
    currencies: [settings.defaultCurrency],
    firstSettings: false,
  });
}

async function saveCompany(
  scope: Scope,
  before: Company,
  columns: Updateable<Tables['companies']>,
): Promise<Company> {
  try {
    await scope.db
      .updateTable('companies')
      .set({ ...columns, updatedAt: scope.now.toISOString() })
      .execute();
  } catch (error) {
    throw brokenConstraint(error) === 'companies_folded_name_key'
      ? new AppError('COMPANY_ALREADY_REGISTERED')
      : error;
  }
  const after = await readCompany(scope);
  await recordChange(scope, companySubject, { verb: 'updated', id: after.id, before, after });
  return after;
}
