import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import path from 'node:path';
import { findFaults } from '#lifecycle/checks/server/find-faults.ts';
import { setPassword } from '#organisation/auth/server/change-password.ts';
import { findAccounts } from '#organisation/auth/server/identify.ts';
import { findAllCompanies } from '#organisation/company/server/find-company.ts';
import { secretMarkOf } from '#platform/backups/format.ts';
import { isBackup } from '#platform/backups/read-backup.ts';
import { restoreBackup } from '#platform/backups/restore-backup.ts';
import { writeBackup } from '#platform/backups/write-backup.ts';
import { analyseTables } from '#platform/database/housekeeping.ts';
import { inCompany, system } from '#platform/operations/scope.ts';
import type { Settings } from '#platform/settings.ts';
import { StartupError } from '#platform/startup-error.ts';
import { type Command, requireCompany } from './command.ts';
import { jobs } from './wiring.ts';

export const backupCommand: Command = {
  name: 'backup',
  words: ['FILE'],
  flags: {},
  async run(runtime, [file = '']) {
    if (statSync(file, { throwIfNoEntry: false })?.size && !(await isBackup(file)))
      throw new StartupError(
        `${file} exists and is no backup, so it is left alone. Choose another name.`,
      );
    await writeBackup(runtime, file);
    return `Wrote ${file}. Keep ${secretIn(runtime.settings)} too, in another place: stored credentials open only with it.`;
  },
};

export const restoreCommand: Command = {
  name: 'restore',
  words: ['FILE'],
  flags: {},
  switches: ['replace'],
  needsStoppedServer: true,
  async run(runtime, [file = ''], { replace }) {
    const { createdAt, secretMark } = await restoreBackup(runtime, file, {
      mayReplace: replace !== undefined,
      jobs,
    });
    await analyseTables(runtime);
    const restored = `Restored the backup of ${createdAt}.`;
    return secretMark === secretMarkOf(runtime.secrets)
      ? restored
      : `${restored}\nIt was made with another secret. Put that one in ${secretIn(runtime.settings)}, or stored credentials, sent messages and links will not open.`;
  },
};

function secretIn({ DAYBOOK_SECRET, dataFolder }: Settings): string {
  return DAYBOOK_SECRET ? 'DAYBOOK_SECRET' : path.join(dataFolder, 'secret');
}

export const checkCommand: Command = {
  name: 'check',
  words: [],
  flags: {},
  async run(runtime) {
    const companies = await findAllCompanies(runtime);
    const lines: string[] = [];
    for (const { id, slug } of companies)
      for (const { rule, examples } of await inCompany(
        runtime,
        id,
        system,
        findFaults,
        'repeatable read',
      ))
        lines.push(`${slug}: ${rule}: ${examples.join(', ')}`);
    if (lines.length > 0) throw new StartupError(lines.join('\n'));
    return `No fault found. Companies checked: ${companies.length}.`;
  },
};

export const resetPasswordCommand: Command = {
  name: 'reset-password',
  words: ['EMAIL'],
  flags: { company: 'SLUG' },
  async run(runtime, [email = ''], { company: slug }) {
    const companyId = slug && (await requireCompany(runtime, slug)).id;
    const accounts = await findAccounts(runtime, email.trim().toLowerCase());
    const [account, ...others] = accounts.filter(
      (each) => !companyId || each.companyId === companyId,
    );
    if (!account) throw new StartupError(`Nobody signs in as ${email}.`);
    if (others.length > 0)
      throw new StartupError(`${email} signs in to several companies. Choose one with --company.`);
    const password = `Db-${randomBytes(8).toString('hex')}-1`;
    await inCompany(runtime, account.companyId, system, (scope) =>
      setPassword(scope, account.id, password),
    );
    return `The password of ${email} at ${account.companyName} is now: ${password}`;
  },
};
