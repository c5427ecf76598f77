import { printable } from '../screen/text.ts';
import type { Checked } from './check.ts';

/** The lines to print as each transcript is done, and when all are. */
export interface Reporter {
  each(result: Checked, number: number): string[];
  end(results: readonly Checked[]): string[];
}

export const REPORTERS = {
  text: {
    each: ({ path, outcome, report }) => {
      if (outcome === 'failed') return [`FAIL ${report[0]}`, ...report.slice(1), ''];
      return outcome === 'updated' ? [`updated ${path}`] : [];
    },
    end: (results) => [summary(results)],
  },

  tap: {
    each: ({ path, outcome, report }, number) => [
      ...(number === 1 ? ['TAP version 13'] : []),
      `${outcome === 'failed' ? 'not ok' : 'ok'} ${number} - ${path.replace(/[#\\]/g, '\\$&')}`,
      ...(outcome === 'updated' ? ['# updated'] : []),
      ...(outcome === 'failed'
        ? ['  ---', '  message: |', ...report.map((line) => `    ${line}`), '  ...']
        : []),
    ],
    end: (results) => [`1..${results.length}`, `# ${summary(results)}`],
  },

  junit: {
    each: () => [],
    end(results) {
      const counts = `tests="${results.length}" failures="${failures(results)}"`;
      return [
        '<?xml version="1.0" encoding="UTF-8"?>',
        `<testsuites ${counts}>`,
        `  <testsuite name="matchbox" ${counts} errors="0" skipped="0">`,
        ...results.flatMap(testCase),
        '  </testsuite>',
        '</testsuites>',
      ];
    },
  },
} as const satisfies Record<string, Reporter>;

export function failures(results: readonly Checked[]): number {
  return results.filter(({ outcome }) => outcome === 'failed').length;
}

function summary(results: readonly Checked[]): string {
  return `${results.length - failures(results)} passed, ${failures(results)} failed`;
}

function testCase({ path, outcome, report }: Checked): string[] {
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
  return printable(text).replace(
    /[&<>"\ufffe\uffff]/g,
    (character) => entities[character] ?? '\ufffd',
  );
}
