import { mkdir, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { defineJob } from '#platform/jobs/job.ts';
import type { Runtime } from '#platform/runtime.ts';
import { writeBackup } from './write-backup.ts';

const dailyName = /^\d{4}-\d\d-\d\d\.daybook$/;

// It looks every hour, because the computer at a desk is off at night.
export const dailyBackupJob = defineJob({
  name: 'daily-backup',
  cron: '17 * * * *',
  payload: z.unknown(),
  run: ({ runtime }) => backUpDaily(runtime),
});

/** One for each day by the server's clock. Files of any other name are left alone. */
export async function backUpDaily(runtime: Runtime): Promise<void> {
  const { DAYBOOK_BACKUPS_KEPT: kept, dataFolder } = runtime.settings;
  if (runtime.database.kind !== 'embedded' || kept === 0) return;
  const folder = path.join(dataFolder, 'backups');
  const now = runtime.clock();
  const today = `${new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)}.daybook`;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const present = await readdir(folder);
  if (present.includes(today)) return;
  await writeBackup(runtime, path.join(folder, today));
  const earlier = present
    .filter((name) => dailyName.test(name))
    .toSorted()
    .toReversed();
  const unfinished = present.filter(
    (name) => dailyName.test(name.replace(/\.\w+\.part$/, '')) && !dailyName.test(name),
  );
  for (const name of [...earlier.slice(kept - 1), ...unfinished])
    await rm(path.join(folder, name), { force: true });
}
