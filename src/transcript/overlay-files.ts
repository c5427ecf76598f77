import { dirname, isAbsolute, join, posix } from 'node:path';
import { err, ok, type Result } from '../base/result.ts';
import {
  CHUNK_BYTES,
  type FileSystem,
  HEAD_BYTES,
  IS_A_FOLDER,
  NO_SUCH_FILE,
  tooLarge,
} from '../io/file-system.ts';

/** Files for a replay. The real ones can be read; what is written stays in memory. */
export interface OverlayFiles extends FileSystem {
  /** Puts a file in place, or with no bytes makes it missing. */
  put(path: string, bytes: Buffer | undefined): void;
}

export type ReadOnlyFiles = Pick<FileSystem, 'kindOf' | 'read'>;

const NO_FILES: ReadOnlyFiles = { kindOf: () => 'missing', read: () => [err(NO_SUCH_FILE)] };

/** The real files as a transcript at this path sees them. */
export function relativeTo(transcript: string, files: ReadOnlyFiles): ReadOnlyFiles {
  const real = (path: string): string =>
    isAbsolute(path) ? path : join(dirname(transcript), path);
  return {
    kindOf: (path) => files.kindOf(real(path)),
    read: (path, limit) => files.read(real(path), limit),
  };
}

export function createOverlay(real: ReadOnlyFiles = NO_FILES): OverlayFiles {
  // A file is kept in pieces, so that adding to it does not copy it.
  const written = new Map<string, Buffer[] | undefined>();
  // Either slash will do, so a transcript written on one system passes on another.
  const canonicalPath = (path: string): string => posix.normalize(path.replaceAll('\\', '/'));

  function kindOf(path: string): ReturnType<FileSystem['kindOf']> {
    if (!written.has(canonicalPath(path))) return real.kindOf(canonicalPath(path));
    return written.get(canonicalPath(path)) ? 'file' : 'missing';
  }

  function read(path: string, limit: number): Iterable<Result<Buffer>> {
    // A device may never end, or hold something else each time.
    if (kindOf(path) === 'device') return [err('a transcript can only read ordinary files')];
    if (!written.has(canonicalPath(path))) return real.read(canonicalPath(path), limit);
    const pieces = written.get(canonicalPath(path));
    if (!pieces) return [err(NO_SUCH_FILE)];
    const bytes = Buffer.concat(pieces);
    if (bytes.length > limit) return [tooLarge(limit)];
    return Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, at) =>
      ok(bytes.subarray(at * CHUNK_BYTES, (at + 1) * CHUNK_BYTES)),
    );
  }

  function piecesOf(path: string, fresh: Buffer): Result<Buffer[]> {
    const own = written.get(canonicalPath(path));
    if (own || kindOf(path) === 'missing') return ok(own ?? [fresh]);
    const pieces: Buffer[] = [];
    for (const piece of read(path, Infinity)) {
      if (!piece.ok) return piece;
      pieces.push(piece.value);
    }
    return ok(pieces);
  }

  return {
    kindOf,
    canonicalPath,
    read,
    list: () => err('a transcript cannot list a folder'),
    put: (path, bytes) => void written.set(canonicalPath(path), bytes && [bytes]),
    replace(path, bytes) {
      if (kindOf(path) === 'folder') return err(IS_A_FOLDER);
      written.set(canonicalPath(path), [bytes]);
      return ok(undefined);
    },
    append(path, fresh, compose) {
      const found = piecesOf(path, fresh);
      if (!found.ok) return found;
      const pieces = found.value;
      const size = pieces.reduce((total, piece) => total + piece.length, 0);
      const head = Buffer.concat(pieces, Math.min(size, HEAD_BYTES));
      const bytes = compose({ head, tail: Buffer.concat(pieces.slice(-2)).subarray(-2), size });
      if (!bytes.ok) return bytes;
      pieces.push(bytes.value);
      written.set(canonicalPath(path), pieces);
      return ok(undefined);
    },
  };
}
