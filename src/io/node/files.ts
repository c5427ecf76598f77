import {
  closeSync,
  constants,
  fstatSync,
  ftruncateSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { err, ok, type Result } from '../../base/result.ts';
import {
  CHUNK_BYTES,
  type FileSystem,
  type FileVersion,
  HEAD_BYTES,
  type HeadAndTail,
  tooLarge,
} from '../file-system.ts';
import { checkReplace, create, replace, update, writeViaTempFile } from './replace.ts';
import {
  attempt,
  CAUSES,
  describeError,
  NOT_ORDINARY,
  rename,
  resolveLinks,
  retrying,
  sleep,
  withFile,
  writeAll,
} from './system-calls.ts';

/** The bytes asked for near a file's end, in case the file has grown. */
const MIN_READ = 512;
/** The longest wait, in milliseconds, before an empty pipe is tried again. */
const MAX_PIPE_PAUSE = 20;
/** Paths of pipes inherited from the shell, which already have a writer. */
const INHERITED_PIPE = /^\/(dev\/(fd\/|stdin)|proc\/)/;

export function nodeFileSystem(): FileSystem {
  return {
    kindOf: (path) => kindOf(expandHome(path)),
    list: (folder) => attempt(() => ok(retrying(() => readdirSync(expandHome(folder))))),
    canonicalPath: (path) => resolveLinks(expandHome(path)),
    read: (path, limit, from) => read(expandHome(path), limit, from),
    versionOf: (path) => versionOf(expandHome(path)),
    append: (path, fresh, compose) => attempt(() => append(expandHome(path), fresh, compose)),
    checkReplace: (path) => attempt(() => checkReplace(statSync(expandHome(path)))),
    replace: (path, bytes) => attempt(() => replace(expandHome(path), bytes)),
    update: (path, change) => attempt(() => update(expandHome(path), change)),
    create: (path, bytes, like) => attempt(() => create(expandHome(path), bytes, expandHome(like))),
    makeFolder(path, access) {
      const options = { recursive: true, mode: access === 'private' ? 0o700 : undefined };
      return attempt(() => ok(void retrying(() => mkdirSync(expandHome(path), options))));
    },
    rename: (from, to) => attempt(() => ok(rename(expandHome(from), expandHome(to)))),
    remove: (path) => attempt(() => ok(retrying(() => unlinkSync(expandHome(path))))),
  };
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

/** Reads a file in pieces without blocking, because a blocked process cannot see Ctrl-C. */
function* read(path: string, limit: number, from = 0): Generator<Result<Buffer>> {
  let file: number | undefined;
  try {
    file = retrying(() => openSync(path, constants.O_RDONLY | constants.O_NONBLOCK));
    const stats = fstatSync(file);
    // A named pipe also reads as ended before its writer has come.
    let awaitsWriter = stats.isFIFO() && process.platform !== 'win32' && !INHERITED_PIPE.test(path);
    // A pipe has no size to check beforehand, so the bytes are counted as well.
    for (let total = from, pause = 0; Math.max(stats.size, total) <= limit; ) {
      const expected = stats.size > 0 ? Math.max(stats.size - total, MIN_READ) : CHUNK_BYTES;
      const piece = Buffer.allocUnsafe(Math.min(expected, CHUNK_BYTES));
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
    // A failure to close takes nothing from what was read.
    attempt(() => ok(file !== undefined && closeSync(file)));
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
      const bytes = Buffer.allocUnsafe(Math.min(size, most));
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
