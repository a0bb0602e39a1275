import { invalidField } from '#core/errors.ts';
import { type Field, fieldsOfKind } from '../../rules/fields.ts';
import { findHeaderRow, formatOf, mapColumns, nameColumns } from '../../rules/find-columns.ts';
import { isRecordRow, type Row, type Sheet } from '../../rules/table.ts';
import {
  type Encoding,
  type ImportKind,
  largestImportMegabytes,
  mostImportRows,
  type Reading,
  type Upload,
} from '../../schemas.ts';
import { decodeText, encodingOf } from './decode-text.ts';
import { readCsv } from './read-csv.ts';
import { isVcard, readVcards } from './read-vcard.ts';
import { readWorkbook } from './read-workbook.ts';
import { tooLarge, unreadable } from './refuse-file.ts';

export type Table = Pick<Reading, 'format' | 'encoding' | 'sheet' | 'sheets' | 'headerRow'> & {
  header: Row | undefined;
  headers: string[];
  columns: Map<Field, number[]>;
  /** Those below the header. */
  rows: Row[];
};

/** The file's rows and what its columns mean. Its content says what it is, whatever its name. */
export async function readTable(
  kind: ImportKind,
  upload: Upload,
  country: string | null,
): Promise<Table> {
  const { sheets, encoding, isCards } = await readSheets(kind, upload, country);
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const sheet = chooseSheet(kind, filled, upload.sheet);
  const header = isCards ? sheet.rows[0] : chooseHeader(kind, sheet.rows, upload.headerRow);
  const rows = sheet.rows.filter((row) => row.line > (header?.line ?? 0) && isRecordRow(row));
  if (rows.length === 0) throw unreadable('empty');
  if (rows.length > mostImportRows) throw tooLarge('rows');

  // A workbook's cell is where it was put. In a text file, one beyond the headers shows a stray separator.
  const widest = rows.reduce((width, { cells }) => Math.max(width, cells.length), 0);
  const width = Math.max(header?.cells.length ?? 0, header && encoding ? 0 : widest);
  const headers = nameColumns(header, width);
  const mapping = upload.mapping ?? {};
  const own: readonly Field[] = fieldsOfKind[kind];
  for (const [name, field] of Object.entries(mapping)) {
    if (!headers.includes(name)) throw invalidField('mapping', 'unknownColumn', { name });
    if (field && !own.includes(field))
      throw invalidField('mapping', 'oneOf', { options: own.join(', ') });
  }
  return {
    format: isCards ? 'vcard' : formatOf(headers),
    encoding,
    sheet: sheet.name,
    sheets: filled.flatMap(({ name }) => name ?? []),
    headerRow: header?.line ?? 0,
    header,
    headers,
    columns: mapColumns(kind, headers, mapping),
    rows,
  };
}

async function readSheets(
  kind: ImportKind,
  upload: Upload,
  country: string | null,
): Promise<{ sheets: Sheet[]; encoding: Encoding | null; isCards?: boolean }> {
  if (upload.file.size > largestImportMegabytes * 2 ** 20) throw tooLarge('bytes');
  const bytes = Buffer.from(await upload.file.arrayBuffer());
  const start = bytes.toString('hex', 0, 4);
  if (start === '504b0304') return { sheets: await readWorkbook(bytes), encoding: null };
  if (start === 'd0cf11e0') throw unreadable('oldExcel');

  const encoding = upload.encoding ?? encodingOf(bytes, country);
  const text = decodeText(bytes, encoding);
  const opening = text.slice(0, 2000);
  const controls = opening.match(/[^\P{Cc}\n\t]/gu)?.length ?? 0;
  if (/^\s*(%PDF|<[!?a-z]|\{)/i.test(opening) || controls > 2 + opening.length / 100)
    throw unreadable('type');
  const isCards = isVcard(opening);
  if (isCards && kind !== 'customers' && kind !== 'leads') throw unreadable('vcard');
  const rows = await (isCards ? readVcards(text) : readCsv(kind, text));
  return { sheets: [{ name: null, rows }], encoding, isCards };
}

function chooseSheet(kind: ImportKind, sheets: readonly Sheet[], name: string | undefined): Sheet {
  if (sheets.length === 0) throw unreadable('empty');
  const known = ({ rows }: Sheet): number => findHeaderRow(kind, rows).known;
  const sheet =
    name === undefined
      ? sheets.reduce((best, other) => (known(other) > known(best) ? other : best))
      : sheets.find((other) => other.name === name);
  if (!sheet) throw unreadable('sheet', { name });
  return sheet;
}

function chooseHeader(
  kind: ImportKind,
  rows: readonly Row[],
  line: number | undefined,
): Row | undefined {
  if (line === undefined) return findHeaderRow(kind, rows).header;
  const header = rows.find((row) => row.line === line);
  if (!header && line > 0) throw unreadable('headerRow', { line });
  return header;
}
