// A location's languages and currencies are always among the company's.
import { invalidField } from '#core/errors.ts';
import type { Company } from '#organisation/company/schemas.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { LocationFields } from '../schemas.ts';
import { allLocations, locationSubject } from './read-locations.ts';

/** Hold the lock `company`, so that its lists cannot shrink meanwhile. */
export function requireOffered(company: Company, fields: Partial<LocationFields>): void {
  for (const list of ['languages', 'currencies'] as const) {
    const offered: readonly string[] = company[list];
    if (fields[list]?.some((code) => !offered.includes(code)))
      throw invalidField(list, 'notOfCompany');
  }
}

/** Takes what the company has dropped off each location. One that is left with none gets the default. */
export async function followCompany(scope: Scope, company: Company): Promise<void> {
  for (const { id, languages, currencies } of await allLocations(scope)) {
    const before = { languages, currencies };
    const after = {
      languages: narrowed(languages, company.languages, company.defaultLanguage),
      currencies: narrowed(currencies, company.currencies, company.defaultCurrency),
    };
    await scope.db.updateTable('locations').set(after).where('id', '=', id).execute();
    await recordChange(scope, locationSubject, { verb: 'updated', id, before, after });
  }
}

function narrowed(own: string[], offered: string[], fallback: string): string[] {
  const kept = own.filter((code) => offered.includes(code));
  return kept.length > 0 ? kept : [fallback];
}
