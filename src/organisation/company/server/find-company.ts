// Look-ups that come before anyone has a company to act in.
import { randomInt } from 'node:crypto';
import { AppError } from '#core/errors.ts';
import { fold, slugify } from '#core/text.ts';
import { systemScope } from '#platform/database/system-scope.ts';
import type { Runtime } from '#platform/runtime.ts';

export type FoundCompany = {
  id: string;
  name: string;
  slug: string;
  active: boolean;
  hidden: boolean;
  firstSettings: boolean;
};

function findBy(
  runtime: Runtime,
  column: 'id' | 'slug' | 'foldedName' | 'founderEmail',
  value: string,
): Promise<FoundCompany | undefined> {
  return systemScope(runtime.database)
    .selectFrom('companies')
    .select(['id', 'name', 'slug', 'active', 'hidden', 'firstSettings'])
    .where(column, '=', value)
    .executeTakeFirst();
}

/** A former slug still leads to its company. */
export async function findCompanyBySlug(
  runtime: Runtime,
  slug: string,
): Promise<FoundCompany | undefined> {
  const current = await findBy(runtime, 'slug', slug.toLowerCase());
  if (current) return current;
  const former = await systemScope(runtime.database)
    .selectFrom('companySlugs')
    .select('companyId')
    .where('slug', '=', slug.toLowerCase())
    .executeTakeFirst();
  return former && findBy(runtime, 'id', former.companyId);
}

export function findCompanyByName(
  runtime: Runtime,
  name: string,
): Promise<FoundCompany | undefined> {
  return findBy(runtime, 'foldedName', fold(name));
}

export function findCompanyByFounder(
  runtime: Runtime,
  email: string,
): Promise<FoundCompany | undefined> {
  return findBy(runtime, 'founderEmail', email);
}

export function findAllCompanies(
  runtime: Runtime,
): Promise<Array<{ id: string; name: string; slug: string; founderEmail: string }>> {
  return systemScope(runtime.database)
    .selectFrom('companies')
    .select(['id', 'name', 'slug', 'founderEmail'])
    .orderBy('slug')
    .execute();
}

export function findCompaniesWithStock(runtime: Runtime): Promise<Array<{ companyId: string }>> {
  return systemScope(runtime.database)
    .selectFrom('companies')
    .select('id as companyId')
    .where('stockManagementLevel', '<>', 'disabled')
    .execute();
}

export async function refuseRegistered(
  runtime: Runtime,
  name: string,
  email: string,
): Promise<void> {
  if (await findCompanyByName(runtime, name)) throw new AppError('COMPANY_ALREADY_REGISTERED');
  if (await findCompanyByFounder(runtime, email)) throw new AppError('USER_ALREADY_REGISTERED');
}

export async function freeSlug(runtime: Runtime, name: string): Promise<string> {
  const base = slugify(name) || 'company';
  let slug = base;
  while (await findCompanyBySlug(runtime, slug)) slug = `${base}-${randomInt(100, 1_000_000)}`;
  return slug;
}
