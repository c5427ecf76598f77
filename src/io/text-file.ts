import { LIMITS } from '../base/limits.ts';
import { accept, inFile, type Result, refuse } from '../base/result.ts';
import type { Encoding } from './encoding.ts';
import { type Files, IS_A_FOLDER } from './files.ts';
import { isEndMark, lineSplitter } from './lines.ts';

export interface TextFile {
  readonly lines: readonly string[];
  readonly encoding: Encoding;
  readonly lineEnd: string;
}

/** A whole text file. A refusal names the file. */
export function readTextFile(files: Files, path: string, limit: number): Result<TextFile> {
  const splitter = lineSplitter(LIMITS.fileLineBytes);
  const lines: string[] = [];
  const keep = (found: readonly Result<string>[]): Result<void> => {
    for (const line of found) {
      if (!line.ok) return inFile(path, refuse(line.reason, lines.length + 1));
      if (!isEndMark(line.value)) lines.push(line.value);
    }
    if (lines.length <= LIMITS.fileLines) return accept(undefined);
    return refuse(`Cannot read ${path}: it has more than the limit of ${LIMITS.fileLines} lines.`);
  };

  for (const piece of files.read(path, limit)) {
    if (!piece.ok) return refuse(`Cannot read ${path}: ${piece.reason}.`);
    const kept = keep(splitter.push(piece.value));
    if (!kept.ok) return kept;
  }
  const kept = keep(splitter.end());
  return kept.ok
    ? accept({ lines, encoding: splitter.encoding(), lineEnd: splitter.lineEnd() })
    : kept;
}

/** A kind of file that Matchbox writes whole. */
export interface FileKind {
  readonly name: string;
  readonly limit: number;
  recognises(lines: readonly string[]): boolean;
}

/** Writing must never destroy a file of another kind, nor take a records file's place. */
export function mayReplace(
  files: Files,
  path: string,
  kind: FileKind,
  records: readonly string[],
): Result<void> {
  if (records.map(files.identify).includes(files.identify(path)))
    return refuse('it is the records file');
  const found = files.kindOf(path);
  if (found === 'missing') return accept(undefined);
  if (found === 'folder') return refuse(IS_A_FOLDER);
  const old = found === 'file' ? readTextFile(files, path, kind.limit) : undefined;
  const fits = old?.ok && (old.value.lines.length === 0 || kind.recognises(old.value.lines));
  return fits ? accept(undefined) : refuse(`it exists and is not a ${kind.name}`);
}
