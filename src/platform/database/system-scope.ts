import type { Kysely } from 'kysely';
import { type Database, type Tables, unrestricted } from './database.ts';

/** Sees every company. The lint configuration lists the few files that may import this. */
export function systemScope(database: Database): Kysely<Tables> {
  return database[unrestricted];
}
