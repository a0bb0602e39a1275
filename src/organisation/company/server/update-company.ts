import type { Updateable } from 'kysely';
import { unique, withDefined } from '#core/collections.ts';
import { AppError, invalidField } from '#core/errors.ts';
import { fold } from '#core/text.ts';
import { categoryFor, checkVat } from '#core/vat.ts';
import type { Tables } from '#platform/database/database.ts';
import { lock } from '#platform/database/locks.ts';
import { brokenConstraint } from '#platform/database/queries.ts';
import { deleteFile, storeImage } from '#platform/files/images.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import type { Company, CompanyChanges } from '../schemas.ts';
import { companySubject, phoneIn, readCompany } from './read-company.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'company.listsChanged': Company;
    'company.languageChanged': Record<string, never>;
    'company.stockModeChanged': Record<string, never>;
  }
}

export async function updateCompany(
  scope: Scope,
  { expected, ...fields }: CompanyChanges,
): Promise<Company> {
  await lock(scope, 'company');
  const before = await readCompany(scope);
  refuseStale(before, expected);

  const next = withDefined<Company>(before, fields);
  // A new default joins its list, unless the request says what the list is.
  const languages = fields.languages ?? unique([...before.languages, next.defaultLanguage]);
  const currencies = fields.currencies ?? unique([...before.currencies, next.defaultCurrency]);
  if (!languages.includes(next.defaultLanguage)) throw invalidField('defaultLanguage', 'notInList');
  if (!currencies.includes(next.defaultCurrency))
    throw invalidField('defaultCurrency', 'notInList');
  const vatCategory = fields.vatCategory ?? categoryFor(next.baseVat, before.vatCategory);
  checkVat({ ...next, vatRate: next.baseVat, vatCategory }, 'baseVat');

  const after = await saveCompany(scope, before, {
    ...fields,
    languages,
    currencies,
    vatCategory,
    vatExemptionReason: vatCategory === 'S' ? null : next.vatExemptionReason,
    phone: phoneIn(next.country, fields.phone),
    foldedName: fields.name && fold(fields.name),
  });
  if (fields.languages || fields.currencies) await runHook(scope, 'company.listsChanged', after);
  if (after.stockManagementLevel !== before.stockManagementLevel)
    await runHook(scope, 'company.stockModeChanged', {});
  return after;
}

/** Without a file, it removes the logo. */
export async function replaceLogo(scope: Scope, file: Blob | null): Promise<Company> {
  const logoId = file && (await storeImage(scope, file, { size: 512 }));
  await lock(scope, 'company');
  const before = await readCompany(scope);
  const after = await saveCompany(scope, before, { logoId });
  await deleteFile(scope, before.logoId);
  return after;
}

/** The former slug stays the company's, so that nobody else can take over its links. */
export async function changeSlug(scope: Scope, slug: string): Promise<void> {
  const before = await readCompany(scope);
  try {
    await scope.db
      .insertInto('companySlugs')
      .values([{ slug: before.slug }, { slug }])
      .onConflict((conflict) => conflict.columns(['companyId', 'slug']).doNothing())
      .execute();
    await saveCompany(scope, before, { slug });
  } catch (error) {
    throw String(brokenConstraint(error)).endsWith('_slug_key')
      ? invalidField('slug', 'slugTaken')
      : error;
  }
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
    vatCategory: categoryFor(settings.baseVat, before.vatCategory),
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
  if (after.defaultLanguage !== before.defaultLanguage)
    await runHook(scope, 'company.languageChanged', {});
  return after;
}
