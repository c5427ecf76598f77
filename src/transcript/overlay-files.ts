import { dirname, isAbsolute, join, posix } from 'node:path';
import { err, ok, type Result } from '../base/result.ts';
import {
  CHUNK_BYTES,
  type FileSystem,
  type FileVersion,
  HEAD_BYTES,
  IS_A_FOLDER,
  NO_SUCH_FILE,
  tooLarge,
} from '../io/file-system.ts';

/** The files of a running transcript. Real files can be read; writes stay in memory. */
export interface OverlayFiles extends FileSystem {
  /** Puts a file in place, or with no bytes makes it missing. */
  put(path: string, bytes: Buffer | undefined): void;
}

export type ReadOnlyFiles = Pick<FileSystem, 'kindOf' | 'read' | 'versionOf'>;

const NO_FILES: ReadOnlyFiles = {
  kindOf: () => 'missing',
  read: () => [err(NO_SUCH_FILE)],
  versionOf: () => undefined,
};

/** The real files as a transcript at this path sees them. */
export function relativeTo(transcript: string, files: ReadOnlyFiles): ReadOnlyFiles {
  const real = (path: string): string =>
    isAbsolute(path) ? path : join(dirname(transcript), path);
  return {
    kindOf: (path) => files.kindOf(real(path)),
    read: (path, limit, from) => files.read(real(path), limit, from),
    versionOf: (path) => files.versionOf(real(path)),
  };
}

/** A file in memory. The buffer has spare room, so that appending seldom needs a copy. */
interface MemoryFile extends FileVersion {
  readonly buffer: Buffer;
}

export function createOverlay(real: ReadOnlyFiles = NO_FILES): OverlayFiles {
  const written = new Map<string, MemoryFile | undefined>();
  let writes = 0;
  // Either slash will do, so a transcript written on one system passes on another.
  const canonicalPath = (path: string): string => posix.normalize(path.replaceAll('\\', '/'));

  function put(path: string, buffer: Buffer | undefined, size = buffer?.length ?? 0): Result<void> {
    written.set(canonicalPath(path), buffer && { buffer, size, modified: ++writes });
    return ok(undefined);
  }

  function kindOf(path: string): ReturnType<FileSystem['kindOf']> {
    if (!written.has(canonicalPath(path))) return real.kindOf(canonicalPath(path));
    return written.get(canonicalPath(path)) ? 'file' : 'missing';
  }

  function read(path: string, limit: number, from = 0): Iterable<Result<Buffer>> {
    // A device may never end, or hold something else each time.
    if (kindOf(path) === 'device') return [err('a transcript can only read ordinary files')];
    if (!written.has(canonicalPath(path))) return real.read(canonicalPath(path), limit, from);
    const file = written.get(canonicalPath(path));
    if (!file) return [err(NO_SUCH_FILE)];
    if (file.size > limit) return [tooLarge(limit)];
    const bytes = file.buffer.subarray(from, file.size);
    return Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, at) =>
      ok(bytes.subarray(at * CHUNK_BYTES, (at + 1) * CHUNK_BYTES)),
    );
  }

  /** A file that is about to be changed, copied from the real file if need be. */
  function load(path: string): Result<Omit<MemoryFile, 'modified'>> {
    const inMemory = written.get(canonicalPath(path));
    if (inMemory) return ok(inMemory);
    const pieces: Buffer[] = [];
    for (const piece of read(path, Infinity)) {
      if (!piece.ok) return piece;
      pieces.push(piece.value);
    }
    const buffer = Buffer.concat(pieces);
    return ok({ buffer, size: buffer.length });
  }

  return {
    kindOf,
    canonicalPath,
    read,
    put: (path, bytes) => void put(path, bytes),
    versionOf(path) {
      const key = canonicalPath(path);
      return written.has(key) ? written.get(key) : real.versionOf(key);
    },
    // Only files that the transcript wrote, so that a backup has the same number in any folder.
    list: (folder) =>
      ok(
        [...written]
          .filter(([path, file]) => file && posix.dirname(path) === canonicalPath(folder))
          .map(([path]) => posix.basename(path)),
      ),
    makeFolder: () => ok(undefined),
    remove: (path) => put(path, undefined),
    rename(from, to) {
      const file = load(from);
      if (!file.ok) return file;
      put(from, undefined);
      return put(to, file.value.buffer, file.value.size);
    },
    replace: (path, bytes) => (kindOf(path) === 'folder' ? err(IS_A_FOLDER) : put(path, bytes)),
    append(path, fresh, compose) {
      const file =
        kindOf(path) === 'missing' ? ok({ buffer: fresh, size: fresh.length }) : load(path);
      if (!file.ok) return file;
      const { buffer, size } = file.value;
      const old = buffer.subarray(0, size);
      const bytes = compose({ head: old.subarray(0, HEAD_BYTES), tail: old.subarray(-2), size });
      if (!bytes.ok) return bytes;
      const total = size + bytes.value.length;
      const room = total <= buffer.length ? buffer : Buffer.concat([old], 2 * total);
      bytes.value.copy(room, size);
      return put(path, room, total);
    },
  };
}
