import { structuredPatch } from 'diff';
import { quote } from '../base/format.ts';
import { err, type Refusal, withFileLocation } from '../base/result.ts';
import { encodeFile } from '../io/encoding.ts';
import type { FileSystem } from '../io/file-system.ts';
import type { TextFile } from '../io/text-file.ts';
import { formatTranscript, inputOf, parseTranscript, type TranscriptStep } from './format.ts';
import { relativeTo } from './overlay-files.ts';
import { replay } from './replay.ts';
import { formatCommandLine } from './shell-words.ts';
import type { MainFunction } from './virtual-world.ts';

/** Working out a diff is quadratic in the lines that differ, so past this many it is not tried. */
const MAX_EDITS = 3000;

/** How one transcript fared. */
export interface CheckResult {
  readonly path: string;
  readonly outcome: 'passed' | 'updated' | 'failed';
  /** Why it failed: a sentence with the file and line, then perhaps a diff. */
  readonly report: readonly string[];
}

export interface CheckOptions {
  readonly program: MainFunction;
  readonly files: FileSystem;
  readonly stop: AbortSignal;
  readonly update: boolean;
}

export async function checkTranscript(
  path: string,
  text: TextFile,
  checker: CheckOptions,
): Promise<CheckResult> {
  const { program, files, stop } = checker;
  const expected = parseTranscript(text.lines);
  if (!expected.ok) return failedCheck(path, withFileLocation(path, expected));
  const actual = await replay(expected.value, program, relativeTo(path, files), stop);
  if (!actual.ok) return failedCheck(path, withFileLocation(path, actual));
  if (stop.aborted)
    return failedCheck(path, withFileLocation(path, err('The replay was stopped.')));

  const changed = expected.value.cues.find((cue, at) => !printsTheSame(cue, actual.value.cues[at]));
  if (!changed) return { path, outcome: 'passed', report: [] };
  const lines = formatTranscript(actual.value);
  if (!checker.update)
    return { path, outcome: 'failed', report: difference(path, changed, text.lines, lines) };

  const written = files.replace(path, encodeFile(lines, text.encoding, text.lineEnd));
  return written.ok
    ? { path, outcome: 'updated', report: [] }
    : failedCheck(path, err(`Cannot write ${path}: ${written.reason}.`));
}

export function failedCheck(path: string, { reason }: Refusal): CheckResult {
  return { path, outcome: 'failed', report: [reason] };
}

function printsTheSame(expected: TranscriptStep, actual: TranscriptStep | undefined): boolean {
  return (
    (expected.status ?? 0) === (actual?.status ?? 0) &&
    expected.output.join('\n') === actual?.output.join('\n')
  );
}

function difference(
  path: string,
  cue: TranscriptStep,
  expected: readonly string[],
  actual: readonly string[],
): string[] {
  const [before, after] = [expected, actual].map((lines) =>
    lines.map((line) => `${line.trimEnd()}\n`).join(''),
  );
  const hunks = structuredPatch('', '', before ?? '', after ?? '', '', '', {
    context: 3,
    maxEditLength: MAX_EDITS,
  })?.hunks;
  const first = hunks?.[0];
  const line = first
    ? first.oldStart + first.lines.findIndex((text) => !text.startsWith(' '))
    : cue.line;
  const cause = cue.args ? cue.text.slice(2) : `the input ${quote(inputOf(cue))}`;
  const diff = hunks?.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ]);
  return [
    `${path}:${line}: the output differs after ${cause} (line ${cue.line}).`,
    `--- ${path} (expected)`,
    `+++ ${path} (actual)`,
    ...(diff ?? [`More than ${MAX_EDITS} lines differ: too many to show.`]),
    `If the new output is right, run: ${formatCommandLine(['--script', path, '--update'])}`,
  ];
}
