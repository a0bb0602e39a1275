import {
  type Expression,
  type RawBuilder,
  type SelectQueryBuilder,
  sql,
  type SqlBool,
} from 'kysely';
import type { ListQuery, Page } from '#core/schemas.ts';
import { fold } from '#core/text.ts';

/** One page of an ordered query, with the count of all its rows. */
export async function paginate<Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  { page, rowsPerPage }: Pick<ListQuery, 'page' | 'rowsPerPage'>,
): Promise<Page<Row>> {
  const data = await query
    .limit(rowsPerPage)
    .offset((page - 1) * rowsPerPage)
    .execute();
  if (page === 1 && data.length < rowsPerPage) return { data, totalCount: data.length };
  const counted = await query
    .clearSelect()
    .clearOrderBy()
    .select(sql`count(*)`.as('count'))
    .execute();
  return { data, totalCount: Number(Object.values(counted[0] ?? {})[0]) };
}

/** The value of a `search_text` column. */
export function searchTextOf(...parts: Array<string | null | undefined>): string {
  return fold(parts.filter(Boolean).join(' '));
}

/** True where a `search_text` column contains every word, whatever its case and accents. */
export function matchesSearch(column: string, searchText: string): Expression<SqlBool> {
  const tests = likePatterns(searchText).map((pattern) => sql`${sql.ref(column)} like ${pattern}`);
  return tests.length === 0 ? sql<SqlBool>`true` : sql<SqlBool>`(${sql.join(tests, sql` and `)})`;
}

/** One for each word, the longest first. */
export function likePatterns(searchText: string): string[] {
  return fold(searchText)
    .split(' ')
    .filter(Boolean)
    .toSorted((first, second) => second.length - first.length)
    .map((word) => `%${word.replaceAll(/[\\%_]/g, '\\$&')}%`);
}

/** For `orderBy`: as people sort names, with Á beside A. */
export function alphabetical(column: string): RawBuilder<string> {
  return sql<string>`${sql.ref(column)} collate "und-x-icu"`;
}

/** `in` for a list that may be empty or long. */
export function isAnyOf(column: string, values: readonly string[]): Expression<SqlBool> {
  return sql<SqlBool>`${sql.ref(column)} = any(${values})`;
}

export function countWhere(test: Expression<unknown> = sql`true`): RawBuilder<number> {
  return sql<number>`count(*) filter (where ${test})`;
}

/** One column of a subquery as an array, in the subquery's order. */
export function arrayFrom(query: Expression<{ value: string }>): RawBuilder<string[]> {
  return sql<string[]>`array${query}`;
}

/** The name of the constraint that a failed statement broke. */
export function brokenConstraint(error: unknown): unknown {
  return error instanceof Object && 'constraint' in error ? error.constraint : undefined;
}
