import { describe, expect, test } from 'vitest';
import { err } from '../../src/base/result.ts';
import { FILE_VARIANTS } from '../support/file-variants.ts';
import { bytesOf, filesWith, runInMemory, SMALL } from '../support/in-memory.ts';
import { check, filled, INPUTS } from '../support/transcripts.ts';

describe('--update', () => {
  test('fills in the output and the exit status, and keeps comments, inputs and gaps', async () => {
    const text = await filled(INPUTS);
    expect(text.replace(/^( {2}.*|\[2\]|= .*)?\n/gm, '')).toBe(INPUTS.replace('\n\n', '\n'));
    expect(text).toMatch(
      /Goodbye\.\n= game=.*\n\n\$ matchbox records\n {2}Player .*\n {2}Zoë B +1 /,
    );
    expect(text).toMatch(/\n {2}matchbox: There is no option '--nope'.*\n\[2\]\n# The end\.\n$/);
    expect((await check(text)).out).toBe('1 passed, 0 failed\n');
  });

  test('touches only a file that differs, and says so', async () => {
    const stray = (await filled(INPUTS)).replace(
      '> b1\n',
      '> b1\n# In the midst of the output.  \n',
    );
    const [same, changed] = [await check(stray, '--update'), await check(INPUTS, '--update')];
    expect([same.out, String(bytesOf(same.files, 't.transcript'))]).toEqual([
      '1 passed, 0 failed\n',
      stray,
    ]);
    expect(changed.out).toMatch(
      /^updated t.transcript\nUpdated 1 file: .*\n1 passed, 0 failed\n$/s,
    );
  });

  test.each([
    ['tap', 'ok 1 - t.transcript\n# updated\n'],
    ['junit', '<system-out>updated: read what no check covered</system-out>'],
  ])('says so in a %s report', async (reporter, said) => {
    expect((await check(INPUTS, `--update --reporter ${reporter}`)).out).toContain(said);
  });

  test('leaves the file alone if the replay is stopped', async () => {
    const stopper = new AbortController();
    const text = '$ matchbox gridmatch --size 26x30\n> hint\n> x\n';
    const files = filesWith({ t: text });
    setImmediate(() => stopper.abort('SIGINT'));
    const { status } = await runInMemory('--script t --update', [], {
      files,
      stop: stopper.signal,
    });
    expect([status, String(bytesOf(files, 't'))]).toEqual([130, text]);
  });

  test.each(['CRLF', 'a UTF-8 BOM', 'UTF-16, as PowerShell writes it', 'UTF-16, big-endian'])(
    'keeps %s',
    async (way) => {
      const { files } = await check(FILE_VARIANTS[way](INPUTS), '--update');
      expect(bytesOf(files, 't.transcript')).toEqual(FILE_VARIANTS[way](await filled(INPUTS)));
    },
  );

  test('fails if the file cannot be written', async () => {
    const files = { ...filesWith({ t: INPUTS }), replace: () => err('the disk is full') };
    expect(await runInMemory('--script t --update', [], { files })).toMatchObject({
      status: 1,
      out: expect.stringContaining('Cannot write t: the disk is full.'),
    });
  });
});

test.each(Object.keys(FILE_VARIANTS))(
  'a transcript and a move list stored with %s are read the same',
  async (way) => {
    expect((await check(FILE_VARIANTS[way](await filled(INPUTS)))).out).toBe(
      '1 passed, 0 failed\n',
    );
    const list = await runInMemory(`${SMALL} --script moves`, [], {
      files: filesWith({ moves: FILE_VARIANTS[way]('name Zoë\n# Go.\nb1\na0\n') }),
    });
    expect(list.out).toBe((await runInMemory(SMALL, ['name Zoë', '# Go.', 'b1', 'a0'])).out);
  },
);

test('a move list may be empty if it has a game, and has no place in a report for CI', async () => {
  const files = filesWith({ moves: '' });
  expect((await runInMemory(`${SMALL} --script moves`, [], { files })).out).toBe(
    (await runInMemory(SMALL)).out,
  );
  expect(
    await runInMemory(`${SMALL} --script moves --reporter junit`, [], { files }),
  ).toMatchObject({
    status: 2,
    out: '',
    err: expect.stringContaining('moves is a move list'),
  });
});

describe('a failure', () => {
  const broken = async () =>
    (await filled(INPUTS)).replace('B | - @   - # | B', 'B | - @   + # | B');

  test('gives the file and line, the input, a diff and the way to update', async () => {
    const text = await broken();
    const line = text.split('\n').indexOf('    B | - @   + # | B') + 1;
    const { out, status } = await check(text);
    expect(status).toBe(1);
    expect(out).toContain(`FAIL t.transcript:${line}: the output differs after the input 'b1'`);
    expect(out).toContain('\n-    B | - @   + # | B\n+    B | - @   - # | B\n');
    expect(out).toMatch(/run: matchbox --script t.transcript --update\n\n0 passed, 1 failed\n$/);
  });

  test('comes of a wrong exit status alone', async () => {
    expect((await check((await filled(INPUTS)).replace('[2]\n', ''))).out).toContain('\n+[2]\n');
  });

  test('gives no diff when thousands of lines differ', async () => {
    const { out } = await check(`$ matchbox records\n${'  stale\n'.repeat(4000)}`);
    expect(out).toContain('t.transcript:1: the output differs after matchbox records');
    expect(out).toContain('too many to show');
  });

  test('is written as TAP', async () => {
    const { out } = await check(await broken(), 'a#b --reporter tap', {
      'a#b': await filled(INPUTS),
    });
    expect(out.split('\n').filter((line) => !line.startsWith(' '))).toEqual([
      'TAP version 13',
      'not ok 1 - t.transcript',
      'ok 2 - a\\#b',
      '1..2',
      '# 1 passed, 1 failed',
      '',
    ]);
  });

  test('is written as JUnit XML', async () => {
    const { out } = await check(await broken(), 'a&b --reporter junit', {
      'a&b': await filled(INPUTS),
    });
    expect(out).toContain('<testsuite name="matchbox" tests="2" failures="1"');
    expect(out).toContain('name="a&amp;b" file="a&amp;b" time="0.000"/>');
    expect(/<failure message="[^"<]*" type="output">([^<]*)<\/failure>/.exec(out)[1]).toContain(
      '\n+    B | - @   - # | B\n',
    );
  });

  test.each([
    ['$ matchbox memory\n> x\n> a0', 3, /had ended before this input/],
    ['\n', 1, /no '\$ matchbox' line/],
    ['  Its first line is lost.', 1, /before any '\$ matchbox' line/],
    ['$ matchbox records\n> a0', 2, /had ended before this input/],
    ['$ matchbox memory\nhello', 2, /'hello' is not a '\$' run/],
    ['$ matchbox memory\n one space', 2, /indented by two spaces/],
    ['> a0\n$ matchbox memory', 1, /before any '\$ matchbox' line/],
    ['  output\n$ matchbox memory', 1, /before any '\$ matchbox' line/],
    ['$ matchbox --nope\n[2]\n> a0', 3, /after the exit status/],
    ['$ matchbox --nope\n[2]\n  more', 3, /after the exit status/],
    ['$ matchbox memory --name "Ann', 1, /never closed/],
    ['| @@@\n$ matchbox', 1, /needs an '@ FILE' line/],
    ['@\n$ matchbox', 1, /needs a file name/],
    ['$ matchbox\n@ file\n  output', 3, /must stand just above/],
    ['# Tidy up.\n$ rm x', 2, /Only matchbox can be run/],
    ['$ matchbox records > x', 1, /no shell/],
    ['$ matchbox records; rm x', 1, /no shell/],
    ['$ matchbox --script=t.transcript', 1, /cannot run --script/],
  ])('comes of %j, which --update leaves alone', async (text, line, fault) => {
    const { out, status, files } = await check(text, '--update');
    expect([status, String(bytesOf(files, 't.transcript'))]).toEqual([1, text]);
    expect(out).toContain(`t.transcript, line ${line}: `);
    expect(out).toMatch(fault);
  });
});

describe('a replay', () => {
  test('has a fixed seed and date, and no colour even if it is asked for', async () => {
    const text = await filled(
      '$ matchbox gridmatch --color\n$ matchbox memory --level 2 --rules classic --daily\n',
    );
    expect([text.match(/Seed: .*/g), text.includes('\\x1b') || text.includes('\x1b')]).toEqual([
      ['Seed: 0', 'Seed: 2026-01-01'],
      false,
    ]);
  });

  test('reads a records file only if a run names it, and never changes it', async () => {
    const others = { 'records.txt': 'Ann\t\t3\n' };
    expect(await filled('$ matchbox records\n', others)).toContain('no previous players');
    expect(await filled('$ matchbox records --records=./records.txt\n', others)).toMatch(/Ann +3 /);
    const named = `$ matchbox ${SMALL} --name Ann --records records.txt\n> b1\n$ matchbox records\n`;
    const { files } = await check(named, '--update', others);
    expect(String(bytesOf(files, 't.transcript'))).toMatch(/Ann +4 /);
    expect(String(bytesOf(files, 'records.txt'))).toBe(others['records.txt']);
  });
});
