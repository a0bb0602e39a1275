import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** One folder holds every file that a run makes. */
export default function setUp() {
  const folder = mkdtempSync(path.join(tmpdir(), 'daybook-test-'));
  // PostgreSQL may run as another user.
  chmodSync(folder, 0o755);
  process.env.DAYBOOK_TEST_FOLDER = folder;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

export function newFolder() {
  return mkdtempSync(path.join(process.env.DAYBOOK_TEST_FOLDER, 'data-'));
}
