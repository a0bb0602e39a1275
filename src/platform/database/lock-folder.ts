import { closeSync, mkdirSync, openSync } from 'node:fs';
import path from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { errorCode, StartupError } from '#platform/startup-error.ts';

/** The operating system holds the lock, so a killed process leaves nothing stale. Returns the release. */
export function lockFolder(folder: string): () => void {
  const descriptor = openLockFile(folder);
  if (!tryLock(descriptor)) {
    closeSync(descriptor);
    throw new StartupError(`The data folder ${folder} is in use by another Daybook process.`);
  }
  return () => closeSync(descriptor);
}

export function isFolderLocked(folder: string): boolean {
  const descriptor = openLockFile(folder);
  const isFree = tryLock(descriptor);
  closeSync(descriptor);
  return !isFree;
}

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return openSync(path.join(folder, 'lock'), 'a+');
  } catch (error) {
    throw new StartupError(`The data folder ${folder} cannot be written to (${errorCode(error)}).`);
  }
}
