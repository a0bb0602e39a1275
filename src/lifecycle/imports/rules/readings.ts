/** What a cell says under each convention in which it can be read, such as day first or month first. */
export type Readings<Convention extends string, Value> = {
  values: Partial<Record<Convention, Value>>;
  /** How such a spelling is meant, unless the rest of the file shows otherwise. */
  usual?: Convention;
};

/** The cell's one meaning, or undefined if the conventions that the file leaves open disagree. */
export function settle<Convention extends string, Value>(
  { values, usual }: Readings<Convention, Value>,
  open: readonly Convention[],
): Value | undefined {
  if (usual && open.includes(usual) && values[usual] !== undefined) return values[usual];
  const fitting = open.flatMap((convention) => values[convention] ?? []);
  const meanings = new Set(fitting.length > 0 ? fitting : Object.values<Value | undefined>(values));
  return meanings.size === 1 ? [...meanings][0] : undefined;
}
