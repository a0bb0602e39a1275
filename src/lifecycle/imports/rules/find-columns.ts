import { groupBy } from '#core/collections.ts';
import { importMessages } from '../messages/all.ts';
import type { FileFormat, ImportKind } from '../schemas.ts';
import { type Field, fieldsOfKind, repeatableFields } from './fields.ts';
import { changesPrice } from './header-units.ts';
import { headerPatterns, headerWords, kindWords, sumWords } from './header-words.ts';
import { filledCells, type Row } from './table.ts';
import { vocabulary, wordKey } from './vocabulary.ts';

type Meaning = { field: Field; rank: number };

const rowsToSearch = 30;
const sumHeader = vocabulary({ sum: sumWords });
const meanings = new Map<ImportKind, Map<string, Meaning>>();

/** A unit after a header does not change what it means, unless it makes a price another. */
function headerKey(header: string): string {
  return wordKey(
    header
      .slice(0, 100)
      .replaceAll(/[([][^)\]]*[)\]]/g, (unit) => (changesPrice(unit) ? unit : ''))
      .replace(/(?<=\S)[ _](ft|huf|eur|ron|lei|usd|gbp|min|mins)\s*$/i, ''),
  );
}

function meaningOf(kind: ImportKind, header: string): Meaning | undefined {
  const own: readonly Field[] = fieldsOfKind[kind];
  if (!meanings.has(kind)) {
    // The labels are the headers of our own exports.
    const entries = own.flatMap((field) =>
      [
        // A mobile comes before a plain “Phone”.
        ...(field === 'phone' ? headerWords.phone.split('|') : []),
        ...Object.values(importMessages).map((messages) => messages.fields[field]),
        ...`${kindWords[kind][field] ?? ''}|${headerWords[field]}`.split('|').filter(Boolean),
      ].map((word, rank): [string, Meaning] => [wordKey(word), { field, rank }]),
    );
    meanings.set(kind, new Map(entries.toReversed()));
  }
  const pattern = headerPatterns.find(([field, test]) => own.includes(field) && test.test(header));
  return pattern ? { field: pattern[0], rank: 1000 } : meanings.get(kind)?.get(headerKey(header));
}

function knownHeaders(kind: ImportKind, { cells }: Row): number {
  return new Set(cells.flatMap((cell) => meaningOf(kind, String(cell))?.field ?? [])).size;
}

/** The row near the top that has the most headers we know. With none, the first full one that is not plainly data. */
export function findHeaderRow(
  kind: ImportKind,
  rows: readonly Row[],
): { header: Row | undefined; known: number } {
  const top = rows.slice(0, rowsToSearch);
  const widest = Math.max(...top.map((row) => filledCells(row).length));
  // A title may be a word that we know, and so may a customer's name.
  const candidates = top.filter((row) => !isData(row) && filledCells(row).length * 2 >= widest);
  const scores = candidates.map((row) => knownHeaders(kind, row) + filledCells(row).length / 1e4);
  const best = Math.max(0, ...scores);
  const header = candidates[scores.indexOf(best)];
  if (best >= 2) return { header, known: Math.floor(best) };
  const first = top.find((row) => filledCells(row).length * 2 > widest);
  return {
    header: first && !isData(first) ? first : undefined,
    known: first ? knownHeaders(kind, first) : 0,
  };
}

function isData({ cells }: Row): boolean {
  return cells.some((cell) => /^[\d\s+()./:,-]*\d[\s.]*$|\w@\w/.test(String(cell).slice(0, 100)));
}

/** A name for every column, of which no two are the same. */
export function nameColumns(header: Row | undefined, width: number): string[] {
  const seen = new Set<string>();
  return Array.from({ length: width }, (_, index) => {
    const text = String(header?.cells[index] ?? '')
      .replaceAll(/\s+/g, ' ')
      .slice(0, 100);
    const name = text === '' || seen.has(text) ? `${text} [${index + 1}]`.trim() : text;
    seen.add(name);
    return name;
  });
}

/** The columns of each field, best first. What the user has chosen comes before what is recognised. */
export function mapColumns(
  kind: ImportKind,
  headers: readonly string[],
  chosen: Readonly<Record<string, Field | null>>,
): Map<Field, number[]> {
  const hasStock = headers.some((header) => meaningOf(kind, header)?.field === 'quantity');
  const found = headers.flatMap((header, index) => {
    const field = Object.hasOwn(chosen, header) ? chosen[header] : undefined;
    if (field === undefined && hasStock && sumHeader(headerKey(header))) return [];
    const meaning = field === undefined ? meaningOf(kind, header) : field && { field, rank: -1 };
    return meaning ? [{ ...meaning, index }] : [];
  });
  // In a list of cards, “Name” is the owner's, unless another column is.
  const [, cardName] = found
    .filter(({ field }) => field === 'customer')
    .toSorted((first, second) => first.rank - second.rank);
  if (
    kind === 'giftCards' &&
    cardName &&
    meaningOf('products', headers[cardName.index] ?? '')?.field === 'name'
  )
    cardName.field = 'name';
  return new Map(
    Array.from(
      groupBy(found, ({ field }) => field),
      ([field, columns]) => [
        field,
        // The parts of an address stay in the file's order.
        (field === 'address'
          ? columns
          : columns.toSorted((first, second) => first.rank - second.rank)
        )
          .slice(0, repeatableFields.includes(field) ? undefined : 1)
          .map(({ index }) => index),
      ],
    ),
  );
}

const signatures: ReadonlyArray<readonly [FileFormat, RegExp]> = [
  ['fresha', /^(acceptssmsmarketing|apartementsuite|apptref|apptslot|serviceid)$/],
  ['square', /^(squarecustomerid|emailsubscriptionstatus|variationname)$/],
  ['google', /^(email|phone)1value$/],
  ['outlook', /^(homephone|elektronikuslevelcim|businessphone)$/],
];

export function formatOf(headers: readonly string[]): FileFormat {
  const keys = headers.map(wordKey);
  return signatures.find(([, test]) => keys.some((key) => test.test(key)))?.[0] ?? 'other';
}
