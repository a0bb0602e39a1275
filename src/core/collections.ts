export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Deep equality of JSON-like values, whatever the order of their keys. */
export function isSame(first: unknown, second: unknown): boolean {
  if (Array.isArray(first) && Array.isArray(second)) {
    return (
      first.length === second.length && first.every((item, index) => isSame(item, second[index]))
    );
  }
  if (isRecord(first) && isRecord(second)) return changedKeys(first, second).length === 0;
  return first === second;
}

export function changedKeys(
  before: Record<string, unknown>,
  after: Record<string, unknown>,
): string[] {
  return unique([...Object.keys(before), ...Object.keys(after)]).filter(
    (key) => !isSame(before[key], after[key]),
  );
}

export function pickKeys<Source extends Record<string, unknown>>(
  source: Source,
  keys: readonly string[],
): Partial<Source> {
  const picked: Partial<Source> = {};
  for (const key in source) {
    if (keys.includes(key)) picked[key] = source[key];
  }
  return picked;
}

/** `base` with those changes that are not `undefined`, which a plain spread would let through. */
export function withDefined<Base extends object>(base: Base, changes: Partial<Base>): Base {
  return {
    ...base,
    ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
  };
}
