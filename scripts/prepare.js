// Installs and builds whatever is out of date. It is plain JavaScript because it runs before any install.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const stampFile = 'dist/.source-hash';

if (!isInstalled()) {
  console.error('Installing packages…');
  // The flags undo settings that npm hands down, such as a global or a production install.
  run(
    'npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false --loglevel=error --prefix=.',
  );
}

const hash = sourceHash();
if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== hash) {
  console.error('Building…');
  run(`"${process.execPath}" --import tsx scripts/build.ts`);
  writeFileSync(stampFile, hash);
}

function isInstalled() {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  return Object.entries(packages).every(([folder, { version, optional, devOptional, peer }]) => {
    if (folder === '' || optional || devOptional || peer) return true;
    const manifest = path.join(folder, 'package.json');
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
  });
}

function sourceHash() {
  const sources = ['src', 'scripts'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)),
  );
  const digest = createHash('sha256');
  for (const file of [
    'package-lock.json',
    ...sources.toSorted((first, second) => first.localeCompare(second)),
  ]) {
    if (!file.endsWith('.test.ts') && statSync(file).isFile())
      digest.update(file).update(readFileSync(file));
  }
  return digest.digest('hex');
}

function run(command) {
  // Progress goes to stderr, because `npm pack` prints its result on stdout.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
