// Links, owners, named pipes and odd names, on a real disk.
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  linkSync,
  lstatSync,
  mkdirSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { nodeFileSystem } from '../../src/io/node/files.ts';
import { rowsIn, SMALL } from '../support/in-memory.ts';
import { NOBODY, ON_WINDOWS, tempWorkspace, unprivileged } from '../support/process.ts';

const SAVE = 'Matchbox save 1\n';
const IS_ROOT = process.getuid?.() === 0;

function withFifo() {
  const place = tempWorkspace();
  execFileSync('mkfifo', [place.path('fifo')]);
  return place;
}

describe.skipIf(ON_WINDOWS)('a name stays what it was', () => {
  test('a dangling link is written through, unless it leads to the records', async () => {
    const { matchbox, path, read } = tempWorkspace();
    const links = { save: 'new.save', games: 'new.txt', trap: 'records.txt', loop: 'loop' };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, path(name));
    const { stdout } = await matchbox(
      `${SMALL} --records games`,
      'b1\nsave save\nsave trap\nsave loop\n',
    );
    expect(stdout).toMatch(/Saved to save.*trap: it is the records file.*lead in a circle/s);
    expect([read('new.save').startsWith(SAVE), rowsIn(read('new.txt')).length]).toEqual([true, 1]);
    expect(Object.keys(links).filter((name) => !lstatSync(path(name)).isSymbolicLink())).toEqual(
      [],
    );
  });

  test('a hard link is not broken', async () => {
    const { matchbox, path, read } = tempWorkspace({ one: SAVE });
    linkSync(path('one'), path('two'));
    expect((await matchbox(SMALL, 'save two\n')).stdout).toContain('hard link');
    expect([read('two'), statSync(path('two')).nlink]).toEqual([SAVE, 2]);
  });

  test.skipIf(!IS_ROOT)('root keeps the owner, and another user is refused', async () => {
    const { matchbox, path, read, cwd } = tempWorkspace({
      theirs: SAVE,
      locked: SAVE,
    });
    chownSync(path('theirs'), NOBODY, NOBODY);
    await matchbox(SMALL, 'save theirs\n');
    expect(read('theirs')).toContain('seed: 1');
    expect(statSync(path('theirs'))).toMatchObject({ uid: NOBODY, gid: NOBODY });

    for (const name of [cwd, path('locked')]) chmodSync(name, 0o777);
    expect((await matchbox(SMALL, 'save locked\n', { env: unprivileged() })).stdout).toContain(
      'another user',
    );
    expect([read('locked'), statSync(path('locked')).uid]).toEqual([SAVE, 0]);
  });

  test('a named pipe is neither replaced nor added to', async () => {
    const { matchbox, path } = withFifo();
    expect((await matchbox(SMALL, 'save fifo\n')).stdout).toContain('Not saved');
    const [files, bytes] = [nodeFileSystem(), Buffer.from('x')];
    const answers = [
      files.replace(path('fifo'), bytes),
      files.append(path('fifo'), bytes, () => ({ ok: true, value: bytes })),
    ];
    expect(answers).toEqual(Array(2).fill({ ok: false, reason: 'it is not an ordinary file' }));
    expect(lstatSync(path('fifo')).isFIFO()).toBe(true);
  });
});

test.skipIf(ON_WINDOWS)('records in a folder that may not be read give the cause', async () => {
  const { matchbox, path, cwd } = tempWorkspace();
  chmodSync(cwd, 0o755);
  mkdirSync(path('locked'), 0o600);
  expect(
    await matchbox('records --records locked/r.txt', '', { env: unprivileged() }),
  ).toMatchObject({
    exitCode: 2,
    stderr: 'matchbox: Cannot read the records in locked/r.txt: permission is denied.\n',
  });
});

describe.skipIf(ON_WINDOWS)('reading a named pipe', () => {
  test.each([
    ['solve fifo', 'SIGINT'],
    ['gridmatch --board fifo', 'SIGTERM'],
    ['--load fifo', 'SIGINT'],
    ['--script fifo', 'SIGINT'],
    ['records --records fifo', 'SIGTERM'],
    ['records --csv --records fifo', 'SIGINT'],
    [`${SMALL} --records fifo`, 'SIGINT'],
    [SMALL, 'SIGINT'],
  ])('%s stops at %s while the writer stalls', async (args, signal) => {
    const { matchbox, path } = withFifo();
    const running = matchbox(args, 'load fifo\n');
    // This waits until the program has opened the pipe.
    const writer = await open(path('fifo'), 'w');
    onTestFinished(() => writer.close());
    running.kill(signal);
    expect(await running).toMatchObject(signal === 'SIGINT' ? { signal } : { exitCode: 143 });
  });

  test('with no writer yet, it gives empty pieces and does not end', () => {
    const [first, second] = nodeFileSystem().read(withFifo().path('fifo'), 100);
    expect([first, second]).toEqual(Array(2).fill({ ok: true, value: Buffer.alloc(0) }));
  });

  test.each(['echo @@@ > fifo & matchbox solve --json fifo', 'matchbox solve --json <(echo @@@)'])(
    '%s solves the board',
    async (script) => {
      expect(JSON.parse((await withFifo().bash(script)).stdout)).toMatchObject({ left: 0 });
    },
  );

  test('a pipe from the shell may be empty', async () => {
    expect((await withFifo().bash('matchbox records --records <(true)')).exitCode).toBe(0);
  });
});

test.skipIf(ON_WINDOWS).each([
  ['solve', 'PATH'],
  ['gridmatch', '--board', 'PATH'],
  ['--load', 'PATH'],
  ['--script', 'PATH'],
  ['memory', '--record', 'PATH'],
  ['memory', '--records', 'PATH'],
  ['records', '--records', 'PATH'],
])('a path with a newline is spelled out in errors: %s %s', async (...args) => {
  const { matchbox } = tempWorkspace({ 'a\nb\x1b': '$ what\nis this' });
  const runs = await Promise.all(
    ['a\nb\x1b', 'a\nb\x1b/missing'].map((path) =>
      matchbox(
        args.map((arg) => arg.replace('PATH', path)),
        'a0\n',
        { all: true },
      ),
    ),
  );
  for (const { all } of runs) expect(all).not.toContain('a\nb');
  expect(runs[0].all).toContain('a\\x0ab\\x1b');
});
