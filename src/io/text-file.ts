// Reading whole text files, and the one rule for writing over one: a file of another kind is
// refused, and one of the same kind is kept as a numbered backup unless it can be made again.
import { basename, dirname } from 'node:path';
import { LIMITS } from '../base/limits.ts';
import { err, ok, type Result, withFileLocation } from '../base/result.ts';
import { runAsync, runSync, type Task } from '../base/task.ts';
import { escapeControlCodes } from '../screen/text.ts';
import { type Encoding, UTF8 } from './encoding.ts';
import {
  type FileSystem,
  foldName,
  IN_THE_WAY,
  IS_A_FOLDER,
  tooLarge,
  updateFile,
} from './file-system.ts';
import { createLineReader, isEofLine } from './line-reader.ts';
import { printError, type World } from './world.ts';

export interface TextFile {
  readonly lines: readonly string[];
  readonly encoding: Encoding;
  readonly lineEnd: string;
}

/** A refusal has a `diskFault`, the bare cause, if it says nothing of what the file holds. */
type TextResult = Result<TextFile> & { readonly diskFault?: string };

/** The longest file name that common file systems allow. */
const MAX_NAME_BYTES = 255;

/** A whole text file at once. A path from the user may be a pipe: use `loadTextFile` for that. */
export function readTextFile(files: FileSystem, path: string, limit: number): TextResult {
  return runSync(readTextTask(files, path, limit));
}

/** A whole text file. A stop ends the wait for a pipe, with a refusal. */
export async function loadTextFile(
  { files, stop }: Pick<World, 'files' | 'stop'>,
  path: string,
  limit: number,
): Promise<Result<TextFile>> {
  if (files.kindOf(path) !== 'device') return readTextFile(files, path, limit);
  const text = await runAsync(readTextTask(files, path, limit), stop);
  return text ?? err(`Stopped while reading ${escapeControlCodes(path)}.`);
}

/** A whole text file, as a task. A refusal names the file. */
export function* readTextTask(files: FileSystem, path: string, limit: number): Task<TextResult> {
  const reader = createLineReader(LIMITS.fileLineBytes);
  const shown = escapeControlCodes(path);
  const lines: string[] = [];
  const keep = (found: readonly Result<string>[]): Result<void> => {
    for (const line of found) {
      if (!line.ok) return withFileLocation(shown, err(line.reason, lines.length + 1));
      if (!isEofLine(line.value)) lines.push(line.value);
    }
    if (lines.length <= LIMITS.fileLines) return ok(undefined);
    return err(`Cannot read ${shown}: it has more than the limit of ${LIMITS.fileLines} lines.`);
  };

  for (const piece of files.read(path, limit)) {
    if (!piece.ok) {
      const diskFault = piece.reason === tooLarge(limit).reason ? undefined : piece.reason;
      return { ...err(`Cannot read ${shown}: ${piece.reason}.`), diskFault };
    }
    if (piece.value.length === 0) yield;
    const kept = keep(reader.push(piece.value));
    if (!kept.ok) return kept;
  }
  const kept = keep(reader.end());
  return kept.ok ? ok({ lines, encoding: reader.encoding(), lineEnd: reader.lineEnd() }) : kept;
}

/** The bytes of an ordinary file. Anything else is not read, since a pipe can be read only once. */
export function readBytes(files: FileSystem, path: string): Result<Buffer> {
  const pieces: Buffer[] = [];
  // A file that cannot be looked up must not pass for an empty one.
  const mayBeFile = ['file', 'unreachable'].includes(files.kindOf(path));
  for (const piece of mayBeFile ? files.read(path, Infinity) : []) {
    if (!piece.ok) return piece;
    pieces.push(piece.value);
  }
  return ok(Buffer.concat(pieces));
}

export const STANDARD_INPUT = 'standard input';

/** All of standard input, which `-` stands for in place of a file. */
export async function readStandardInput(
  { input }: World,
  limit: number,
): Promise<Result<TextFile>> {
  const lines: string[] = [];
  let bytes = 0;
  for (let line = await input.readLine(''); line; line = await input.readLine('')) {
    if (!line.ok) return withFileLocation(STANDARD_INPUT, err(line.reason, lines.length + 1));
    bytes += Buffer.byteLength(line.value) + 1;
    if (bytes > limit) return err(`Cannot read ${STANDARD_INPUT}: ${tooLarge(limit).reason}.`);
    lines.push(line.value);
  }
  return ok({ lines, encoding: UTF8, lineEnd: '\n' });
}

