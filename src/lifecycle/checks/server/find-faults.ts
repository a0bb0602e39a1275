import { sql } from 'kysely';
import type { Scope } from '#platform/operations/scope.ts';
import { moneyRules } from './money-rules.ts';
import { stockRules } from './stock-rules.ts';
import { timeRules } from './time-rules.ts';

const mostExamples = 10;

/** Verifies from one company's rows alone what the code promises. It shares no code with what wrote them. */
export async function findFaults({
  db,
  now,
}: Scope): Promise<Array<{ rule: string; examples: string[] }>> {
  const faults = [];
  for (const [rule, query] of Object.entries({
    ...timeRules(now.toISOString()),
    ...moneyRules,
    ...stockRules,
  })) {
    const { rows } = await sql<{
      id: string;
    }>`select distinct id::text from (${query}) as found order by 1 limit ${sql.lit(mostExamples)}`.execute(
      db,
    );
    if (rows.length > 0) faults.push({ rule, examples: rows.map(({ id }) => id) });
  }
  return faults;
}
