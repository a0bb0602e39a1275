import { isSame } from '#core/collections.ts';

/** What a row says that differs from a record, or undefined if nothing does. A blank never clears a field. */
export function differences<Fields extends object>(
  existing: Fields,
  said: Partial<Fields>,
): Partial<Fields> | undefined {
  const changes: Partial<Fields> = {};
  for (const key in said)
    if (said[key] !== undefined && !isSame(existing[key], said[key])) changes[key] = said[key];
  return Object.keys(changes).length > 0 ? changes : undefined;
}

/** Notes are added to, never replaced. */
export function withLines(existing: string | null, added: string | undefined): string | undefined {
  if (!existing || added === undefined) return added;
  const fresh = added.split('\n').filter((line) => !existing.includes(line.trim()));
  return [existing, ...fresh].join('\n');
}
