import { LIMITS } from '../base/limits.ts';
import { err, ok, type Result, withFileLocation } from '../base/result.ts';
import type { Encoding } from './encoding.ts';
import { type FileSystem, IS_A_FOLDER } from './file-system.ts';
import { createLineReader, isEofLine } from './line-reader.ts';

export interface TextFile {
  readonly lines: readonly string[];
  readonly encoding: Encoding;
  readonly lineEnd: string;
}

/** A whole text file. A refusal names the file. */
export function readTextFile(files: FileSystem, path: string, limit: number): Result<TextFile> {
  const splitter = createLineReader(LIMITS.fileLineBytes);
  const lines: string[] = [];
  const keep = (found: readonly Result<string>[]): Result<void> => {
    for (const line of found) {
      if (!line.ok) return withFileLocation(path, err(line.reason, lines.length + 1));
      if (!isEofLine(line.value)) lines.push(line.value);
    }
    if (lines.length <= LIMITS.fileLines) return ok(undefined);
    return err(`Cannot read ${path}: it has more than the limit of ${LIMITS.fileLines} lines.`);
  };

  for (const piece of files.read(path, limit)) {
    if (!piece.ok) return err(`Cannot read ${path}: ${piece.reason}.`);
    const kept = keep(splitter.push(piece.value));
    if (!kept.ok) return kept;
  }
  const kept = keep(splitter.end());
  return kept.ok ? ok({ lines, encoding: splitter.encoding(), lineEnd: splitter.lineEnd() }) : kept;
}

/** A kind of file that Matchbox writes whole. */
export interface FileType {
  readonly name: string;
  readonly limit: number;
  recognises(lines: readonly string[]): boolean;
}

/** Writing must never destroy a file of another kind, nor take a records file's place. */
export function checkOverwrite(
  files: FileSystem,
  path: string,
  kind: FileType,
  records: readonly string[],
): Result<void> {
  if (records.map(files.canonicalPath).includes(files.canonicalPath(path)))
    return err('it is the records file');
  const found = files.kindOf(path);
  if (found === 'missing') return ok(undefined);
  if (found === 'folder') return err(IS_A_FOLDER);
  const old = found === 'file' ? readTextFile(files, path, kind.limit) : undefined;
  const fits = old?.ok && (old.value.lines.length === 0 || kind.recognises(old.value.lines));
  return fits ? ok(undefined) : err(`it exists and is not a ${kind.name}`);
}
