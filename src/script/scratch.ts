import { dirname, isAbsolute, join, posix } from 'node:path';
import { accept, type Result, refuse } from '../base/result.ts';
import {
  type Files,
  HEAD_BYTES,
  IS_A_FOLDER,
  NO_SUCH_FILE,
  PIECE_BYTES,
  tooLarge,
} from '../io/files.ts';

/** Files for a replay. It has no way to write to the real ones, which it can only read. */
export interface Scratch extends Files {
  /** Puts a file in place, or with no bytes makes it missing. */
  put(path: string, bytes: Buffer | undefined): void;
}

export type Readable = Pick<Files, 'kindOf' | 'read'>;

const NO_FILES: Readable = { kindOf: () => 'missing', read: () => [refuse(NO_SUCH_FILE)] };

/** The real files as a transcript at this path sees them. */
export function filesBeside(transcript: string, files: Readable): Readable {
  const real = (path: string): string =>
    isAbsolute(path) ? path : join(dirname(transcript), path);
  return {
    kindOf: (path) => files.kindOf(real(path)),
    read: (path, limit) => files.read(real(path), limit),
  };
}

export function scratchOver(real: Readable = NO_FILES): Scratch {
  // A file is kept in pieces, so that adding to it does not copy it.
  const written = new Map<string, Buffer[] | undefined>();
  // Either slash will do, so a transcript written on one system passes on another.
  const identify = (path: string): string => posix.normalize(path.replaceAll('\\', '/'));

  function kindOf(path: string): ReturnType<Files['kindOf']> {
    if (!written.has(identify(path))) return real.kindOf(identify(path));
    return written.get(identify(path)) ? 'file' : 'missing';
  }

  function read(path: string, limit: number): Iterable<Result<Buffer>> {
    // A device may never end, or hold something else each time.
    if (kindOf(path) === 'device') return [refuse('a transcript can only read ordinary files')];
    if (!written.has(identify(path))) return real.read(identify(path), limit);
    const pieces = written.get(identify(path));
    if (!pieces) return [refuse(NO_SUCH_FILE)];
    const bytes = Buffer.concat(pieces);
    if (bytes.length > limit) return [tooLarge(limit)];
    return Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, at) =>
      accept(bytes.subarray(at * PIECE_BYTES, (at + 1) * PIECE_BYTES)),
    );
  }

  function piecesOf(path: string, fresh: Buffer): Result<Buffer[]> {
    const own = written.get(identify(path));
    if (own || kindOf(path) === 'missing') return accept(own ?? [fresh]);
    const pieces: Buffer[] = [];
    for (const piece of read(path, Infinity)) {
      if (!piece.ok) return piece;
      pieces.push(piece.value);
    }
    return accept(pieces);
  }

  return {
    kindOf,
    identify,
    read,
    list: () => refuse('a transcript cannot list a folder'),
    put: (path, bytes) => void written.set(identify(path), bytes && [bytes]),
    replace(path, bytes) {
      if (kindOf(path) === 'folder') return refuse(IS_A_FOLDER);
      written.set(identify(path), [bytes]);
      return accept(undefined);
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
      written.set(identify(path), pieces);
      return accept(undefined);
    },
  };
}
