import { isUtf8 } from 'node:buffer';
import { LIMITS } from '../base/limits.ts';
import { err, type Refusal, withFileLocation } from '../base/result.ts';
import { decodeLines, encodeFile } from '../io/encoding.ts';
import type { FileSystem } from '../io/file-system.ts';
import { readBytes, type TextFile } from '../io/text-file.ts';
import { RECORDS_FILE } from '../ledger/record.ts';
import type { CheckFailure } from './checks.ts';
import { diffLines, type Hunk } from './diff.ts';
import {
  createSizeBudget,
  formatTranscript,
  hasChecks,
  isShortForm,
  parseTranscript,
  runsOf,
  type TranscriptStep,
} from './format.ts';
import { createOverlay, relativeTo } from './overlay-files.ts';
import { type PlayedSteps, playSteps, withNewChecks } from './play-steps.ts';
import { flagValues } from './shell-words.ts';
import { type MainFunction, VIRTUAL_DATA_FOLDER } from './virtual-world.ts';

export type Failure =
  /** The file cannot be read or parsed. The reason names the file. */
  | { readonly kind: 'invalid'; readonly reason: string }
  /** `step` is the first step whose output also differs, if any. */
  | {
      readonly kind: 'check';
      readonly failures: readonly CheckFailure[];
      readonly step?: TranscriptStep;
    }
  /** `step` is the first step that differs. `hunks` is absent if the diff is too large. */
  | {
      readonly kind: 'output';
      readonly step: TranscriptStep;
      readonly hunks?: readonly Hunk[];
      readonly checks: Coverage;
    }
  | { readonly kind: 'tooLarge' }
  | { readonly kind: 'unwritten'; readonly reason: string };

/** Whether a file's checks, which all held, cover `all` of the games that it plays, `some` or `none`. */
export type Coverage = 'all' | 'some' | 'none';

export type FileResult = { readonly path: string } & (
  | { readonly outcome: 'passed' | 'skipped' }
  | {
      readonly outcome: 'updated';
      readonly before: Buffer;
      readonly bytes: Buffer;
      readonly checks: Coverage;
    }
  | { readonly outcome: 'failed'; readonly failure: Failure }
);

export interface RunOptions {
  readonly program: MainFunction;
  readonly files: FileSystem;
  readonly stop: AbortSignal;
  readonly update: boolean;
}

/** Plays a transcript, and judges its checks and its output. Only `writeUpdate` writes the file. */
export async function runTranscript(
  path: string,
  text: TextFile,
  options: RunOptions,
): Promise<FileResult> {
  const read = options.update ? readBytes(options.files, path) : undefined;
  const before = read?.ok ? read.value : Buffer.alloc(0);
  const parsed = parseTranscript(text.lines);
  if (!parsed.ok) return invalid(path, withFileLocation(path, parsed));
  const { steps: expected, tail } = parsed.value;
  const files = createOverlay(relativeTo(path, options.files));
  // A records.txt that happens to lie beside a transcript is left out, unless a run names it.
  const named = expected.flatMap(({ args = [] }) => flagValues('records', args));
  if (!named.map(files.canonicalPath).includes(RECORDS_FILE)) files.put(RECORDS_FILE, undefined);
  // The data folder starts empty too, even if a real one of its name lies there.
  files.put(`${VIRTUAL_DATA_FOLDER}/settings.txt`, undefined);

  const runs = runsOf(expected);
  const shortRuns = new Set(runs.filter(isShortForm).map(([first]) => first));
  const played = await playSteps((at) => expected[at], tail, { ...options, files, shortRuns });
  const { steps, end, newChecks } = played;
  if (end === 'stopped') return { path, outcome: 'skipped' };
  const step = expected
    .slice(0, steps.length)
    .find(({ output }, at) => output !== steps[at]?.output);
  const failures = [...played.failedChecks, ...(end === 'done' ? wrongExits(runs, played) : [])];
  if (failures.length > 0) return failed(path, { kind: 'check', failures, step });
  if (end === 'tooLarge') return failed(path, { kind: 'tooLarge' });
  if (end === 'unread') {
    const unread = err('The program had ended before this input.', expected[steps.length]?.line);
    return invalid(path, withFileLocation(path, unread));
  }
  const first = expected.find((one, at) => one === step || exitOf(one) !== exitOf(steps[at]));
  if (!first) return { path, outcome: 'passed' };

  const checks = !hasChecks(expected) ? 'none' : newChecks.size > 0 ? 'some' : 'all';
  if (!options.update) {
    const hunks = diffLines(text.lines, formatTranscript({ steps, tail }));
    return failed(path, { kind: 'output', step: first, hunks, checks });
  }
  const updated = withNewChecks(played);
  const bytes = encodeAsBefore(formatTranscript({ steps: updated, tail }), text, before);
  return bytes.length > LIMITS.transcriptBytes || !updated.every(createSizeBudget(tail))
    ? failed(path, { kind: 'tooLarge' })
    : { path, outcome: 'updated', before, bytes, checks };
}

/** In a run that has a check, a wrong exit status counts as a failed check. */
function wrongExits(runs: readonly TranscriptStep[][], { steps }: PlayedSteps): CheckFailure[] {
  let count = 0;
  return runs.flatMap((run): CheckFailure | [] => {
    count += run.length;
    const last = run.at(-1) as TranscriptStep;
    const [expected, actual] = [exitOf(last), exitOf(steps[count - 1])];
    if (expected === actual || !hasChecks(run)) return [];
    return { kind: 'wrongExit', line: last.statusLine ?? last.line, expected, actual };
  });
}

function exitOf(step: TranscriptStep | undefined): number {
  return step?.status ?? 0;
}

/** Writes the new bytes, if the result has any, unless the file has changed since it was read. */
export function writeUpdate(result: FileResult, files: FileSystem): FileResult {
  if (result.outcome !== 'updated') return result;
  const { path, before, bytes } = result;
  const now = readBytes(files, path);
  const written =
    now.ok && now.value.equals(before)
      ? files.replace(path, bytes)
      : err('it was changed during this run, so it is left as it is');
  return written.ok ? result : failed(path, { kind: 'unwritten', reason: written.reason });
}

export function invalid(path: string, { reason }: Refusal): FileResult {
  return failed(path, { kind: 'invalid', reason });
}

function failed(path: string, failure: Failure): FileResult {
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
