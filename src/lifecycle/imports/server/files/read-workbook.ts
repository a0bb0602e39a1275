import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { parseJson } from '#core/live-messages.ts';
import { cleanCell, type Sheet } from '../../rules/table.ts';
import { largestUnpackedMegabytes, mostImportRows } from '../../schemas.ts';
import { mostColumns, tooLarge, unreadable } from './refuse-file.ts';

const messageSchema = z.union([
  z.object({
    line: z.int(),
    cells: z.array(z.union([z.string().overwrite(cleanCell), z.number()])),
  }),
  z.object({ sheet: z.string().overwrite(cleanCell) }),
  z.object({ refusal: z.enum(['unpacked', 'rows']) }),
]);

// Beside this file in the source, and beside the command in the build.
const extension = path.extname(import.meta.url);
const program = fileURLToPath(new URL(`workbook-process${extension}`, import.meta.url));
const loader = extension === '.ts' ? ['--import', 'tsx'] : [];
const limits = [largestUnpackedMegabytes * 2 ** 20, mostImportRows + 1000].map(String);

export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  const child = spawn(
    process.execPath,
    [...loader, '--max-old-space-size=1536', program, ...limits],
    {
      stdio: ['pipe', 'pipe', 'ignore'],
      timeout: 90_000,
    },
  );
  const closed = once(child, 'close');
  // If it ends before it has read everything, its exit code says so.
  child.stdin.on('error', () => undefined).end(bytes);
  const sheets: Sheet[] = [];
  try {
    for await (const line of createInterface({ input: child.stdout })) {
      const message = messageSchema.safeParse(parseJson(line)).data;
      if (!message) throw unreadable('workbook');
      if ('refusal' in message) throw tooLarge(message.refusal);
      if ('sheet' in message) sheets.push({ name: message.sheet, rows: [] });
      else if (message.cells.length > mostColumns) throw tooLarge('columns');
      else if (message.cells.some((cell) => cell !== '')) sheets.at(-1)?.rows.push(message);
    }
    await closed;
  } finally {
    child.kill();
  }
  if (child.exitCode !== 0) throw unreadable('workbook');
  return sheets;
}
