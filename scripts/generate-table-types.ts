// Writes the table types from the migrations. With --check it only compares.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Kysely, PostgresDialect } from 'kysely';
import { generate, PostgresDialect as CodegenDialect, RawExpressionNode } from 'kysely-codegen';
import type pg from 'pg';
import { openEmbeddedDriver } from '#platform/database/embedded-driver.ts';
import { migrate } from '#platform/database/migrate.ts';
import { createLogger } from '#platform/logger.ts';

const target = 'src/platform/database/tables.gen.ts';
const folder = mkdtempSync(path.join(tmpdir(), 'daybook-types-'));
const driver = await openEmbeddedDriver(folder, createLogger('warn'));
try {
  await migrate(driver.pool);
  const source = await generate({
    db: new Kysely({ dialect: new PostgresDialect({ pool: driver.pool }) }),
    dialect: new CodegenDialect({ domains: true }),
    outFile: null,
    camelCase: true,
    excludePattern: 'schema_migrations',
    typeMapping: { timestamptz: 'string', date: 'string', int8: 'number', numeric: 'number' },
    overrides: { columns: await checkedColumns(driver.pool) },
  });
  if (!process.argv.includes('--check')) {
    writeFileSync(target, source);
  } else if (source !== readFileSync(target, 'utf8')) {
    console.error(`${target} does not match the migrations. Run: npm run db:types`);
    process.exitCode = 1;
  }
} finally {
  await driver.close();
  rmSync(folder, { recursive: true });
}

/** A text column with `check (column in (…))` becomes a union of those words. */
async function checkedColumns(pool: pg.Pool): Promise<Record<string, RawExpressionNode>> {
  const { rows } = await pool.query<{
    name: string;
    test: string;
    defaulted: boolean;
  }>(`
    select conrelid::regclass || '.' || attname as name, pg_get_constraintdef(pg_constraint.oid) as test,
      atthasdef as defaulted
    from pg_constraint join pg_attribute on attrelid = conrelid and array[attnum] = conkey
    where contype = 'c' and atttypid = 'text'::regtype and pg_get_constraintdef(pg_constraint.oid) like '%= ANY (ARRAY[%'`);
  return Object.fromEntries(
    rows.map(({ name, test, defaulted }) => {
      const union = (test.match(/'[^']*'/g) ?? []).join(' | ');
      return [name, new RawExpressionNode(defaulted ? `Generated<${union}>` : union)];
    }),
  );
}
