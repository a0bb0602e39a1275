import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { systemScope } from '#platform/database/system-scope.ts';
import { install } from '#test/support/installation.ts';
import { createSalon, refusal } from '#test/support/salon.ts';

/** They belong to no company, and a company's transaction cannot touch them. */
const systemTables = [
  'rate_limits',
  'schema_migrations',
  'subscription_invoice_counters',
  'verification_codes',
];

async function unprotectedTables(db) {
  const { rows } = await sql`
    select relname as name from pg_class
    where relnamespace = 'public'::regnamespace and relkind in ('r', 'p', 'v', 'm') and not (
      relrowsecurity and (select array_agg(pg_get_expr(polqual, polrelid)) from pg_policy where polrelid = pg_class.oid)
        is not distinct from array[case relname when 'companies' then '(id' else '(company_id' end || ' = ( SELECT current_company_id() AS current_company_id))'])
    order by 1`.execute(db);
  return rows.map(({ name }) => name);
}

test('every table is under the company policy, apart from the system tables', async () => {
  const { runtime } = await install();
  expect(await unprotectedTables(systemScope(runtime.database))).toEqual(systemTables);
});

test('the scan notices a table that was left open', async () => {
  const { runtime } = await install();
  const db = await systemScope(runtime.database).startTransaction().execute();
  await sql`create table forgotten (company_id uuid)`.execute(db);
  const found = await unprotectedTables(db);
  await db.rollback().execute();
  expect(found).toContain('forgotten');
});

test('every reference between company tables includes the company', async () => {
  const { runtime } = await install();
  const { rows } = await sql`
    select conname as name from pg_constraint
    where contype = 'f' and connamespace = 'public'::regnamespace and confrelid <> 'companies'::regclass
      and pg_get_constraintdef(oid) !~ '^FOREIGN KEY \\(company_id, .*REFERENCES \\w+\\(company_id, '`.execute(
    systemScope(runtime.database),
  );
  expect(rows).toEqual([]);
});

test.each(systemTables)('a company cannot read %s', async (table) => {
  const salon = await createSalon();
  expect(
    await refusal(salon.inScope(({ db }) => sql`select * from ${sql.table(table)}`.execute(db))),
  ).toMatchObject({ code: '42501' });
});

test('a query with no filter sees and writes one company only', async () => {
  const [ours, theirs] = [await createSalon(), await createSalon()];
  expect(await ours.inScope(({ db }) => db.selectFrom('customers').select('id').execute())).toEqual(
    [{ id: ours.customer.id }],
  );
  expect(
    await refusal(
      ours.inScope(({ db }) =>
        db.updateTable('customers').set({ companyId: theirs.companyId }).execute(),
      ),
    ),
  ).toMatchObject({ code: '42501' });
});

test('two functions pass the policy, and the one that reads a company’s rows keeps to it', async () => {
  const [ours] = [await createSalon(), await createSalon()];
  const rowsOf = (query) => ours.inScope(async ({ db }) => (await query.execute(db)).rows);
  expect(
    await rowsOf(
      sql`select proname from pg_proc where prosecdef and pronamespace = 'public'::regnamespace order by 1`,
    ),
  ).toEqual([{ proname: 'customers_like' }, { proname: 'next_subscription_invoice' }]);
  expect(await rowsOf(sql`select id from customers_like('%')`)).toEqual([{ id: ours.customer.id }]);
});

test('the role and the company end with the transaction, even a failed one', async () => {
  const salon = await createSalon();
  await refusal(salon.inScope(({ db }) => sql`select 1 / 0`.execute(db)));
  const { rows } =
    await sql`select current_user = session_user as own, current_company_id() as company`.execute(
      systemScope(salon.runtime.database),
    );
  expect(rows).toEqual([{ own: true, company: null }]);
});

test('the change record cannot be rewritten', async () => {
  const salon = await createSalon();
  expect(
    await refusal(salon.inScope(({ db }) => db.deleteFrom('changes').execute())),
  ).toMatchObject({ code: '42501' });
});
