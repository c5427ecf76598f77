import { structuredPatch } from 'diff';
import { inFile, type Refusal, refuse } from '../base/result.ts';
import { quote } from '../base/words.ts';
import { encodeFile } from '../io/encoding.ts';
import type { Files } from '../io/files.ts';
import type { TextFile } from '../io/text-file.ts';
import { makeCommandLine } from './command-line.ts';
import type { Program } from './pretend.ts';
import { replay } from './replay.ts';
import { filesBeside } from './scratch.ts';
import { type Cue, inputOf, makeTranscript, parseTranscript } from './transcript.ts';

/** Working out a diff is quadratic in the lines that differ, so past this many it is not tried. */
const MOST_EDITS = 3000;

/** How one transcript fared. */
export interface Checked {
  readonly path: string;
  readonly outcome: 'passed' | 'updated' | 'failed';
  /** Why it failed: a sentence with the file and line, then perhaps a diff. */
  readonly report: readonly string[];
}

export interface Checker {
  readonly program: Program;
  readonly files: Files;
  readonly stop: AbortSignal;
  readonly update: boolean;
}

export async function checkTranscript(
  path: string,
  text: TextFile,
  checker: Checker,
): Promise<Checked> {
  const { program, files, stop } = checker;
  const expected = parseTranscript(text.lines);
  if (!expected.ok) return failure(path, inFile(path, expected));
  const actual = await replay(expected.value, program, filesBeside(path, files), stop);
  if (!actual.ok) return failure(path, inFile(path, actual));
  if (stop.aborted) return failure(path, inFile(path, refuse('The replay was stopped.')));

  const changed = expected.value.cues.find((cue, at) => !printsTheSame(cue, actual.value.cues[at]));
  if (!changed) return { path, outcome: 'passed', report: [] };
  const lines = makeTranscript(actual.value);
  if (!checker.update)
    return { path, outcome: 'failed', report: difference(path, changed, text.lines, lines) };

  const written = files.replace(path, encodeFile(lines, text.encoding, text.lineEnd));
  return written.ok
    ? { path, outcome: 'updated', report: [] }
    : failure(path, refuse(`Cannot write ${path}: ${written.reason}.`));
}

export function failure(path: string, { reason }: Refusal): Checked {
  return { path, outcome: 'failed', report: [reason] };
}

function printsTheSame(expected: Cue, actual: Cue | undefined): boolean {
  return (
    (expected.status ?? 0) === (actual?.status ?? 0) &&
    expected.output.join('\n') === actual?.output.join('\n')
  );
}

function difference(
  path: string,
  cue: Cue,
  expected: readonly string[],
  actual: readonly string[],
): string[] {
  const [before, after] = [expected, actual].map((lines) =>
    lines.map((line) => `${line.trimEnd()}\n`).join(''),
  );
  const hunks = structuredPatch('', '', before ?? '', after ?? '', '', '', {
    context: 3,
    maxEditLength: MOST_EDITS,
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
    ...(diff ?? [`More than ${MOST_EDITS} lines differ: too many to show.`]),
    `If the new output is right, run: ${makeCommandLine(['--script', path, '--update'])}`,
  ];
}
