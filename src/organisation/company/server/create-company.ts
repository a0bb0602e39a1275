import type { Language } from '#core/languages.ts';
import { fold } from '#core/text.ts';
import { recordChange } from '#platform/operations/changes.ts';
import { runHook } from '#platform/operations/hooks.ts';
import { createdNow, type Scope } from '#platform/operations/scope.ts';
import { companySubject, readCompany } from './read-company.ts';
import { addBuiltInRevenueTypes } from './revenue-types.ts';

declare module '#platform/operations/hooks.ts' {
  interface HookPayloads {
    'company.created': object;
  }
}

type NewCompany = { name: string; slug: string; founderEmail: string; defaultLanguage: Language };

/** The row takes the scope's company id. */
export async function createCompany(scope: Scope, input: NewCompany): Promise<void> {
  await scope.db
    .insertInto('companies')
    .values({
      ...input,
      foldedName: fold(input.name),
      languages: [input.defaultLanguage],
      ...createdNow(scope),
    })
    .execute();
  await addBuiltInRevenueTypes(scope);
  await runHook(scope, 'company.created', {});
  await recordChange(scope, companySubject, {
    verb: 'created',
    id: scope.companyId,
    after: await readCompany(scope),
  });
}
