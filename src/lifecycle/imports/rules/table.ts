/** Only a workbook has numbers. Its dates are text, in ISO form. */
export type Cell = string | number;
/** `line` is where the row begins in the file, from 1. Empty rows are left out. */
export type Row = { line: number; cells: Cell[] };
export type Sheet = { name: string | null; rows: Row[] };

/** A rule of dashes is no more a record than an empty line is. */
export function isRecordRow({ cells }: Row): boolean {
  return cells.some((cell) => /[^\s=_*`~–—-]/.test(String(cell)));
}

export function filledCells({ cells }: Row): Cell[] {
  return cells.filter((cell) => cell !== '');
}

/** Drops what cannot be seen, and undoes the ways in which text is kept from being run as a formula. */
export function cleanCell(text: string): string {
  return text
    .replaceAll(/[^\P{Cc}\n\t]|\p{Surrogate}|[\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF]/gu, '')
    .normalize()
    .trim()
    .replace(/^="([^"]*)"$/, '$1');
}

/** A long number as it was before a spreadsheet formatted it. One shortened to 5.9E+12 has lost its digits. */
export function readCode(text: string): string | null {
  if (/^\d[.,]\d+e\+\d+$/i.test(text)) return null;
  const whole = text.replace(/^([\d\s.,]{7,})[.,]00?$/, '$1');
  return /^\d{1,3}([\s.,]\d{3}){2,}$/.test(whole) ? whole.replaceAll(/\D/g, '') : whole;
}

/** Several phone numbers or email addresses in one cell. */
export function splitValues(text: string): string[] {
  return text
    .split(/:::|[,;\n|]| \/ /)
    .map((part) => part.trim())
    .filter(Boolean);
}
