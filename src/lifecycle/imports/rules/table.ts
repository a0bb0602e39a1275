/** Only a workbook has numbers. Its dates are text, in ISO form. */
export type Cell = string | number;
/** `line` is where the row begins in the file, from 1. Empty rows are left out. */
export type Row = { line: number; cells: Cell[] };
export type Sheet = { name: string | null; rows: Row[] };

export function filledCells({ cells }: Row): Cell[] {
  return cells.filter((cell) => cell !== '');
}

/** Drops what cannot be seen, and undoes the ways in which text is kept from being run as a formula. */
export function cleanCell(text: string): string {
  return text
    .replaceAll(/[^\P{Cc}\n\t]|\p{Surrogate}|[\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF]/gu, '')
    .trim()
    .replace(/^="([^"]*)"$/, '$1');
}

/** Several phone numbers or email addresses in one cell. */
export function splitValues(text: string): string[] {
  return text
    .split(/:::|[,;\n|]| \/ /)
    .map((part) => part.trim())
    .filter(Boolean);
}