/** A kind of file that Matchbox writes. */
export interface FileType {
  readonly name: string;
  readonly limit: number;
  recognises(lines: readonly string[]): boolean;
}

/** `free` if writing loses nothing; `ours` if it changes a file of the same type. */
export type WriteTarget = 'free' | 'ours';

/**
 * Whether a path may be overwritten. It may not if it is a file of another type,
 * anything but an ordinary file, or one of the `records` files.
 */
export function checkOverwrite(
  files: FileSystem,
  path: string,
  type: FileType,
  records: readonly string[] = [],
): Result<WriteTarget> {
  if (records.map(files.canonicalPath).includes(files.canonicalPath(path)))
    return err('it is the records file');
  const kind = files.kindOf(path);
  // Writing to a path that cannot be reached fails, and gives the cause.
  if (kind === 'missing' || kind === 'unreachable') return ok('free');
  if (kind === 'folder') return err(IS_A_FOLDER);
  const old = kind === 'file' ? readTextFile(files, path, type.limit) : undefined;
  if (old?.diskFault) return err(old.diskFault);
  const target = checkContent(old?.ok ? old.value.lines : undefined, type);
  const replaceable = target.ok && files.checkReplace?.(path);
  return replaceable && !replaceable.ok ? replaceable : target;
}

/** The content check of `checkOverwrite`, for a caller that already has the file's lines. */
export function checkContent(
  lines: readonly string[] | undefined,
  type: FileType,
): Result<WriteTarget> {
  if (lines?.length === 0) return ok('free');
  return lines && type.recognises(lines) ? ok('ours') : err(`it exists and is not a ${type.name}`);
}

/**
 * Writes a file that the user named, after `checkOverwrite`. `canMakeAgain` judges the lines of
 * the file that is there. If they would be lost, that file is kept as FILE.1, FILE.2 and so on.
 */
export function replaceWithBackup(
  world: World,
  path: string,
  bytes: Buffer,
  canMakeAgain: (lines: readonly string[]) => boolean,
): Result<void> {
  const { files } = world;
  // Two players may save in one folder at the same moment.
  return updateFile(files, path, (replace) => {
    const old = readBytes(files, path);
    if (!old.ok) return old;
    if (old.value.length === 0 || old.value.equals(bytes)) return replace(bytes);
    const text = readTextFile(files, path, Infinity);
    if (text.ok && canMakeAgain(text.value.lines)) return replace(bytes);

    const backup = makeBackup(files, path, old.value);
    if (!backup.ok) return backup;
    const written = replace(bytes);
    if (written.ok)
      printError(world, escapeControlCodes(`The earlier ${path} is kept as ${backup.value}.`));
    else files.remove(backup.value);
    return written;
  });
}

/** Gives the backup's path. Its number is above all in use, so the highest is the newest. */
function makeBackup(files: FileSystem, path: string, bytes: Buffer): Result<string> {
  // A transcript's listing has no real files, so its backups have the same numbers in any folder.
  const names = files.list(dirname(path));
  if (!names.ok) return names;
  const name = basename(path);
  const highest = names.value.reduce((most, other) => {
    const number = Number(/\.(\d{1,15})$/.exec(other)?.[1]);
    return number > most && foldName(other) === foldName(backupName(name, number)) ? number : most;
  }, 0);
  for (let number = highest + 1; ; number++) {
    const backup = path.slice(0, path.lastIndexOf(name)) + backupName(name, number);
    const made = files.create?.(backup, bytes, path) ?? files.replace(backup, bytes);
    if (made.ok) return ok(backup);
    if (made.reason !== IN_THE_WAY) return made;
  }
}

/** NAME.NUMBER, with the name cut short if the number would not fit. */
function backupName(name: string, number: number): string {
  const room = new Uint8Array(MAX_NAME_BYTES - `.${number}`.length);
  return `${name.slice(0, new TextEncoder().encodeInto(name, room).read)}.${number}`;
}
