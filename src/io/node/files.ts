import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { err, ok, type Result } from '../../base/result.ts';
import {
  CHUNK_BYTES,
  type FileSystem,
  HEAD_BYTES,
  type HeadAndTail,
  IS_A_FOLDER,
  NO_SUCH_FILE,
  tooLarge,
} from '../file-system.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: NO_SUCH_FILE,
  EISDIR: IS_A_FOLDER,
  ENOTDIR: 'a part of its path is not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it would pass the limit on the size of a file',
  EBUSY: 'another program has it open',
  ENAMETOOLONG: 'its name is too long',
};

/** Milliseconds to wait between tries while a Windows virus scanner or indexer holds a file. */
const RENAME_PAUSES = [10, 20, 40, 80, 160, 320];

export function nodeFileSystem(): FileSystem {
  return {
    kindOf: (path) => kindOf(expandHome(path)),
    list: (folder) => attempt(() => ok(fs.readdirSync(expandHome(folder)))),
    canonicalPath: (path) => identify(expandHome(path)),
    read: (path, limit) => read(expandHome(path), limit),
    append: (path, fresh, compose) => attempt(() => append(expandHome(path), fresh, compose)),
    replace: (path, bytes) => attempt(() => replace(expandHome(path), bytes)),
  };
}

/** A system error's cause in plain words. */
export function describeError(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

export function renameWithRetry(from: string, to: string, rename = fs.renameSync): void {
  for (const pause of RENAME_PAUSES) {
    try {
      rename(from, to);
      return;
    } catch (error) {
      if (!/^(EPERM|EACCES|EBUSY)$/.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  rename(from, to);
}

/** No shell has seen a path that is typed at our prompt, so `~/` is still in it. */
function expandHome(path: string): string {
  return /^~[/\\]/.test(path) ? join(homedir(), path.slice(2)) : path;
}

function kindOf(path: string): ReturnType<FileSystem['kindOf']> {
  const stats = attempt(() => ok(fs.statSync(path)));
  if (!stats.ok) return 'missing';
  if (stats.value.isDirectory()) return 'folder';
  return stats.value.isFile() ? 'file' : 'device';
}

function identify(path: string): string {
  const real = attempt(() => ok(fs.realpathSync.native(path)));
  if (real.ok) return real.value;
  const full = resolve(path);
  return dirname(full) === full ? full : join(identify(dirname(full)), basename(full));
}

function* read(path: string, limit: number): Generator<Result<Buffer>> {
  let file: number | undefined;
  try {
    file = fs.openSync(path, 'r');
    // A pipe has no size to check beforehand, so the bytes are counted as well.
    for (let total = 0, size = fs.fstatSync(file).size; Math.max(size, total) <= limit; ) {
      const piece = Buffer.allocUnsafe(Math.min(size || CHUNK_BYTES, CHUNK_BYTES));
      const length = fs.readSync(file, piece);
      if (length === 0) return;
      total += length;
      yield ok(piece.subarray(0, length));
    }
    yield tooLarge(limit);
  } catch (error) {
    yield err(describeError(error));
  } finally {
    if (file !== undefined) fs.closeSync(file);
  }
}

/** One write in append mode lands whole, however many processes are adding to the file. */
function append(
  path: string,
  fresh: Buffer,
  compose: (ends: HeadAndTail) => Result<Buffer>,
): Result<void> {
  // Linking never replaces a file, so of many processes just one writes the header. Where links
  // are not to be had, `compose` finds an empty file and writes the header itself.
  if (kindOf(path) === 'missing') {
    attempt(() => writeViaTempFile(path, fresh, (draft) => fs.linkSync(draft, path)));
  }
  return withFile(path, 'a+', (file) => {
    const { size } = fs.fstatSync(file);
    const bytesAt = (start: number, most: number): Buffer => {
      const bytes = Buffer.alloc(Math.min(size, most));
      return size === 0 ? bytes : bytes.subarray(0, fs.readSync(file, bytes, { position: start }));
    };
    const bytes = compose({
      head: bytesAt(0, HEAD_BYTES),
      tail: bytesAt(Math.max(0, size - 2), 2),
      size,
    });
    return bytes.ok ? writeAll(file, bytes.value) : bytes;
  });
}

function replace(path: string, bytes: Buffer): Result<void> {
  const target = identify(path);
  const old = fs.statSync(target, { throwIfNoEntry: false });
  if (old && !old.isFile()) return err(old.isDirectory() ? IS_A_FOLDER : 'it is a device');
  if (old) fs.accessSync(target, fs.constants.W_OK);
  return writeViaTempFile(target, bytes, (draft) => {
    if (old) fs.chmodSync(draft, old.mode);
    renameWithRetry(draft, target);
  });
}

/** Writes the bytes in full beside `path`, and only then lets `publish` put them in its place. */
function writeViaTempFile(
  path: string,
  bytes: Buffer,
  publish: (draft: string) => void,
): Result<void> {
  const draft = join(dirname(path), `.matchbox-${process.pid}-${Date.now()}.tmp`);
  try {
    withFile(draft, 'wx', (file) => writeAll(file, bytes));
    return ok(publish(draft));
  } finally {
    attempt(() => ok(fs.unlinkSync(draft)));
  }
}

/** After a short write, asking for the rest brings out the reason. */
function writeAll(file: number, bytes: Buffer): Result<void> {
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(file, bytes, done);
  if (fs.fstatSync(file).isFile()) fs.fsyncSync(file);
  return ok(undefined);
}

function withFile<T>(path: string, flags: string, use: (file: number) => T): T {
  const file = fs.openSync(path, flags);
  try {
    return use(file);
  } finally {
    fs.closeSync(file);
  }
}

function attempt<T>(action: () => Result<T>): Result<T> {
  try {
    return action();
  } catch (error) {
    return err(describeError(error));
  }
}
