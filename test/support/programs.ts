import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';

const searchPath = (process.env.PATH ?? '').split(path.delimiter);

function find(names, folders) {
  return folders.flatMap((folder) => names.map((name) => path.join(folder, name))).find(existsSync);
}

export function findChromium() {
  return (
    process.env.CHROMIUM_PATH ??
    find(['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'], searchPath)
  );
}

/** The folder with `initdb` and `postgres`. Debian keeps it off the path. */
export function findPostgres() {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian)
    ? readdirSync(debian).map((version) => path.join(debian, version, 'bin'))
    : [];
  const initdb = find(['initdb'], [...searchPath, ...versions]);
  return initdb && path.dirname(initdb);
}

export function findDovecot() {
  return find(['dovecot'], [...searchPath, '/usr/sbin']);
}

/** Says what to install. In CI a missing program is a failure. */
export function reportMissing(advice) {
  if (process.env.CI === 'true') throw new Error(advice);
  console.warn(`Skipping tests. ${advice}`);
}

export function freePort(): Promise<number> {
  return new Promise((resolve) => {
    const probe = createServer().listen(0, '127.0.0.1', () => {
      const { port } = probe.address();
      probe.close(() => resolve(port));
    });
  });
}

/** With Chromium's own calls to the internet switched off. */
export function chromiumOptions(flags = []) {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-gpu',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
      ...flags,
    ],
  };
}
