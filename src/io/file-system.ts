import { formatBytes } from '../base/limits.ts';
import { err, type Refusal, type Result } from '../base/result.ts';

/** The file system, as far as Matchbox uses it. A refusal's reason is the bare cause. */
export interface FileSystem {
  /** A pipe is a `device`. A path is `unreachable` if it cannot be looked up; using it says why. */
  kindOf(path: string): 'file' | 'folder' | 'device' | 'missing' | 'unreachable';
  /** The names in a folder. */
  list(folder: string): Result<string[]>;
  /** Equal for two paths that lead to the same file. */
  canonicalPath(path: string): string;
  /**
   * A file piece by piece. A refusal, as for a file past the limit, is the last piece. While a pipe
   * has nothing to give, the pieces are empty, so that the caller can attend to Ctrl-C.
   */
  read(path: string, limit: number, from?: number): Iterable<Result<Buffer>>;
  /** A file's size and time of change. Undefined for anything but an ordinary file. */
  versionOf(path: string): FileVersion | undefined;
  /**
   * Adds what `compose` gives to the end, in one flushed write: all of it, or none. A missing file
   * is first made with `fresh` in it.
   */
  append(path: string, fresh: Buffer, compose: (ends: HeadAndTail) => Result<Buffer>): Result<void>;
  /** Refuses a file whose owner or hard links `replace` would lose. */
  checkReplace?(path: string): Result<void>;
  /** Replaces a file atomically. */
  replace(path: string, bytes: Buffer): Result<void>;
  /** Runs `change`, and runs it again if another process's `update` overtakes it. See `updateFile`. */
  update?(path: string, change: FileChange): Result<void>;
  /**
   * Makes a file with the permissions of `like`, and flushes its folder. If the name is taken, the
   * reason is `IN_THE_WAY`.
   */
  create?(path: string, bytes: Buffer, like: string): Result<void>;
  /** Makes a folder and its parents. Only its owner can open a `private` folder. */
  makeFolder(path: string, access?: 'private'): Result<void>;
  rename(from: string, to: string): Result<void>;
  remove(path: string): Result<void>;
}

/** Reads a file, and calls `replace` at most once. If that is refused, it returns a refusal. */
export type FileChange = (replace: (bytes: Buffer) => Result<void>) => Result<void>;

export interface FileVersion {
  readonly size: number;
  /** Higher for a file that was written later. */
  readonly modified: number;
}

/** A file's first `HEAD_BYTES`, its last two bytes, and its size. */
export interface HeadAndTail {
  readonly head: Buffer;
  readonly tail: Buffer;
  readonly size: number;
}

export const HEAD_BYTES = 16 * 1024;
/** The size of one read: small, so that its strings are collected early and memory stays low. */
export const CHUNK_BYTES = 32 * 1024;

export const NO_SUCH_FILE = 'there is no such file or folder';
export const IS_A_FOLDER = 'it is a folder';
export const IN_THE_WAY = 'another file is in the way';

/** Replaces a file with what `change` makes of it, and loses no other process's change. */
export function updateFile(files: FileSystem, path: string, change: FileChange): Result<void> {
  return files.update?.(path, change) ?? change((bytes) => files.replace(path, bytes));
}

/** A file system may ignore a name's case, and how its accents are composed. */
export function foldName(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

export function tooLarge(limit: number): Refusal {
  return err(`it is larger than the limit of ${formatBytes(limit)}`);
}
