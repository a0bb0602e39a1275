import type { InferSchemaInput, InferSchemaOutput } from '@orpc/server';
import type { z } from 'zod';
import { AppError } from '#core/errors.ts';
import { findCompanyBySlug, type FoundCompany } from '#organisation/company/server/find-company.ts';
import { onlyOnce } from '#platform/operations/idempotency.ts';
import {
  type Definition,
  type OpenOperation,
  openOperation,
  type RequestContext,
} from '#platform/operations/operation.ts';
import type { RateLimit } from '#platform/operations/rate-limit.ts';
import { guest, inCompany, type Scope } from '#platform/operations/scope.ts';
import type { Runtime } from '#platform/runtime.ts';
import { bySlugSchema } from '../schemas.ts';
import { asSignedIn } from './signed-in.ts';

/** An operation of the public page: one transaction, as a guest or the signed-in customer, in the company that the slug names. */
export function publicOperation<Input extends z.ZodType, Output extends z.ZodType>(
  definition: Definition<Input, Output> & {
    path: `/public/{slug}${string}`;
    limit: RateLimit;
    run: (
      scope: Scope,
      input: InferSchemaOutput<Input>,
      request: RequestContext,
    ) => Promise<InferSchemaInput<Output>>;
  },
): OpenOperation<Input, Output> {
  return openOperation({
    ...definition,
    run: async (request, input) => {
      const company = await requirePublicCompany(request.runtime, bySlugSchema.parse(input).slug);
      return inCompany(request.runtime, company.id, guest, async (opened) => {
        const scope = await asSignedIn(opened, request.customerToken);
        return onlyOnce(scope, definition, request.idempotencyKey, input, () =>
          definition.run(scope, input, request),
        );
      });
    },
  });
}

export async function requirePublicCompany(runtime: Runtime, slug: string): Promise<FoundCompany> {
  const company = await findPublicCompany(runtime, slug);
  if (!company) throw new AppError('COMPANY_NOT_FOUND');
  return company;
}

/** A company has a public page once it is set up, and while it is active. */
export async function findPublicCompany(
  runtime: Runtime,
  slug: string,
): Promise<FoundCompany | undefined> {
  const company = /^[\w-]+$/.test(slug) ? await findCompanyBySlug(runtime, slug) : undefined;
  return company?.active && !company.firstSettings ? company : undefined;
}
