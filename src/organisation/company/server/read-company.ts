import { invalidField } from '#core/errors.ts';
import { languages } from '#core/languages.ts';
import { normalisePhone } from '#core/phone.ts';
import type { Subject } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { Company } from '../schemas.ts';

export const companySubject: Subject = {
  name: 'company',
  message: 'COMPANY',
  audience: 'signedIn',
};

export async function readCompany(scope: Scope): Promise<Company> {
  const company = await scope.db
    .selectFrom('companies')
    .select([
      'id',
      'name',
      'slug',
      'country',
      'defaultLanguage',
      'languages',
      'defaultCurrency',
      'currencies',
      'baseVat',
      'stockManagementLevel',
      'firstSettings',
    ])
    .select(['description', 'email', 'phone', 'website', 'logoId'])
    .select(['vatCategory', 'vatExemptionReason'])
    .select(['active', 'hidden', 'adminAccessOnly', 'onlyRegisteredCustomers', 'showRanking'])
    .executeTakeFirstOrThrow();
  return {
    ...company,
    languages: languages.filter((language) => company.languages.includes(language)),
    bookingUrl: `${scope.settings.publicUrl}/book/${company.slug}`,
  };
}

/** A typed phone number in E.164, reading a national spelling by the company's country. */
export async function readPhone(
  scope: Scope,
  typed: string | null | undefined,
  field = 'phone',
): Promise<string | null | undefined> {
  if (typed === null || typed === undefined) return typed;
  return phoneIn((await readCompany(scope)).country, typed, field);
}

export function phoneIn(
  country: string | null,
  typed: string | null | undefined,
  field = 'phone',
): string | null | undefined {
  if (typed === null || typed === undefined) return typed;
  const phone = normalisePhone(typed, country);
  if (!phone) throw invalidField(field, 'phone');
  return phone;
}
