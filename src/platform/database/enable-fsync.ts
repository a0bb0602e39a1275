import fs from 'node:fs';
import type { PGlite } from '@electric-sql/pglite';
import { isRecord } from '#core/collections.ts';

type Stream = { nfd?: number; node: unknown };
type NodeFileSystem = { stream_ops: Record<string, unknown>; realPath: (node: unknown) => string };

/** PGlite's file layer has no fsync, so without this a power cut loses acknowledged commits. */
export function enableFsync(lite: PGlite): void {
  const files: unknown = lite.Module.NODEFS;
  if (!isNodeFileSystem(files)) throw new Error('This PGlite version hides its file system.');

  files.stream_ops.fsync = (stream: Stream): number => {
    if (stream.nfd === undefined) syncPath(files.realPath(stream.node));
    else fs.fsyncSync(stream.nfd);
    return 0;
  };
}

/** Flushes a file or a folder. Windows can do neither through a read-only handle. */
export function syncPath(target: string): void {
  if (process.platform === 'win32') return;
  const descriptor = fs.openSync(target, 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function isNodeFileSystem(value: unknown): value is NodeFileSystem {
  return isRecord(value) && isRecord(value.stream_ops) && typeof value.realPath === 'function';
}
