import type { InferSchemaInput } from '@orpc/server';
import type { z } from 'zod';
import { isRecord } from '#core/collections.ts';
import { AppError } from '#core/errors.ts';
import { hashToken } from '#platform/secrets.ts';
import { apiKeyOf, type Scope } from './scope.ts';

type Repeatable<Output> = { method: string; path: string; idempotent?: true; output: Output };

/**
 * Gives a repeated request its first result. The key is written in the work's own transaction,
 * so a failure frees it and a simultaneous repeat waits on it.
 */
export async function onlyOnce<Output extends z.ZodType>(
  scope: Scope,
  definition: Repeatable<Output>,
  key: string | undefined,
  input: unknown,
  work: () => Promise<InferSchemaInput<Output>>,
): Promise<InferSchemaInput<Output>> {
  if (!definition.idempotent || !key) return work();

  const keyHash = hashToken(
    `${apiKeyOf(scope.actor) ?? scope.actor.id}  ${definition.method} ${definition.path} ${key}`,
  );
  const requestHash = hashToken(JSON.stringify(input));
  const claimed = await scope.db
    .insertInto('idempotencyKeys')
    .values({ keyHash, requestHash, createdAt: scope.now.toISOString() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('keyHash')
    .executeTakeFirst();

  if (claimed) {
    const result = await work();
    // Sealed, because a result can hold a link that acts as a password.
    await scope.db
      .updateTable('idempotencyKeys')
      .set({ sealedResponse: scope.secrets.seal(JSON.stringify(result)) })
      .where('keyHash', '=', keyHash)
      .execute();
    return result;
  }

  const first = await scope.db
    .selectFrom('idempotencyKeys')
    .selectAll()
    .where('keyHash', '=', keyHash)
    .executeTakeFirstOrThrow();
  const result: unknown =
    first.sealedResponse && JSON.parse(scope.secrets.tryOpen(first.sealedResponse) ?? 'null');
  if (first.requestHash !== requestHash || !fits(definition.output, result))
    // Guests share one set of keys, so only staff learn what the first request made.
    throw new AppError(
      'IDEMPOTENCY_KEY_REUSED',
      scope.actor.kind === 'employee' && isRecord(result) ? { id: result.id } : {},
    );
  return result;
}

function fits<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): value is InferSchemaInput<Schema> {
  return schema.safeParse(value).success;
}
