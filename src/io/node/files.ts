import {
  accessSync,
  chmodSync,
  chownSync,
  closeSync,
  constants,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  type Stats,
  statSync,
  unlinkSync,
  writeSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { err, ok, type Result } from '../../base/result.ts';
import { escapeControlCodes } from '../../screen/text.ts';
import {
  CHUNK_BYTES,
  type FileSystem,
  type FileVersion,
  HEAD_BYTES,
  type HeadAndTail,
  IS_A_FOLDER,
  NO_SUCH_FILE,
  tooLarge,
} from '../file-system.ts';
import { sleep, withLock } from './lock.ts';

const NOT_ORDINARY = 'it is not an ordinary file';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: NO_SUCH_FILE,
  EISDIR: IS_A_FOLDER,
  ENOTDIR: 'a part of its path is not a folder',
  EEXIST: 'another file is in the way',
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

/** Milliseconds to wait between tries while a Windows virus scanner or indexer holds a file. */
const RENAME_PAUSES = [10, 20, 40, 80, 160, 320];

/** The longest wait, in milliseconds, before an empty pipe is tried again. */
const MAX_PIPE_PAUSE = 20;
/** Paths of pipes inherited from the shell, which already have a writer. */
const INHERITED_PIPE = /^\/(dev\/(fd\/|stdin)|proc\/)/;
const MAX_LINKS = 40;

export function nodeFileSystem(): FileSystem {
  return {
    kindOf: (path) => kindOf(expandHome(path)),
    list: (folder) => attempt(() => ok(readdirSync(expandHome(folder)))),
    canonicalPath: (path) => resolveLinks(expandHome(path)),
    read: (path, limit, from) => read(expandHome(path), limit, from),
    versionOf: (path) => versionOf(expandHome(path)),
    append: (path, fresh, compose) => attempt(() => append(expandHome(path), fresh, compose)),
    checkReplace: (path) => attempt(() => checkReplace(statSync(expandHome(path)))),
    withLock: (path, action) => attempt(() => ok(withLock(resolveLinks(expandHome(path)), action))),
    replace: (path, bytes, like = path) =>
      attempt(() => replace(expandHome(path), bytes, expandHome(like))),
    makeFolder(path, access) {
      const mode = access === 'private' ? 0o700 : undefined;
      return attempt(() => ok(void mkdirSync(expandHome(path), { recursive: true, mode })));
    },
    rename: (from, to) => attempt(() => ok(renameWithRetry(expandHome(from), expandHome(to)))),
    remove: (path) => attempt(() => ok(unlinkSync(expandHome(path)))),
  };
}

/** A system error's cause in plain words. */
export function describeError(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  // Escape the system's message, since it may contain the path.
  return CAUSES[code] ?? escapeControlCodes(message);
}

export function renameWithRetry(from: string, to: string, rename = renameSync): void {
  for (const pause of RENAME_PAUSES) {
    try {
      rename(from, to);
      return;
    } catch (error) {
      if (!/^(EPERM|EACCES|EBUSY)$/.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
      sleep(pause);
    }
  }
  rename(from, to);
}

/** Expands `~/`, since no shell does so for a path that is typed at our prompt. */
function expandHome(path: string): string {
  return /^~[/\\]/.test(path) ? join(homedir(), path.slice(2)) : path;
}

function kindOf(path: string): ReturnType<FileSystem['kindOf']> {
  // Making an error for each missing file would slow the start.
  const stats = attempt(() => ok(statSync(path, { throwIfNoEntry: false })));
  if (!stats.ok)
    return [CAUSES.ENOENT, CAUSES.ENOTDIR].includes(stats.reason) ? 'missing' : 'unreachable';
  if (!stats.value) return 'missing';
  if (stats.value.isDirectory()) return 'folder';
  return stats.value.isFile() ? 'file' : 'device';
}

function versionOf(path: string): FileVersion | undefined {
  const found = attempt(() => ok(statSync(path, { throwIfNoEntry: false })));
  const stats = found.ok ? found.value : undefined;
  return stats?.isFile() ? { size: stats.size, modified: stats.mtimeMs } : undefined;
}

/** Where a path leads, even if nothing is there yet or it is a link to nothing. */
function resolveLinks(path: string, links = 0): string {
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

/** Reads a file in pieces without blocking, because a blocked process cannot see Ctrl-C. */
function* read(path: string, limit: number, from = 0): Generator<Result<Buffer>> {
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(file);
    // A named pipe also reads as ended before its writer has come.
    let awaitsWriter = stats.isFIFO() && process.platform !== 'win32' && !INHERITED_PIPE.test(path);
    // A pipe has no size to check beforehand, so the bytes are counted as well.
    for (let total = from, pause = 0; Math.max(stats.size, total) <= limit; ) {
      const piece = Buffer.allocUnsafe(Math.min(stats.size || CHUNK_BYTES, CHUNK_BYTES));
      const length = readReady(file, piece, from > 0 ? total : null);
      if (length === 0 && !awaitsWriter) return;
      awaitsWriter &&= length === 0;
      total += length ?? 0;
      pause = length ? 0 : Math.min(pause + 1, MAX_PIPE_PAUSE);
      if (pause > 0) sleep(pause);
      yield ok(piece.subarray(0, length ?? 0));
    }
    yield tooLarge(limit);
  } catch (error) {
    yield err(describeError(error));
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** The number of bytes read, or undefined if a pipe's writer has sent none yet. */
function readReady(file: number, into: Buffer, position: number | null): number | undefined {
  try {
    return readSync(file, into, { position });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return undefined;
    throw error;
  }
}

/** Appends in one write, which is atomic however many processes are adding to the file. */
function append(
  path: string,
  fresh: Buffer,
  compose: (ends: HeadAndTail) => Result<Buffer>,
): Result<void> {
  // Linking never replaces a file, so of many processes just one writes the header. Where links
  // are not supported, `compose` finds an empty file and writes the header itself.
  if (kindOf(path) === 'missing') {
    attempt(() => writeViaTempFile(path, fresh, (temp) => linkSync(temp, path)));
  }
  return withFile(path, 'a+', (file) => {
    const stats = fstatSync(file);
    // Allow the null device, which turns records off. Refuse a pipe, which would lose them
    // silently.
    if (!stats.isFile() && !stats.isCharacterDevice()) return err(NOT_ORDINARY);
    const { size } = stats;
    const bytesAt = (start: number, most: number): Buffer => {
      const bytes = Buffer.alloc(Math.min(size, most));
      return size === 0 ? bytes : bytes.subarray(0, readSync(file, bytes, { position: start }));
    };
    const bytes = compose({
      head: bytesAt(0, HEAD_BYTES),
      tail: bytesAt(Math.max(0, size - 2), 2),
      size,
    });
    if (!bytes.ok) return bytes;
    const written = attempt(() => writeAll(file, bytes.value));
    // Remove a partial line, which could be read as whole, unless another process has added more.
    const added = written.ok ? 0 : fstatSync(file).size - size;
    if (added > 0 && endsWith(file, size, bytes.value.subarray(0, added)))
      ftruncateSync(file, size);
    return written;
  });
}

/** Whether the file holds just these bytes, from this place to its end. */
function endsWith(file: number, position: number, bytes: Buffer): boolean {
  const found = Buffer.alloc(bytes.length + 1);
  return found.subarray(0, readSync(file, found, { position })).equals(bytes);
}

/**
 * Whether renaming a new file over this one keeps its owner and links. Only root can set an owner.
 */
function checkReplace(old: Stats): Result<void> {
  if (!old.isFile()) return err(old.isDirectory() ? IS_A_FOLDER : NOT_ORDINARY);
  if (old.nlink > 1) return err('it has another name, as a hard link');
  const user = process.geteuid?.() ?? 0;
  return user === 0 || user === old.uid ? ok(undefined) : err('it belongs to another user');
}

function replace(path: string, bytes: Buffer, like: string): Result<void> {
  const target = resolveLinks(path);
  const old = statSync(target, { throwIfNoEntry: false });
  const allowed = old && checkReplace(old);
  if (allowed && !allowed.ok) return allowed;
  if (old) accessSync(target, constants.W_OK);
  const model = old ?? statSync(like, { throwIfNoEntry: false });
  const publish = (temp: string): void => {
    if (model) {
      // A network share may have no owners or modes, and a user may have left the file's group.
      attempt(() => ok(chownSync(temp, model.uid, model.gid)));
      attempt(() => ok(chmodSync(temp, model.mode)));
    }
    renameWithRetry(temp, target);
  };
  return writeViaTempFile(target, bytes, publish, model?.mode);
}

/** Writes the bytes in full beside `path`, and only then lets `publish` put them in its place. */
function writeViaTempFile(
  path: string,
  bytes: Buffer,
  publish: (temp: string) => void,
  mode?: number,
): Result<void> {
  const temp = join(dirname(path), `.matchbox-${process.pid}-${Date.now()}.tmp`);
  try {
    withFile(temp, 'wx', (file) => writeAll(file, bytes), mode);
    return ok(publish(temp));
  } finally {
    attempt(() => ok(unlinkSync(temp)));
  }
}

/** Writes all the bytes. After a short write, writing the rest raises the real error. */
function writeAll(file: number, bytes: Buffer): Result<void> {
  for (let done = 0; done < bytes.length; ) done += writeSync(file, bytes, done);
  try {
    if (fstatSync(file).isFile()) fsyncSync(file);
  } catch (error) {
    // Some network disks do not support flushing. The write has still succeeded.
    if (!/^(EINVAL|ENOTSUP|ENOSYS)$/.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
  return ok(undefined);
}

function withFile<T>(path: string, flags: string, use: (file: number) => T, mode?: number): T {
  const file = openSync(path, flags, mode);
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

function attempt<T>(action: () => Result<T>): Result<T> {
  try {
    return action();
  } catch (error) {
    return err(describeError(error));
  }
}
