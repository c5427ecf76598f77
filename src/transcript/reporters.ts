import { sep } from 'node:path';
import { quote } from '../base/format.ts';
import { formatBytes, LIMITS } from '../base/limits.ts';
import { commandToPaste } from '../base/shell-command.ts';
import type { FileType } from '../io/text-file.ts';
import { render } from '../screen/render.ts';
import { escapeControlCodes, plainText, type Span, type StyledLine } from '../screen/text.ts';
import type { CheckResult, Failure } from './check.ts';
import { type DiffPart, type Hunk, MAX_LINE_EDITS } from './diff.ts';
import { inputOf } from './format.ts';

export type TimedResult = CheckResult & { readonly milliseconds: number };

type Reporter = (results: readonly TimedResult[], colour?: boolean) => string;

export const REPORTERS: Readonly<Record<'text' | 'tap' | 'junit', Reporter>> = {
  text: textReport,
  tap: tapReport,
  junit: junitReport,
};

/** What `--output` may replace. */
export const REPORT: FileType = {
  name: 'test report',
  limit: LIMITS.recordsBytes,
  recognises: (lines) =>
    /^(# )?\d+ passed, \d+ failed$/.test(lines.at(-1) ?? '') ||
    /^ *<testsuite name="matchbox"/.test(lines[2] ?? ''),
};

/** Whether Matchbox wrote this report. Another tool's log may end with the same summary. */
export function isOwnReport(lines: readonly string[]): boolean {
  if (lines[0]?.startsWith('<?xml')) return lines.at(-1) === '</testsuites>';
  if (lines[0] === 'TAP version 13')
    return lines
      .slice(1, -1)
      .every((line) => /^((not )?ok \d+ - | {2}|# updated$|1\.\.\d+$)/.test(line));
  const failures = lines.filter((line) =>
    /^FAIL (.*(:\d+|, line \d+): |Cannot )/.test(line),
  ).length;
  const startsRight = lines.length === 1 || /^(FAIL|updated) /.test(lines[0] ?? '');
  const endsRight = lines.length === 1 || /^($|updated |Stopped at)/.test(lines.at(-2) ?? '');
  return startsRight && endsRight && Boolean(lines.at(-1)?.endsWith(` ${failures} failed`));
}

export const SIZE_LIMIT = `the limit on a transcript, ${formatBytes(LIMITS.transcriptBytes)} or ${LIMITS.fileLines} lines`;

const DIFF_STYLES = {
  same: { sign: ' ', open: '', close: '', colour: undefined },
  removed: { sign: '-', open: '[-', close: '-]', colour: 'red' },
  added: { sign: '+', open: '{+', close: '+}', colour: 'green' },
} as const;

/** The characters shown on each side of a change within a line. */
const WORD_CONTEXT = 20;

export function count(results: readonly CheckResult[], outcome: CheckResult['outcome']): number {
  return results.filter((result) => result.outcome === outcome).length;
}

/** A sentence with the file and line, then perhaps a diff. No lines unless it failed. */
export function describeFailure(result: CheckResult): string[] {
  const lines = result.outcome === 'failed' ? failureLines(result.path, result.failure) : [];
  return lines.map((line) => escapeControlCodes(plainText(line)).trimEnd());
}

function failureLines(path: string, failure: Failure): [string, ...StyledLine[]] {
  if (failure.kind === 'invalid') return [failure.reason];
  if (failure.kind === 'unwritten') return [`Cannot write ${path}: ${failure.reason}.`];
  if (failure.kind === 'tooLarge')
    return [
      `${path}: its output would pass ${SIZE_LIMIT}.`,
      "The file is unchanged. Split it, or put '...' for the output that does not matter.",
    ];
  const { step, hunks } = failure;
  const first = hunks?.[0];
  const line = first
    ? first.oldStart + first.lines.findIndex(({ kind }) => kind !== 'same')
    : step.line;
  const cause = step.args ? step.text.slice(2) : `the input ${quote(inputOf(step))}`;
  const [update, ...notes] = commandToPaste([], {
    script: path.replaceAll(sep, '/'),
    update: true,
  });
  return [
    `${path}:${line}: the output differs after ${cause} (line ${step.line}).`,
    [{ text: `--- ${path} (expected)`, colour: 'red' }],
    [{ text: `+++ ${path} (actual)`, colour: 'green' }],
    ...(hunks?.flatMap(hunkLines) ?? [
      `More than ${MAX_LINE_EDITS} lines differ: too many to show.`,
    ]),
    ...(path === '-' ? [] : [`If the new output is right, run: ${update}`, ...notes]),
  ];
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

/** As `git diff --word-diff` marks it, with unchanged text kept only beside a change. */
function markChange({ kind, text }: DiffPart, at: number, all: readonly DiffPart[]): Span {
  const { open, close, colour } = DIFF_STYLES[kind];
  if (kind !== 'same') return { text: open + text + close, colour };
  const characters = [...text];
  const head = at === 0 ? [] : characters.slice(0, WORD_CONTEXT);
  const tail = at === all.length - 1 ? [] : characters.slice(-WORD_CONTEXT);
  const short = [...head, ...(at === 0 ? '  ...' : '...'), ...tail];
  return { text: short.length < characters.length ? short.join('') : text };
}

function summary(results: readonly CheckResult[]): string {
  const passed = count(results, 'passed') + count(results, 'updated');
  return `${passed} passed, ${count(results, 'failed')} failed`;
}

function textReport(results: readonly CheckResult[], colour = false): string {
  const lines = results.flatMap((result): StyledLine[] => {
    if (result.outcome === 'updated') return [`updated ${result.path}`];
    if (result.outcome !== 'failed') return [];
    const [sentence, ...rest] = failureLines(result.path, result.failure);
    return [[{ text: `FAIL ${sentence}`, colour: 'red' }], ...rest, ''];
  });
  const skipped = count(results, 'skipped');
  if (skipped > 0) lines.push(`Stopped at the first failure: ${skipped} not run.`);
  lines.push([{ text: summary(results), colour: count(results, 'failed') ? 'red' : 'green' }]);
  return render(lines, colour);
}

function tapReport(results: readonly CheckResult[]): string {
  const points = results.flatMap((result, at) => {
    const point = `ok ${at + 1} - ${escapeControlCodes(result.path).replace(/[#\\]/g, '\\$&')}`;
    if (result.outcome === 'passed') return [point];
    if (result.outcome === 'skipped') return [`${point} # SKIP after a failure`];
    if (result.outcome === 'updated') return [point, '# updated'];
    // The first line sets the block's indent, and `prove` needs it on empty lines too.
    const block = describeFailure(result).map((line, at) => `    ${at ? line : line.trimStart()}`);
    return [`not ${point}`, '  ---', '  message: |', ...block, '  ...'];
  });
  const lines = ['TAP version 13', ...points, `1..${results.length}`, `# ${summary(results)}`];
  return `${lines.join('\n')}\n`;
}

function junitReport(results: readonly TimedResult[]): string {
  const total = results.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
  const counts = `tests="${results.length}" failures="${count(results, 'failed')}"`;
  const others = `errors="0" skipped="${count(results, 'skipped')}"`;
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts} ${timeAttribute(total)}>`,
    `  <testsuite name="matchbox" ${counts} ${others} ${timeAttribute(total)}>`,
    ...results.flatMap(testCase),
    '  </testsuite>',
    '</testsuites>',
  ];
  return render(lines, false);
}

function testCase(result: TimedResult): string[] {
  const path = escapeXml(result.path);
  const opening = `    <testcase classname="transcripts" name="${path}" file="${path}" ${timeAttribute(result.milliseconds)}`;
  if (result.outcome === 'passed') return [`${opening}/>`];
  const report = describeFailure(result).map(escapeXml);
  const body = {
    skipped: ['      <skipped/>'],
    updated: ['      <system-out>updated</system-out>'],
    failed: [`      <failure message="${report[0]}">`, ...report, '      </failure>'],
  };
  return [`${opening}>`, ...body[result.outcome], '    </testcase>'];
}

function timeAttribute(milliseconds: number): string {
  return `time="${(Math.max(0, milliseconds) / 1000).toFixed(3)}"`;
}

function escapeXml(text: string): string {
  const entities: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };
  // The last two are not allowed in XML in any form.
  return text.replace(/[&<>"\ufffe\uffff]/g, (found) => `&${entities[found] ?? '#xfffd'};`);
}
