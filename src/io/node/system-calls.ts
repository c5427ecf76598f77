// Node's file calls: their errors in plain words, and the errors that are worth another try.
import {
  closeSync,
  fstatSync,
  fsyncSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  writeSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { err, ok, type Result } from '../../base/result.ts';
import { escapeControlCodes } from '../../screen/text.ts';
import { IN_THE_WAY, IS_A_FOLDER, NO_SUCH_FILE } from '../file-system.ts';

export const NOT_ORDINARY = 'it is not an ordinary file';

export const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: NO_SUCH_FILE,
  EISDIR: IS_A_FOLDER,
  ENOTDIR: 'a part of its path is not a folder',
  EEXIST: IN_THE_WAY,
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it would pass the limit on the size of a file',
  EBUSY: 'another program has it open',
  ELOOP: 'its links lead in a circle',
  ENXIO: NOT_ORDINARY,
  ENAMETOOLONG: 'its name is too long',
};

/** A Windows virus scanner or indexer may hold a file for a moment. Pauses are in milliseconds. */
const HELD = { codes: ['EPERM', 'EBUSY'], pauses: [10, 20, 40, 80] };
/** A file that was just written is the likeliest to be held. */
const HELD_AT_RENAME = { codes: [...HELD.codes, 'EACCES'], pauses: [...HELD.pauses, 160, 320] };
const CANNOT_FLUSH = ['EINVAL', 'ENOTSUP', 'ENOSYS'];
const MAX_LINKS = 40;

/** A system error's cause in plain words. */
export function describeError(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  // Escape the system's message, since it may contain the path.
  return CAUSES[code] ?? escapeControlCodes(message);
}

export function attempt<T>(action: () => Result<T>): Result<T> {
  try {
    return action();
  } catch (error) {
    return err(describeError(error));
  }
}

/** Makes a call, and makes it again while another program may be holding the file. */
export function retrying<T>(call: () => T, { codes, pauses } = HELD): T {
  for (const pause of pauses) {
    try {
      return call();
    } catch (error) {
      if (!hasCode(error, codes)) throw error;
      sleep(pause);
    }
  }
  return call();
}

export function rename(from: string, to: string): void {
  retrying(() => renameSync(from, to), HELD_AT_RENAME);
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Where a path leads, even if nothing is there yet or it is a link to nothing. */
export function resolveLinks(path: string, links = 0): string {
  const real = attempt(() => ok(realpathSync.native(path)));
  if (real.ok) return real.value;
  // A relative path cannot be resolved once the current folder has been deleted.
  const resolved = attempt(() => ok(resolve(path)));
  const full = resolved.ok ? resolved.value : path;
  if (!resolved.ok || dirname(full) === full) return full;
  const folder = resolveLinks(dirname(full), links);
  const link = attempt(() => ok(readlinkSync(full)));
  return link.ok && links < MAX_LINKS
    ? resolveLinks(resolve(folder, link.value), links + 1)
    : join(folder, basename(full));
}

export function withFile<T>(
  path: string,
  flags: string,
  use: (file: number) => T,
  mode?: number,
): T {
  const file = retrying(() => openSync(path, flags, mode));
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

/** Writes all the bytes. After a short write, writing the rest raises the real error. */
export function writeAll(file: number, bytes: Buffer): Result<void> {
  for (let done = 0; done < bytes.length; ) done += writeSync(file, bytes, done);
  try {
    if (fstatSync(file).isFile()) fsyncSync(file);
  } catch (error) {
    // Some network disks do not support flushing. The write has still succeeded.
    if (!hasCode(error, CANNOT_FLUSH)) throw error;
  }
  return ok(undefined);
}

/** Makes the names in a folder survive a power cut. */
export function flushFolder(folder: string): void {
  try {
    withFile(folder, 'r', (file) => fsyncSync(file));
  } catch (error) {
    // Windows cannot flush a folder.
    if (!hasCode(error, [...CANNOT_FLUSH, 'EPERM', 'EACCES', 'EISDIR', 'EBADF'])) throw error;
  }
}

export function hasCode(error: unknown, codes: readonly string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException).code ?? '');
}
