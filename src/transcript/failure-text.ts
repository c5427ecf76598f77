// Why a transcript failed, in words.
import { sep } from 'node:path';
import { joinList, plural, quote } from '../base/format.ts';
import { formatBytes, LIMITS } from '../base/limits.ts';
import { commandToPaste } from '../base/shell-command.ts';
import { escapeControlCodes, plainText, type Span, type StyledLine } from '../screen/text.ts';
import { type CheckFailure, COMMON_KEYS, spellValue } from './checks.ts';
import { type DiffPart, type Hunk, MAX_LINE_EDITS } from './diff.ts';
import { inputOf, type TranscriptStep } from './format.ts';
import type { Failure, FileResult } from './run-file.ts';

export const SIZE_LIMIT = `the limit on a transcript, ${formatBytes(LIMITS.transcriptBytes)} or ${LIMITS.fileLines} lines`;

const DIFF_STYLES = {
  same: { sign: ' ', open: '', close: '', colour: undefined },
  removed: { sign: '-', open: '[-', close: '-]', colour: 'red' },
  added: { sign: '+', open: '{+', close: '+}', colour: 'green' },
} as const;

/** The characters shown on each side of a change within a line. */
const WORD_CONTEXT = 20;

/** Once a game has changed every later check fails too, and only the first few say why. */
const MAX_FAILURES_SHOWN = 6;

/** What failed, for a program: a `check`, the `output` alone, or the `file`, which cannot be used. */
export function failureKind({ kind }: Failure): 'check' | 'output' | 'file' {
  return kind === 'check' || kind === 'output' ? kind : 'file';
}

/** A sentence with the file and line, then perhaps a diff. No lines unless the transcript failed. */
export function describeFailure(result: FileResult): string[] {
  const lines = result.outcome === 'failed' ? failureLines(result.path, result.failure) : [];
  return lines.map((line) => escapeControlCodes(plainText(line)).trimEnd());
}

export function failureLines(path: string, failure: Failure): [string, ...StyledLine[]] {
  if (failure.kind === 'invalid') return [failure.reason];
  if (failure.kind === 'unwritten') return [`Cannot write ${path}: ${failure.reason}.`];
  if (failure.kind === 'tooLarge')
    return [
      `${path}: its output would pass ${SIZE_LIMIT}.`,
      "The file is unchanged. Split it, or put '...' for the output that does not matter.",
    ];
  if (failure.kind === 'check') return checkLines(path, failure);
  const { step, hunks, checks } = failure;
  const first = hunks?.[0];
  const line = first
    ? first.oldStart + first.lines.findIndex(({ kind }) => kind !== 'same')
    : step.line;
  const [update, ...notes] = commandToPaste([], {
    script: path.replaceAll(sep, '/'),
    update: true,
  });
  return [
    `${path}:${line}: the output differs ${describePlace(step)}.`,
    [{ text: `--- ${path} (expected)`, colour: 'red' }],
    [{ text: `+++ ${path} (actual)`, colour: 'green' }],
    ...(hunks?.flatMap(hunkLines) ?? [
      `More than ${MAX_LINE_EDITS} lines differ: too many to show.`,
    ]),
    ...(checks === 'none' ? [] : ['Every check holds: it is the output alone that differs.']),
    ...(path === '-' ? [] : [`If the new output is right, run: ${update}`, ...notes]),
  ];
}

function checkLines(
  path: string,
  { failures, step }: Failure & { kind: 'check' },
): [string, ...string[]] {
  const [first, ...others] = failures
    .slice(0, MAX_FAILURES_SHOWN)
    .map((failure) => `line ${failure.line}: ${describeCheckFailure(failure)}.`);
  const more = failures.length - MAX_FAILURES_SHOWN;
  return [
    `${path}, ${first}`,
    ...others.map((line) => `  ${line}`),
    ...(more > 0 ? [`  and ${plural(more, 'other')}.`] : []),
    ...(step ? [`The output first differs ${describePlace(step)}.`] : []),
    'A check failed, and --update never changes one. If the game is right, edit or delete the check.',
  ];
}

function describeCheckFailure(failure: CheckFailure): string {
  switch (failure.kind) {
    case 'wrongValue':
      return `${failure.key} is ${spellValue(failure.actual)}, and should be ${spellValue(failure.expected)}`;
    case 'wrongExit':
      return `the exit status is ${failure.actual}, and should be ${failure.expected}`;
    case 'unknownKey':
      return `there is no key ${quote(failure.key)}. The keys here are ${joinList(failure.keys, 'and')}`;
    case 'noGame':
      return `no game has been dealt, so there is nothing to check. A game has the keys ${COMMON_KEYS.join(', ')} and those of its state`;
  }
}

function describePlace(step: TranscriptStep): string {
  const cause = step.args ? step.text.slice(2) : `the input ${quote(inputOf(step))}`;
  return `after ${cause} (line ${step.line})`;
}

function hunkLines({ oldStart, oldLines, newStart, newLines, lines }: Hunk): StyledLine[] {
  return [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines.flatMap(({ kind, text, words }) => {
      const { sign, colour } = DIFF_STYLES[kind];
      const line = [{ text: sign + text, colour }];
      return words ? [line, ['?', ...words.map(markChange)]] : [line];
    }),
  ];
}

/** Marks a change as `git diff --word-diff` does, keeping unchanged text only beside a change. */
function markChange({ kind, text }: DiffPart, at: number, all: readonly DiffPart[]): Span {
  const { open, close, colour } = DIFF_STYLES[kind];
  if (kind !== 'same') return { text: open + text + close, colour };
  const characters = [...text];
  const head = at === 0 ? [] : characters.slice(0, WORD_CONTEXT);
  const tail = at === all.length - 1 ? [] : characters.slice(-WORD_CONTEXT);
  const short = [...head, ...(at === 0 ? '  ...' : '...'), ...tail];
  return { text: short.length < characters.length ? short.join('') : text };
}
