import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { day, file, furnishedSalon, inputs } from '#test/support/furnished-salon.ts';
import { allOperations } from '#test/support/operations.ts';

/** These come before signing in, and name the company that they ask about. */
const beforeSignIn = /^auth\.|^account\.signIn$/;

function takesIds({ inputSchema }) {
  return /"(ids?|\w+Ids?|token)":\{/.test(
    JSON.stringify(z.toJSONSchema(inputSchema, { io: 'input', unrepresentable: 'any' })),
  );
}

/** The input once for each id in it, with only that one replaced. */
function withOneSwapped(input, ours: Record<string, string>, theirs) {
  const text = JSON.stringify(input);
  return Object.entries(ours).flatMap(([kind, id]) =>
    Array.from(text.matchAll(new RegExp(`"${id}"`, 'g')), ({ index }) =>
      JSON.parse(`${text.slice(0, index)}"${theirs[kind]}"${text.slice(index + id.length + 2)}`),
    ),
  );
}

function snapshot(salon) {
  return salon.inScope(async ({ db }) => {
    const { rows } =
      await sql`select table_name from information_schema.columns where table_schema = 'public' and column_name = 'company_id'`.execute(
        db,
      );
    const contents = {};
    for (const { tableName } of rows)
      contents[tableName] = (
        await sql`select t::text from ${sql.table(tableName)} t order by 1`.execute(db)
      ).rows;
    return contents;
  });
}

test('every operation that takes an id is tried below', () => {
  const names = allOperations()
    .filter((operation) => takesIds(operation) && !beforeSignIn.test(operation.name))
    .map(({ name }) => name);
  expect(new Set(Object.keys(inputs))).toEqual(new Set(names));
});

test('another company’s id is not found in any field, and nothing changes', async () => {
  const [ours, theirs] = [await furnishedSalon(), await furnishedSalon()];
  const before = [await snapshot(ours), await snapshot(theirs)];

  const accepted = [];
  for (const { name, call } of allOperations().filter((operation) => operation.name in inputs)) {
    const variants = withOneSwapped(inputs[name](ours.ids), ours.ids, theirs.ids);
    expect(variants, name).not.toHaveLength(0);
    for (const input of variants) {
      const outcome = await call(ours.api, { ...input, slug: ours.slug, file }).then(
        () => 'accepted',
        (error) => error.code,
      );
      if (outcome !== 'NOT_FOUND') accepted.push({ name, input, outcome });
    }
  }
  expect(accepted).toEqual([]);
  expect([await snapshot(ours), await snapshot(theirs)]).toEqual(before);
});

test('no list holds another company’s record', async () => {
  const [ours, theirs] = [await furnishedSalon(), await furnishedSalon()];
  const answers = [];
  for (const { name, route, call } of allOperations().filter(
    (operation) => operation.route.method === 'GET',
  )) {
    const input = { ...day, ...inputs[name]?.(ours.ids), slug: ours.slug };
    answers.push([route.path, await call(ours.api, input)]);
  }
  const text = JSON.stringify(answers);
  expect(text).toContain(ours.ids.customerId);
  expect(Object.values(theirs.ids).filter((id) => text.includes(id))).toEqual([]);
});
