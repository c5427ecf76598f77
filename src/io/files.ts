import { sizeInWords } from '../base/limits.ts';
import { accept, inFile, type Refusal, type Result, refuse } from '../base/result.ts';
import { type Encoding, lineSplitter } from './lines.ts';

/** The file system, as far as Matchbox uses it. A refusal's reason is the bare cause. */
export interface Files {
  kindOf(path: string): 'file' | 'folder' | 'missing';
  /** The names in a folder. */
  list(folder: string): Result<string[]>;
  /** Equal for two paths that lead to the same file. */
  identify(path: string): string;
  /** Hands over a file piece by piece, until `take` says false. Refuses one past the limit. */
  read(path: string, limit: number, take: (bytes: Buffer) => boolean): Result<void>;
  /**
   * Adds to the end in one flushed write. `compose` is shown the two ends of the file. A missing
   * file is first made whole with `fresh` in it.
   */
  append(path: string, fresh: Buffer, compose: (ends: Ends) => Result<Buffer>): Result<void>;
  /** Afterwards the file holds all of the new bytes, or all of the old. */
  replace(path: string, bytes: Buffer): Result<void>;
}

/** The first kilobytes of a file and its last two bytes. */
export interface Ends {
  readonly head: Buffer;
  readonly tail: Buffer;
  readonly size: number;
}

export const HEAD_BYTES = 8192;

export interface Text {
  readonly lines: string[];
  readonly encoding: Encoding;
  readonly lineEnd: string;
}

export function tooLarge(limit: number): Refusal {
  return refuse(`it is larger than the limit of ${sizeInWords(limit)}`);
}

/** A whole text file. A refusal names the file. */
export function readText(files: Files, path: string, limit: number): Result<Text> {
  const splitter = lineSplitter(limit);
  const lines: string[] = [];
  const keep = (found: readonly Result<string>[]): boolean => {
    for (const line of found) if (line.ok) lines.push(line.value);
    return true;
  };
  const read = files.read(path, limit, (bytes) => keep(splitter.push(bytes)));
  if (!read.ok) return refuse(`Cannot read ${path}: ${read.reason}.`);
  keep(splitter.end());
  const binary = lines.findIndex((line) => line.includes('\0'));
  if (binary >= 0) return inFile(path, refuse('This is not a text file.', binary + 1));
  return accept({ lines, encoding: splitter.encoding(), lineEnd: splitter.lineEnd() });
}
