// The files and folders that `--script` is given, on a real disk.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { HEADER } from '../../src/store/records/format.ts';
import { SMALL } from '../support/in-memory.ts';
import { ON_WINDOWS, preloading, tempWorkspace } from '../support/process.ts';

const OLD = `${HEADER}Ann\t\t3\n`;

describe('--script', () => {
  const PASSING = '$ matchbox records\n  There are no previous players.\n';
  const TREE = {
    'my tests/b.transcript': PASSING,
    'my tests/a/z.transcript': PASSING,
    'my tests/C.transcript': PASSING,
    'my tests/notes.txt': 'x',
  };
  const order = (stdout) =>
    stdout.match(/(?<=ok \d - my tests.).*/g)?.map((name) => name.replaceAll('\\\\', '/'));

  test.each([
    [['my tests'], ['C.transcript', 'a/z.transcript', 'b.transcript']],
    [['my tests/*.transcript'], ['C.transcript', 'b.transcript']],
    [['my tests\\*.transcript'], ['C.transcript', 'b.transcript']],
    [['**/z.transcript', join('my tests', 'a')], ['a/z.transcript']],
  ])('finds %j, in a fixed order and each file once', async (paths, found) => {
    expect(
      order(
        (await tempWorkspace(TREE).matchbox(['--reporter', 'tap', '--script', ...paths], ''))
          .stdout,
      ),
    ).toEqual(found);
  });

  test.each(['empty', 'missing.transcript', '*.transcript'])(
    'exits 2 where %s gives nothing to run',
    async (path) => {
      const { stdout, stderr, exitCode } = await tempWorkspace({ 'empty/notes.txt': '' }).matchbox(
        ['--script', path],
        '',
      );
      expect([exitCode, stdout, stderr.includes(path)]).toEqual([2, '', true]);
    },
  );

  test('fails a transcript in a folder that has lost its $ line', async () => {
    expect((await tempWorkspace({ 'a.transcript': '' }).matchbox('--script .', '')).exitCode).toBe(
      1,
    );
  });

  test.skipIf(ON_WINDOWS).each([
    [PASSING, 0],
    ['$ matchbox records\n  Nobody.\n', 1],
  ])('gives its whole verdict to a reader that leaves early: %j', async (last, status) => {
    const many = Array.from({ length: 60 }, (_, at) => [`${at}.transcript`, PASSING]);
    const { bash } = tempWorkspace({ ...Object.fromEntries(many), 'z.transcript': last });
    expect(await bash('set -o pipefail; matchbox --script . --reporter tap | true')).toMatchObject({
      exitCode: status,
      stderr: '',
    });
  });

  test('reads beside the transcript, and changes no real file', async () => {
    const { matchbox, write, path, read, cwd } = tempWorkspace({
      'in/b.txt': '@@@\n',
      'in/records.txt': OLD,
      moves: 'solve\nsave\n',
    });
    write(
      'in/t.transcript',
      `$ matchbox gridmatch --board .\\b.txt --records records.txt --record out\n> a0\n> save\n> save ${path('far.save')}\n`,
    );
    await Promise.all([
      matchbox('--script in --update', ''),
      matchbox(`${SMALL} --script moves`, ''),
    ]);
    expect(read('in/t.transcript')).toMatch(/and won!.*Saved to.*Saved\sto/s);
    expect([readdirSync(cwd, { recursive: true }).length, read('in/records.txt')]).toEqual([
      5,
      OLD,
    ]);
  });

  const FILES = { a: '$ matchbox records\n...\n', b: '$ matchbox deal\n...\n', moves: 'x\n' };

  test.each([
    ['--script a --script b', /^2 passed/, /^$/],
    ['--script a --seed 3', /^1 passed/, /--seed is not used/],
    ['memory --script a', /^1 passed/, /memory is not used/],
    ['memory --script moves --update', /Goodbye/, /--update is not used/],
  ])('drops nothing of `%s` without a word', async (args, out, err) => {
    expect(await tempWorkspace(FILES).matchbox(args, '')).toMatchObject({
      exitCode: 0,
      stdout: expect.stringMatching(out),
      stderr: expect.stringMatching(err),
    });
  });

  test('--update leaves and names a file that is edited while others are checked', async () => {
    const stale = '$ matchbox records\n';
    const { matchbox, read } = tempWorkspace({ a: stale, b: stale });
    const env = preloading(`const fs = require('fs'), { openSync } = fs;
      fs.openSync = (path, ...rest) => {
        if (path === 'b') fs.writeFileSync('a', '# Edited');
        return openSync(path, ...rest);
      };`);
    const { stdout, exitCode } = await matchbox('--script a b --update', '', { env });
    expect(stdout).toMatch(/^FAIL Cannot write a: it was changed during this run.*updated b/s);
    expect([exitCode, read('a')]).toEqual([1, '# Edited']);
  });
});

test('a date comment that is no date fails its transcript', async () => {
  const { matchbox } = tempWorkspace({ t: '# matchbox-date: 10/03/2026\n$ matchbox daily\n...\n' });
  expect((await matchbox('--script t', '')).stdout).toContain(
    "t, line 1: '10/03/2026' is not a date",
  );
});
