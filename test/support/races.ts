import { sql } from 'kysely';
import { systemScope } from '#platform/database/system-scope.ts';
import { install } from './installation.ts';

/**
 * An installation of its own in which writing to `slowTable` takes a while, so that racers overlap.
 * For the control, `unguarded` lists statements that remove constraints, and advisory locks do nothing.
 */
export async function installForRace({ slowTable, when = 'true', unguarded }) {
  const app = await install({ alone: true });
  const statements = [
    'create function linger() returns trigger language plpgsql as $$ begin perform pg_sleep(0.5); return new; end $$',
    `create trigger linger before insert on ${slowTable} for each row when (${when}) execute function linger()`,
    'create function public.pg_advisory_xact_lock(bigint) returns void language sql as $$ select $$',
    ...(unguarded ?? []),
  ];
  for (const statement of statements)
    await sql.raw(statement).execute(systemScope(app.runtime.database));

  if (unguarded) {
    const { transaction } = app.runtime.database;
    app.runtime.database = {
      ...app.runtime.database,
      transaction: (companyId, work) =>
        transaction(companyId, (db) =>
          sql`set local search_path = public, pg_catalog`.execute(db).then(() => work(db)),
        ),
    };
  }
  return app;
}

/** How many calls succeeded, and how many got each error code. */
export async function outcomesOf(calls) {
  const counts = {};
  for (const result of await Promise.allSettled(calls)) {
    const outcome = result.status === 'fulfilled' ? 'ok' : result.reason.code;
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}
