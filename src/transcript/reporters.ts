import { escapeControlCodes } from '../screen/text.ts';
import type { CheckResult } from './check.ts';

type Reporter = (results: readonly CheckResult[]) => string[];

export const REPORTERS = {
  text: (results) => [...results.flatMap(inWords), summary(results)],

  tap: (results) => [
    'TAP version 13',
    ...results.flatMap(testPoint),
    `1..${results.length}`,
    `# ${summary(results)}`,
  ],

  junit(results) {
    const counts = `tests="${results.length}" failures="${countFailures(results)}"`;
    return [
      '<?xml version="1.0" encoding="UTF-8"?>',
      `<testsuites ${counts}>`,
      `  <testsuite name="matchbox" ${counts} errors="0" skipped="0">`,
      ...results.flatMap(testCase),
      '  </testsuite>',
      '</testsuites>',
    ];
  },
} as const satisfies Record<string, Reporter>;

export function countFailures(results: readonly CheckResult[]): number {
  return results.filter(({ outcome }) => outcome === 'failed').length;
}

function summary(results: readonly CheckResult[]): string {
  return `${results.length - countFailures(results)} passed, ${countFailures(results)} failed`;
}

function inWords({ path, outcome, report }: CheckResult): string[] {
  if (outcome === 'failed') return [`FAIL ${report[0]}`, ...report.slice(1), ''];
  return outcome === 'updated' ? [`updated ${path}`] : [];
}

function testPoint({ path, outcome, report }: CheckResult, at: number): string[] {
  const point = `ok ${at + 1} - ${path.replace(/[#\\]/g, '\\$&')}`;
  if (outcome === 'passed') return [point];
  if (outcome === 'updated') return [point, '# updated'];
  return [`not ${point}`, '  ---', '  message: |', ...report.map((line) => `    ${line}`), '  ...'];
}

function testCase({ path, outcome, report }: CheckResult): string[] {
  const opening = `    <testcase classname="transcripts" name="${xml(path)}" file="${xml(path)}"`;
  if (outcome === 'passed') return [`${opening}/>`];
  const body =
    outcome === 'updated'
      ? ['      <system-out>updated</system-out>']
      : [
          `      <failure message="${xml(report[0] ?? '')}">`,
          ...report.map(xml),
          '      </failure>',
        ];
  return [`${opening}>`, ...body, '    </testcase>'];
}

function xml(text: string): string {
  const entities: Record<string, string> = {
    '&': '&amp;',
    '<': '&lt;',
    '>': '&gt;',
    '"': '&quot;',
  };
  return escapeControlCodes(text).replace(
    /[&<>"\ufffe\uffff]/g,
    (character) => entities[character] ?? '\ufffd',
  );
}
