import { withDefined } from '#core/collections.ts';
import { companySubject, readCompany } from '#organisation/company/server/read-company.ts';
import { changeSlug } from '#organisation/company/server/update-company.ts';
import { cleanRichText } from '#platform/clean-rich-text.ts';
import { lock } from '#platform/database/locks.ts';
import { recordChange } from '#platform/operations/changes.ts';
import type { Scope } from '#platform/operations/scope.ts';
import { refuseStale } from '#platform/operations/stale.ts';
import { defaultColor } from '../rules/shades.ts';
import type { PageChanges, PageSettings } from '../schemas.ts';

const defaults = {
  color: defaultColor,
  headline: null,
  welcome: null,
  confirmation: null,
  terms: null,
  privacy: null,
  recommendTimes: true,
  holdMinutes: 30,
};

export async function readPageSettings(scope: Scope): Promise<PageSettings> {
  const { slug, bookingUrl } = await readCompany(scope);
  const stored = await scope.db
    .selectFrom('publicPages')
    .select(['color', 'headline', 'welcome', 'confirmation', 'terms', 'privacy'])
    .select(['recommendTimes', 'holdMinutes'])
    .executeTakeFirst();
  return { ...(stored ?? defaults), slug, bookingUrl };
}

/** Read alone, because every list of free times asks. */
export async function recommendsTimes(scope: Scope): Promise<boolean> {
  const stored = await scope.db
    .selectFrom('publicPages')
    .select('recommendTimes')
    .executeTakeFirst();
  return (stored ?? defaults).recommendTimes;
}

export async function updatePageSettings(
  scope: Scope,
  { expected, ...changes }: PageChanges,
): Promise<PageSettings> {
  await lock(scope, 'company');
  const before = await readPageSettings(scope);
  refuseStale(before, expected);
  const { slug, bookingUrl, ...next } = withDefined<PageSettings>(before, changes);
  if (slug !== before.slug) await changeSlug(scope, slug);
  const columns = {
    ...next,
    welcome: cleanRichText(next.welcome),
    confirmation: cleanRichText(next.confirmation),
    terms: cleanRichText(next.terms),
    privacy: cleanRichText(next.privacy),
  };
  await scope.db
    .insertInto('publicPages')
    .values(columns)
    .onConflict((conflict) => conflict.column('companyId').doUpdateSet(columns))
    .execute();
  const after = await readPageSettings(scope);
  await recordChange(
    scope,
    { ...companySubject, name: 'publicPage' },
    { verb: 'updated', id: scope.companyId, before, after },
  );
  return after;
}
