// Runs as a process of its own, so that no workbook can stall the server or use up its memory.
import { buffer } from 'node:stream/consumers';
import { unzipSync, zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';

const [mostBytes = 0, mostRows = 0] = process.argv.slice(2).map(Number);

function say(message: object): void {
  process.stdout.write(`${JSON.stringify(message)}\n`);
}

/** A workbook's dates have no zone, and the library gives them as UTC. A time alone lies before 1900, or on the first day of 1904 in an old Mac's file. */
function toCell(value: unknown): string | number {
  if (typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value === 'boolean') return String(value);
  if (!(value instanceof Date) || Number.isNaN(value.getTime())) return '';
  const text = new Date(Math.round(value.getTime() / 60_000) * 60_000).toISOString();
  if (text < '1900' || text.startsWith('1904-01-01')) return text.slice(11, 16);
  return text.slice(0, 16).replace('T00:00', '').replace('T', ' ');
}

async function readWorkbook(): Promise<void> {
  let unpacked = 0;
  // No entry grows beyond the size that it declares, and the library gets only what was counted.
  const entries = unzipSync(await buffer(process.stdin), {
    filter: ({ name, originalSize }) =>
      /\.(xml|rels)$/.test(name) && (unpacked += originalSize) <= mostBytes,
  });
  if (unpacked > mostBytes) return say({ refusal: 'unpacked' });
  const sheets = await readExcelFile(Buffer.from(zipSync(entries, { level: 0 })));
  let count = 0;
  for (const { sheet, data } of sheets) {
    say({ sheet });
    for (const [index, values] of data.entries()) {
      const cells = values.map(toCell);
      cells.length = cells.findLastIndex((cell) => cell !== '') + 1;
      if (cells.length === 0) continue;
      if ((count += 1) > mostRows) return say({ refusal: 'rows' });
      say({ line: index + 1, cells });
    }
  }
}

await readWorkbook();
