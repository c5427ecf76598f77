// The reports of `--script`: text, TAP and JUnit.
import { joinList, plural } from '../base/format.ts';
import { LIMITS } from '../base/limits.ts';
import type { FileType } from '../io/text-file.ts';
import { render } from '../screen/render.ts';
import { escapeControlCodes, type StyledLine } from '../screen/text.ts';
import { describeFailure, failureKind, failureLines } from './failure-text.ts';
import type { Coverage, FileResult } from './run-file.ts';

export type TimedResult = FileResult & { readonly milliseconds: number };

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
      .every((line) => /^((not )?ok \d+ - | {2}|# [Uu]pdated|# Read |# {3}|1\.\.\d+$)/.test(line));
  const failures = lines.filter((line) =>
    /^FAIL (.*(:\d+|, line \d+): |Cannot )/.test(line),
  ).length;
  const startsRight = lines.length === 1 || /^(FAIL|updated) /.test(lines[0] ?? '');
  const endsRight =
    lines.length === 1 || /^($|[Uu]pdated | {2}|Stopped at)/.test(lines.at(-2) ?? '');
  return startsRight && endsRight && Boolean(lines.at(-1)?.endsWith(` ${failures} failed`));
}

export function count(results: readonly FileResult[], outcome: FileResult['outcome']): number {
  return results.filter((result) => result.outcome === outcome).length;
}

function summary(results: readonly FileResult[]): string {
  const passed = count(results, 'passed') + count(results, 'updated');
  return `${passed} passed, ${count(results, 'failed')} failed`;
}

/** After `--update`: which files were covered by checks, and which a person must still read. */
function updateSummary(results: readonly FileResult[]): string[] {
  const pathsWith = (checks: Coverage): string[] =>
    results.flatMap((one) => (one.outcome === 'updated' && one.checks === checks ? one.path : []));
  const [all, some, none] = [pathsWith('all'), pathsWith('some'), pathsWith('none')];
  const counts = [
    `${all.length} whose checks held`,
    ...(some.length > 0 ? [`${some.length} that had a game with no check`] : []),
    `${none.length} that had no checks`,
  ];
  const [updated, toRead] = [count(results, 'updated'), [...some, ...none]];
  if (updated === 0) return [];
  return [
    `Updated ${plural(updated, 'file')}: ${joinList(counts, 'and')}.`,
    ...(toRead.length > 0 ? ['Read what no check covered, since the game may have changed:'] : []),
    ...toRead.map((path) => `  ${path}`),
  ];
}

function textReport(results: readonly FileResult[], colour = false): string {
  const lines = results.flatMap((result): StyledLine[] => {
    if (result.outcome === 'updated') return [`updated ${result.path}`];
    if (result.outcome !== 'failed') return [];
    const [sentence, ...rest] = failureLines(result.path, result.failure);
    return [[{ text: `FAIL ${sentence}`, colour: 'red' }], ...rest, ''];
  });
  for (const line of updateSummary(results)) lines.push(line);
  const skipped = count(results, 'skipped');
  if (skipped > 0) lines.push(`Stopped at the first failure: ${skipped} not run.`);
  lines.push([{ text: summary(results), colour: count(results, 'failed') ? 'red' : 'green' }]);
  return render(lines, colour);
}

function tapReport(results: readonly FileResult[]): string {
  const points = results.flatMap((result, at) => {
    const point = `ok ${at + 1} - ${escapeControlCodes(result.path).replace(/[#\\]/g, '\\$&')}`;
    if (result.outcome === 'passed') return [point];
    if (result.outcome === 'updated') return [point, '# updated'];
    if (result.outcome !== 'failed') return [`${point} # SKIP after a failure`];
    // The first line sets the block's indent, and `prove` needs it on empty lines too.
    const block = describeFailure(result).map((line, at) => `    ${at ? line : line.trimStart()}`);
    const kind = `  failure: ${failureKind(result.failure)}`;
    return [`not ${point}`, '  ---', '  message: |', ...block, kind, '  ...'];
  });
  const notes = [...updateSummary(results), summary(results)].map(
    (line) => `# ${escapeControlCodes(line)}`,
  );
  const lines = ['TAP version 13', ...points, `1..${results.length}`, ...notes];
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
  return [`${opening}>`, ...caseBody(result), '    </testcase>'];
}

function caseBody(result: FileResult): string[] {
  if (result.outcome === 'updated') {
    const note = result.checks === 'all' ? 'its checks held' : 'read what no check covered';
    return [`      <system-out>updated: ${note}</system-out>`];
  }
  if (result.outcome !== 'failed') return ['      <skipped/>'];
  const report = describeFailure(result).map(escapeXml);
  const attributes = `message="${report[0]}" type="${failureKind(result.failure)}"`;
  return [`      <failure ${attributes}>`, ...report, '      </failure>'];
}

function timeAttribute(milliseconds: number): string {
  return `time="${(Math.max(0, milliseconds) / 1000).toFixed(3)}"`;
}

function escapeXml(text: string): string {
  const entities: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };
  // U+FFFE and U+FFFF are not allowed in XML in any form.
  return text.replace(/[&<>"\ufffe\uffff]/g, (found) => `&${entities[found] ?? '#xfffd'};`);
}
