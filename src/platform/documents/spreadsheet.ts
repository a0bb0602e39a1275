import type { SpreadsheetFormat } from '#core/schemas.ts';

export type Cell = string | number | null;

/** A table with its header row first, for an operation whose output is `z.file()`. */
export async function spreadsheetFile(
  name: string,
  format: SpreadsheetFormat,
  rows: Cell[][],
): Promise<File> {
  if (format === 'csv') {
    // Without the byte order mark, Excel misreads accents.
    const text = `\uFEFF${rows.map((row) => row.map(csvCell).join(',')).join('\r\n')}\r\n`;
    return new File([text], `${name}.csv`, { type: 'text/csv; charset=utf-8' });
  }
  const { default: writeExcelFile } = await import('write-excel-file/node');
  const content = await writeExcelFile(rows, {
    stickyRowsCount: 1,
    columns: rows[0]?.map(() => ({ width: 18 })),
  }).toBuffer();
  return new File([new Uint8Array(content)], `${name}.xlsx`, {
    type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  });
}

function csvCell(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // A spreadsheet would run text that begins like a formula.
  const inert = /^'*\s*[=+\-@]/.test(cell) ? `'${cell}` : cell;
  return /[",;\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
