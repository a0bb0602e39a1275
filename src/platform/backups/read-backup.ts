import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { parseJson } from '#core/live-messages.ts';
import { errorCode, StartupError } from '#platform/startup-error.ts';
import {
  formatVersion,
  type Manifest,
  manifestSchema,
  type Marker,
  markerSchema,
} from './format.ts';

export type Entry = Marker | ['rows', string[]];

const batchLength = 1_000_000;

/** A file that is cut short or altered fails while its entries are read, at the latest after the last. */
export async function readBackup(
  file: string,
): Promise<{ manifest: Manifest; entries: AsyncGenerator<Entry> }> {
  const lines = linesOf(file);
  const first = await lines.next();
  const manifest = manifestSchema.safeParse(parseJson(first.done ? '' : first.value)).data?.[1];
  if (!manifest) throw damaged(file);
  if (manifest.version > formatVersion) throw madeByNewer();
  return { manifest, entries: entriesOf(file, lines) };
}

/** By its first line alone. */
export async function isBackup(file: string): Promise<boolean> {
  const lines = linesOf(file);
  const first = await lines.next().catch(() => undefined);
  await lines.return(undefined);
  return !first?.done && manifestSchema.safeParse(parseJson(first?.value ?? '')).success;
}

export function madeByNewer(): StartupError {
  return new StartupError('The backup was made by a newer Daybook, so upgrade this one.');
}

async function* entriesOf(file: string, lines: AsyncIterable<string>): AsyncGenerator<Entry> {
  let [rows, length, count]: [string[], number, number] = [[], 0, 0];
  let last: Marker | undefined;
  for await (const line of lines) {
    const isRow = line.startsWith('{');
    if (isRow) length += line.length;
    if (isRow) rows.push(line);
    if (rows.length > 0 && (!isRow || length > batchLength)) {
      yield ['rows', rows];
      [count, rows, length] = [count + rows.length, [], 0];
    }
    if (isRow) continue;
    last = markerSchema.safeParse(parseJson(line)).data;
    if (!last) throw damaged(file);
    yield last;
  }
  if (last?.[0] !== 'end' || last[1].rows !== count) throw damaged(file);
}

async function* linesOf(file: string): AsyncGenerator<string> {
  // The error reaches the reader through the last stream.
  const input = pipeline(createReadStream(file), createGunzip(), () => undefined);
  try {
    // Not readline, which also ends a line at a separator that JSON leaves in its strings.
    let rest = '';
    for await (const chunk of input.setEncoding('utf8')) {
      const [first = '', ...others] = String(chunk).split('\n');
      rest += first;
      for (const next of others) {
        yield rest;
        rest = next;
      }
    }
  } catch (error) {
    const code = errorCode(error);
    throw code?.startsWith('E')
      ? new StartupError(`The file ${file} cannot be read (${code}).`)
      : damaged(file);
  }
}

function damaged(file: string): StartupError {
  return new StartupError(`The file ${file} is not a whole Daybook backup. Nothing was changed.`);
}
