import pg from 'pg';

/** What differs between the embedded database and a server. The SQL does not. */
export type Driver = {
  kind: 'embedded' | 'server';
  pool: pg.Pool;
  /** `onGap` is called when the connection is back after notifications may have been missed. */
  listen: (
    channel: string,
    onPayload: (payload: string) => void,
    onGap: () => void,
  ) => Promise<void>;
  /** Runs while no other process on this database runs its own. */
  exclusively: <Result>(work: () => Promise<Result>) => Promise<Result>;
  close: () => Promise<void>;
};

const { builtins } = pg.types;

/** Dates and instants stay strings, so that a row looks the same alone and nested in JSON. */
export function createTypeParsers(): pg.CustomTypesConfig {
  const parsers = new pg.TypeOverrides();
  parsers.setTypeParser(builtins.INT8, parseSafeInteger);
  parsers.setTypeParser(builtins.NUMERIC, Number);
  parsers.setTypeParser(builtins.DATE, String);
  parsers.setTypeParser(builtins.TIMESTAMPTZ, (text: string) => new Date(text).toISOString());
  return parsers;
}

function parseSafeInteger(text: string): number {
  const value = Number(text);
  if (!Number.isSafeInteger(value)) throw new RangeError(`${text} is too large for a number`);
  return value;
}
