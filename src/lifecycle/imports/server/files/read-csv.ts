import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { CsvError, parse } from 'csv-parse';
import { CsvError as RecordError, parse as parseAtOnce } from 'csv-parse/sync';
import { z } from 'zod';
import { findHeaderRow } from '../../rules/find-columns.ts';
import { cleanCell, type Row } from '../../rules/table.ts';
import { type ImportKind, mostImportRows } from '../../schemas.ts';
import { mostColumns, tooLarge, unreadable } from './refuse-file.ts';

const delimiters = [',', ';', '\t', '|'];
const sampleLength = 30_000;
const chunkBytes = 65_536;
/** For a title, the header and a total. */
const spareRows = 50;
const cellsSchema = z.array(z.string());

export async function readCsv(kind: ImportKind, text: string): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const row of rowsOf(text, await findDelimiter(kind, text))) {
    if (row.cells.length > mostColumns) throw tooLarge('columns');
    if (rows.push(row) > mostImportRows + spareRows) throw tooLarge('rows');
  }
  return rows;
}

/** The one that gives the most known headers, and then the most rows as wide as the header. */
async function findDelimiter(kind: ImportKind, text: string): Promise<string> {
  let best = { delimiter: ',', score: -1 };
  for (const delimiter of delimiters) {
    const rows: Row[] = [];
    for await (const row of rowsOf(text.slice(0, sampleLength), delimiter, true)) rows.push(row);
    const { header = rows[0], known } = findHeaderRow(kind, rows);
    const width = header?.cells.length ?? 0;
    const even = rows.filter(({ cells }) => cells.length === width).length / (rows.length || 1);
    const score = known * 10 + (width > 1 ? 2 : 0) + even + Math.min(width, 99) / 1000;
    if (score > best.score) best = { delimiter, score };
  }
  return best.delimiter;
}

async function* rowsOf(text: string, delimiter: string, isSample = false): AsyncGenerator<Row> {
  const parser = Readable.from(chunksOf(Buffer.from(text))).pipe(
    parse({
      delimiter,
      recordDelimiter: '\n',
      relaxQuotes: true,
      relaxColumnCount: true,
      ltrim: delimiter !== '\t',
      skipRecordsWithError: isSample,
    }),
  );
  let line = 1;
  let lines: string[] | undefined;
  try {
    for await (const record of parser) {
      const texts = cellsSchema.parse(record);
      const cells = texts.map((cell) => cleanCell(cell).replace(/^'(?='*\s*[=+\-@])/, ''));
      const height = texts.join('').split('\n').length;
      // A stray quotation mark would take the rows up to the next one into its cell.
      if (!isSample && texts.some((cell) => cell.startsWith('"') && cell.includes('\n'))) {
        lines ??= text.split('\n');
        parseAtOnce(lines.slice(line - 1, line - 1 + height).join('\n'), {
          delimiter,
          trim: delimiter !== '\t',
        });
      }
      if (cells.some(Boolean)) yield { line, cells };
      line += height;
    }
  } catch (error) {
    throw error instanceof CsvError || error instanceof RecordError
      ? unreadable('quote', { line })
      : error;
  }
}

/** Other requests get a turn between chunks. */
async function* chunksOf(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let from = 0; from < bytes.length; from += chunkBytes) {
    yield bytes.subarray(from, from + chunkBytes);
    await setImmediate();
  }
}
