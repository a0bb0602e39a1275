import { createRouterClient } from '@orpc/server';
// SEED and RUNS make a longer search: SEED=7 RUNS=100 npx vitest run awkward-input
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { router } from '#app/server/router.ts';
import { errorStatuses } from '#core/errors.ts';
import { errorBody, toAppError } from '#platform/http/error-body.ts';
import { awkward } from '#test/support/awkward-input.ts';
import { day, file, furnishedSalon, inputs } from '#test/support/furnished-salon.ts';
import { install } from '#test/support/installation.ts';
import { allOperations } from '#test/support/operations.ts';

const seed = Number(process.env.SEED ?? 1);
const numRuns = Number(process.env.RUNS ?? 2);
const nobody = 'http://127.0.0.1:9';

/** Every transaction is rolled back, so that each input meets the same company. */
function withoutEffect({ database, ...runtime }) {
  const transaction = (companyId, work, isolation) =>
    database.transaction(
      companyId,
      async (db) => {
        const result = await work(db);
        await sql`rollback`.execute(db);
        return result;
      },
      isolation,
    );
  return { ...runtime, database: { ...database, transaction } };
}

test(
  'no malformed, oversized or awkward input is answered with 500',
  { timeout: numRuns * 60_000 },
  async () => {
    const app = await install({
      alone: true,
      settings: { DAYBOOK_VIES_URL: nobody, DAYBOOK_TWILIO_URL: nobody },
    });
    const { api, ids, slug, token, runtime } = await furnishedSalon({ app });
    const client = createRouterClient(router, {
      context: { token, runtime: withoutEffect(runtime) },
    });
    const faults = new Map();
    const outcomes = { accepted: 0, refused: 0 };

    for (const [index, { name, inputSchema, call }] of allOperations().entries()) {
      const schema = z.toJSONSchema(inputSchema, { io: 'input', unrepresentable: 'any' });
      const sound = { ...day, file, ...inputs[name]?.(ids), slug };
      const fields = Object.entries(schema.properties ?? {});
      const draw = (arbitrary, count) =>
        fc.sample(arbitrary, { seed: seed * 1000 + index, numRuns: count });
      const candidates = [
        ...draw(awkward(schema, '', ids), numRuns),
        // One awkward field in a sound input gets much further.
        ...(fields.length > 0
          ? draw(
              fc.oneof(
                ...fields.map(([key, inner]) =>
                  awkward(inner, key, ids).map((value) => ({ ...sound, [key]: value })),
                ),
              ),
              numRuns * 3,
            )
          : []),
      ];
      for (const input of candidates) {
        // An import's later transactions need its first.
        await call(name.startsWith('imports.') ? api : client, input).then(
          () => (outcomes.accepted += 1),
          (thrown) => {
            const error = toAppError(thrown);
            outcomes.refused += 1;
            if (
              errorStatuses[error.code] === 500 ||
              errorBody(error, 'en-US').message.startsWith('errors.')
            )
              faults.set(
                `${name}: ${thrown.message.slice(0, 150)}`,
                JSON.stringify(input, (_, value) =>
                  value?.length > 60 ? `${value.slice(0, 20)}…` : value,
                ),
              );
          },
        );
      }
    }
    expect(Object.fromEntries(faults)).toEqual({});
    expect(Math.min(outcomes.accepted, outcomes.refused)).toBeGreaterThan(numRuns * 200);
  },
);
