import { isUtf8 } from 'node:buffer';
import { LIMITS } from '../base/limits.ts';
import { err, type Refusal, withFileLocation } from '../base/result.ts';
import { decodeLines, encodeFile } from '../io/encoding.ts';
import type { FileSystem } from '../io/file-system.ts';
import { readBytes, type TextFile } from '../io/text-file.ts';
import { RECORDS_FILE } from '../ledger/record.ts';
import { diffLines, type Hunk } from './diff.ts';
import { formatTranscript, parseTranscript, type TranscriptStep } from './format.ts';
import { createOverlay, relativeTo } from './overlay-files.ts';
import { replay } from './replay.ts';
import { flagValues } from './shell-words.ts';
import type { MainFunction } from './virtual-world.ts';

export type Failure =
  /** It cannot be read or parsed. The reason names the file. */
  | { readonly kind: 'invalid'; readonly reason: string }
  /** `step` is the first that differs. There are no hunks if too much does. */
  | { readonly kind: 'differs'; readonly step: TranscriptStep; readonly hunks?: readonly Hunk[] }
  | { readonly kind: 'tooLarge' }
  | { readonly kind: 'unwritten'; readonly reason: string };

export type CheckResult = { readonly path: string } & (
  | { readonly outcome: 'passed' | 'skipped' }
  | { readonly outcome: 'updated'; readonly before: Buffer; readonly bytes: Buffer }
  | { readonly outcome: 'failed'; readonly failure: Failure }
);

export interface CheckOptions {
  readonly program: MainFunction;
  readonly files: FileSystem;
  readonly stop: AbortSignal;
  readonly update: boolean;
}

/** Replays a transcript and compares. It writes nothing: see `writeUpdate`. */
export async function checkTranscript(
  path: string,
  text: TextFile,
  options: CheckOptions,
): Promise<CheckResult> {
  const read = options.update ? readBytes(options.files, path) : undefined;
  const before = read?.ok ? read.value : Buffer.alloc(0);
  const parsed = parseTranscript(text.lines);
  if (!parsed.ok) return invalid(path, withFileLocation(path, parsed));
  const { steps: expected, tail } = parsed.value;
  const files = createOverlay(relativeTo(path, options.files));
  // A records.txt that happens to lie beside a transcript is left out, unless a run names it.
  const named = expected.flatMap(({ args = [] }) => flagValues('records', args));
  if (!named.map(files.canonicalPath).includes(RECORDS_FILE)) files.put(RECORDS_FILE, undefined);

  const { steps, end } = await replay((index) => expected[index], tail, { ...options, files });
  if (end === 'stopped') return { path, outcome: 'skipped' };
  if (end === 'tooLarge') return failed(path, { kind: 'tooLarge' });
  if (end === 'unread') {
    const unread = err('The program had ended before this input.', expected[steps.length]?.line);
    return invalid(path, withFileLocation(path, unread));
  }
  const step = expected.find(
    ({ output, status }, at) =>
      output !== steps[at]?.output || (status ?? 0) !== (steps[at]?.status ?? 0),
  );
  if (!step) return { path, outcome: 'passed' };

  const lines = formatTranscript({ steps, tail });
  if (!options.update)
    return failed(path, { kind: 'differs', step, hunks: diffLines(text.lines, lines) });
  const bytes = encodeAsBefore(lines, text, before);
  return bytes.length > LIMITS.transcriptBytes
    ? failed(path, { kind: 'tooLarge' })
    : { path, outcome: 'updated', before, bytes };
}

/** Writes the new bytes, if the result has any, unless the file has changed since it was read. */
export function writeUpdate(result: CheckResult, files: FileSystem): CheckResult {
  if (result.outcome !== 'updated') return result;
  const { path, before, bytes } = result;
  const now = readBytes(files, path);
  const written =
    now.ok && now.value.equals(before)
      ? files.replace(path, bytes)
      : err('it was changed during this run, so it is left as it is');
  return written.ok ? result : failed(path, { kind: 'unwritten', reason: written.reason });
}

export function invalid(path: string, { reason }: Refusal): CheckResult {
  return failed(path, { kind: 'invalid', reason });
}

function failed(path: string, failure: Failure): CheckResult {
  return { path, outcome: 'failed', failure };
}

/**
 * An 8-bit file is read as Windows-1252 but may be in any code page, so a line that stays keeps its
 * bytes. A new line is written in Latin-1 if it will read back the same, and else in UTF-8.
 */
function encodeAsBefore(lines: readonly string[], text: TextFile, before: Buffer): Buffer {
  const { encoding, lineEnd } = text;
  if (encoding.name !== 'utf-8' || isUtf8(before)) return encodeFile(lines, encoding, lineEnd);
  // In these strings each character stands for one byte.
  const decode = (raw: string): string => decodeLines(Buffer.from(raw, 'latin1'));
  const mark = encodeFile([], encoding).toString('latin1');
  const oldLines = new Set(before.toString('latin1', mark.length).split(/[\r\n]/));
  const bytesOf = new Map([...oldLines].map((raw) => [decode(raw), raw]));
  const encode = (line: string): string =>
    bytesOf.get(line) ?? (decode(line) === line ? line : Buffer.from(line).toString('latin1'));
  return Buffer.from(mark + lines.map((line) => encode(line) + lineEnd).join(''), 'latin1');
}
