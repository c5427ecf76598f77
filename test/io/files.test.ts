// The built program, with a real disk.
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  statSync,
  symlinkSync,
  truncateSync,
} from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/base/limits.ts';
import { HEADER } from '../../src/store/records/format.ts';
import { CLEARING, rowsIn, SMALL } from '../support/in-memory.ts';
import { ON_WINDOWS, preloading, tempWorkspace, unprivileged } from '../support/process.ts';

const WIN = `${CLEARING.join(' ')}\n`;
const OLD = `${HEADER}Ann\t\t3\n`;

describe('a records file that cannot be written never stops play', () => {
  function expectUnsaved({ stdout, stderr, exitCode }, path, cause) {
    expect([exitCode, stdout.includes('and won!'), stdout.includes('Goodbye.')]).toEqual([
      1,
      true,
      true,
    ]);
    expect(stderr).toContain(
      `Cannot add to the records in ${path}: ${cause}. This was not saved:\n`,
    );
    expect(rowsIn(stderr)).toMatchObject([{ 1: 'guest', 5: 'won', 9: 'no' }]);
  }

  test('in a missing folder', async () => {
    expectUnsaved(
      await tempWorkspace().matchbox(`${SMALL} --records no/r.txt`, WIN),
      'no/r.txt',
      'there is no such file or folder',
    );
  });

  test('with a folder in its place', async () => {
    expectUnsaved(
      await tempWorkspace({ 'records.txt/inside': '' }).matchbox(SMALL, WIN),
      'records.txt',
      'it is a folder',
    );
  });

  test('on a full disk', async () => {
    const env = preloading(`require('fs').writeSync = () => {
      throw Object.assign(new Error(), { code: 'ENOSPC' });
    };`);
    expectUnsaved(
      await tempWorkspace().matchbox(SMALL, WIN, { env }),
      'records.txt',
      'the disk is full',
    );
  });

  test.skipIf(ON_WINDOWS).each(['records.txt', 'shut/records.txt'])(
    'when %s or its folder is read-only',
    async (name) => {
      const { matchbox, path, cwd, read } = tempWorkspace({ 'records.txt': OLD });
      chmodSync(cwd, 0o755);
      chmodSync(path('records.txt'), 0o444);
      mkdirSync(path('shut'), 0o555);
      const run = await matchbox(`${SMALL} --records ${name}`, WIN, {
        env: unprivileged(),
      });
      expectUnsaved(run, name, 'permission is denied');
      expect(read('records.txt')).toBe(OLD);
    },
  );

  test('past its limit', async () => {
    const { matchbox, path } = tempWorkspace({ 'records.txt': `${OLD}${'#\n'.repeat(10_000)}` });
    truncateSync(path('records.txt'), LIMITS.recordsBytes + 1);
    expectUnsaved(
      await matchbox(SMALL, WIN),
      'records.txt',
      'it is larger than the limit of 256 MB',
    );
  });
});

test('a recording that cannot be written is found out before the game', async () => {
  expect(await tempWorkspace().matchbox(`${SMALL} --record no/t.transcript`, WIN)).toMatchObject({
    exitCode: 1,
    stdout: '',
    stderr: 'matchbox: Cannot write no/t.transcript: there is no such file or folder.\n',
  });
});

test('--records comes before MATCHBOX_RECORDS, which comes before records.txt', async () => {
  const { matchbox, cwd } = tempWorkspace();
  const env = { MATCHBOX_RECORDS: 'env.txt' };
  await Promise.all([
    matchbox(SMALL, WIN, { env }),
    matchbox(`${SMALL} --records flag.txt`, WIN, { env }),
  ]);
  expect(readdirSync(cwd).sort()).toEqual(['env.txt', 'flag.txt']);
});

describe.skipIf(ON_WINDOWS)('under a limit on the size of files', () => {
  test('a save that fails half way leaves the earlier one whole, and nothing else behind', async () => {
    const { matchbox, bash, read, cwd } = tempWorkspace({
      moves: `${'1 lift '.repeat(400)}\nsave\n1\n`,
    });
    await matchbox('colourcode', 'save\n');
    const before = read('matchbox.save');
    const { stdout, stderr, exitCode } = await bash('ulimit -f 1; matchbox colourcode < moves');
    expect([exitCode, stderr]).toEqual([
      1,
      'matchbox: Cannot write matchbox.save: it would pass the limit on the size of a file.\n',
    ]);
    expect(stdout).toMatch(/Not saved.*Laid tile 1/s);
    expect([read('matchbox.save'), readdirSync(cwd).sort()]).toEqual([
      before,
      ['matchbox.save', 'moves', 'records.txt'],
    ]);
  });

  test('an --update that fails leaves the transcript whole', async () => {
    const { bash, read } = tempWorkspace({ 't.transcript': '$ matchbox --help\n' });
    expect((await bash('ulimit -f 1; matchbox --script t.transcript --update')).exitCode).toBe(1);
    expect(read('t.transcript')).toBe('$ matchbox --help\n');
  });
});

test.skipIf(ON_WINDOWS)(
  'a save goes through a link and keeps its permissions, but never onto the records or a folder',
  async () => {
    const { matchbox, path, read } = tempWorkspace({
      real: '',
      'records.txt': '',
      'folder/inside': '',
    });
    chmodSync(path('real'), 0o600);
    symlinkSync('real', path('link'));
    symlinkSync('records.txt', path('trap'));
    const { stdout } = await matchbox(SMALL, 'save link\nsave trap\nsave folder\n');
    expect(stdout).toMatch(/Saved to link.*trap: it is the records file.*folder: it is a folder/s);
    expect([
      lstatSync(path('link')).isSymbolicLink(),
      statSync(path('real')).mode & 0o777,
      read('records.txt'),
    ]).toEqual([true, 0o600, '']);
  },
);

test('a save never takes the place of records.txt, even while the records are elsewhere', async () => {
  const { matchbox, cwd } = tempWorkspace();
  const { stdout } = await matchbox(`${SMALL} --records other.txt`, 'save records.txt\n');
  expect([stdout.includes('it is the records file'), readdirSync(cwd)]).toEqual([true, []]);
});

test('a typed path may start in the home folder', async () => {
  const { matchbox, path, read } = tempWorkspace({ 'home/other': '' });
  const env = { HOME: path('home'), USERPROFILE: path('home') };
  const { stdout } = await matchbox(SMALL, 'b1 save ~/one\nload ~/one\n', { env });
  expect([stdout.includes('Loaded ~/one'), read('home/one').includes('b1')]).toEqual([true, true]);
});

test.skipIf(ON_WINDOWS)('a file name stays text, and one too long is refused', async () => {
  const { matchbox, cwd } = tempWorkspace();
  const input = `save a\x1b[2Jb\nload a\x1b[2Jb\nload c\x1b[2J\nsave ${'n'.repeat(10_000)}\n`;
  const { all } = await matchbox(SMALL, input, { all: true });
  expect(all).toContain('Loaded a\\x1b[2Jb');
  expect(all).toContain('its name is too long');
  expect([all.includes('\x1b'), readdirSync(cwd)]).toEqual([false, ['a\x1b[2Jb']]);
});
