import { setImmediate } from 'node:timers/promises';
import iconv from 'iconv-lite';
import { cleanCell, type Row } from '../../rules/table.ts';
import { mostImportRows } from '../../schemas.ts';
import { tooLarge } from './refuse-file.ts';

const headers = [
  'Full name',
  'Last name',
  'First name',
  'Middle name',
  'Mobile',
  'Phone',
  'Fax',
  'Email',
  'Birthday',
  'Gender',
  'Company',
  'Job title',
  'Notes',
  'Labels',
  'Address',
  'City',
  'Post code',
  'Country',
] as const;
type Header = (typeof headers)[number];

/** The column of each part of a property. */
const columnsOf = new Map<string, ReadonlyArray<Header | null>>([
  ['FN', ['Full name']],
  ['N', ['Last name', 'First name', 'Middle name']],
  ['EMAIL', ['Email']],
  ['BDAY', ['Birthday']],
  ['GENDER', ['Gender', null]],
  ['ORG', ['Company', null]],
  ['TITLE', ['Job title']],
  ['NOTE', ['Notes']],
  ['CATEGORIES', ['Labels']],
  ['ADR', [null, null, 'Address', 'City', null, 'Post code', 'Country']],
]);
const separators: Partial<Record<Header, string>> = {
  Mobile: ' ::: ',
  Phone: ' ::: ',
  Fax: ' ::: ',
  Email: ' ::: ',
  Notes: '\n',
};

export function isVcard(text: string): boolean {
  return /^\s*BEGIN:VCARD/i.test(text);
}

/** Versions 2.1, 3 and 4 as a table, with a row for each card. */
export async function readVcards(text: string): Promise<Row[]> {
  const cards: Array<{ line: number; values: Map<Header, string> }> = [];
  for (const { line, content } of unfold(text)) {
    const [, name = '', parameters = '', value = ''] =
      /^(?:[\w-]+\.)?([\w-]+)((?:[^:"]|"[^"]*"){0,500}):(.*)$/s.exec(content) ?? [];
    if (/^begin$/i.test(name)) {
      if (cards.push({ line, values: new Map() }) > mostImportRows) throw tooLarge('rows');
      if (cards.length % 500 === 0) await setImmediate();
    }
    const values = cards.at(-1)?.values;
    const columns = /^tel$/i.test(name)
      ? [phoneColumn(parameters)]
      : columnsOf.get(name.toUpperCase());
    if (!values || !columns) continue;
    const whole = decode(value, parameters);
    const parts = columns.length > 1 ? whole.split(/(?<!\\);/) : [whole];
    for (const [index, column] of columns.entries()) {
      const part = cleanCell(unescape(parts[index] ?? ''));
      if (!column || !part) continue;
      const [earlier, separator] = [values.get(column), separators[column]];
      if (!earlier || separator) values.set(column, earlier ? earlier + separator + part : part);
    }
  }
  return [
    { line: 0, cells: [...headers] },
    ...cards.map(({ line, values }) => ({
      line,
      cells: headers.map((header) => values.get(header) ?? ''),
    })),
  ];
}

function phoneColumn(parameters: string): Header {
  if (/cell/i.test(parameters)) return 'Mobile';
  return /fax/i.test(parameters) && !/voice/i.test(parameters) ? 'Fax' : 'Phone';
}

/** A line goes on in the next if that begins with a space, or if it is quoted-printable and ends in `=`. */
function* unfold(text: string): Generator<{ line: number; content: string }> {
  let [line, parts, goesOn] = [1, [''], false];
  for (const [index, piece] of text.split('\n').entries()) {
    if (!goesOn && !/^[ \t]/.test(piece)) {
      yield { line, content: parts.join('') };
      [line, parts] = [index + 1, []];
    }
    const rest: string = goesOn ? piece : piece.replace(/^[ \t]/, '');
    goesOn = rest.endsWith('=') && /^[^:]*quoted-printable/i.test(parts[0] ?? rest);
    parts.push(goesOn ? rest.slice(0, -1) : rest);
  }
  yield { line, content: parts.join('') };
}

function decode(value: string, parameters: string): string {
  if (!/quoted-printable/i.test(parameters)) return value;
  const charset = /charset=([\w-]+)/i.exec(parameters)?.[1] ?? '';
  return value.replaceAll(/(?:=[\dA-F]{2})+/gi, (run) =>
    iconv.decode(
      Buffer.from(run.replaceAll('=', ''), 'hex'),
      iconv.encodingExists(charset) ? charset : 'utf-8',
    ),
  );
}

function unescape(text: string): string {
  return text.replaceAll(/\\(.)/g, (_, letter: string) => (/n/i.test(letter) ? '\n' : letter));
}
