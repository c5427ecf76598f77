// A file that Matchbox replaces and could not make again is kept as a numbered backup.
import { chmodSync, readdirSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bytesOf, filesWith, runInMemory, SMALL } from '../support/in-memory.ts';
import { ON_WINDOWS, tempWorkspace } from '../support/process.ts';

const keptAs = (path, number = 1) =>
  `matchbox: The earlier ${path} is kept as ${path}.${number}.\n`;

/** Runs that share files in memory. `run` gives what one wrote to standard error. */
function folder(contents = {}) {
  const files = filesWith(contents);
  return {
    files,
    read: (path) => String(bytesOf(files, path)),
    run: async (args, ...lines) => (await runInMemory(args, lines, { files })).err,
  };
}

describe('save', () => {
  test('keeps each other game, from this run or an earlier one', async () => {
    const { run, read } = folder();
    expect(await run(SMALL, 'b1 save')).toBe('');
    expect(await run('memory --seed 2', 'a0 save', 'seed 3', 'save')).toBe(
      keptAs('matchbox.save') + keptAs('matchbox.save', 2),
    );
    const seeds = ['.1', '.2', ''].map((end) => read(`matchbox.save${end}`).match(/seed: (.)/)[1]);
    expect(seeds).toEqual(['1', '2', '3']);
  });

  test('gives the newest backup the highest number, though a lower one is free', async () => {
    const { run, read, files } = folder();
    for (const seed of [1, 2, 3, 4]) await run(`memory --seed ${seed}`, 'save');
    files.remove('matchbox.save.1');
    expect(await run('memory --seed 5', 'save')).toBe(keptAs('matchbox.save', 4));
    expect(read('matchbox.save.4')).toContain('seed: 4');
  });

  test('makes no backup of the same game', async () => {
    const { run } = folder();
    expect(await run(SMALL, 'a0 save', 'undo b1 save')).toBe('');
    expect(await run(SMALL, 'b1 a0 save')).toBe('');
    expect(await run('--load matchbox.save', 'undo undo a0 save')).toBe('');
  });

  test("keeps another player's line of the same deal, and a save with a note in it", async () => {
    const { run, read, files } = folder();
    await run(`${SMALL} --name Ann`, 'b1 save s');
    expect(await run(`${SMALL} --name Bob`, 'a0 save s')).toBe(keptAs('s'));
    files.put('s', Buffer.from(`${read('s')}# Try c4 next.\n`));
    expect(await run('--load s', 'c4 save s')).toBe(keptAs('s', 2));
    expect(await run(SMALL, 'a0 c4 save t', 'name Cy', 'b1 save t')).toBe(keptAs('t'));
  });

  test('loses none of many that are made at once', async () => {
    const { matchbox, cwd, read } = tempWorkspace();
    const seeds = ['1', '2', '3', '4', '5', '6'];
    await Promise.all(seeds.map((seed) => matchbox(`memory --seed ${seed}`, 'save s\n')));
    const saved = readdirSync(cwd).map((name) => read(name).match(/seed: (.)/)[1]);
    expect(saved.sort()).toEqual(seeds);
  });

  test.skipIf(ON_WINDOWS)('keeps a private file private', async () => {
    const { matchbox, path } = tempWorkspace({ s: 'Matchbox save 1\n' });
    chmodSync(path('s'), 0o600);
    await matchbox('memory', 'save s\n');
    expect(statSync(path('s.1')).mode & 0o777).toBe(0o600);
  });
});

describe('--record', () => {
  const WRITTEN = '# By hand.\r\n$ matchbox records\r\n  Wrong.\r\n';

  test('keeps a transcript, under a name that --script passes over', async () => {
    const { matchbox, read } = tempWorkspace({ 't.transcript': WRITTEN });
    const { stderr } = await matchbox(`${SMALL} --record t.transcript`, 'b1\n');
    expect([stderr, read('t.transcript.1')]).toEqual([keptAs('t.transcript'), WRITTEN]);
    expect((await matchbox('--script .', '')).stdout).toBe('1 passed, 0 failed\n');
  });

  test('makes no backup of a new file, or of the very same recording', async () => {
    const { run } = folder();
    const record = () => run(`${SMALL} --no-records --record t`, 'b1');
    expect([await record(), await record()]).toEqual(['', '']);
  });

  test.each([
    ['; The answers are secret.\n@@#\n@##\n\n; secret\n++-\n+--\n', ['2x3', '@@#', '@##']],
    ['3x3\n0 1 2\n0 0 0\n1 1 1\n', ['3x3', '012', '000', '111']],
    [',,@\n@,@,@\n', ['2x3', '..@', '@@@']],
  ])('carries only the board that was played of %j', async (exam, carried) => {
    const { run, read, files } = folder({ exam });
    await run('gridmatch --board exam --record t', 'b0');
    expect(read('t').match(/(?<=^\| ).*/gm)).toEqual(carried);
    expect(read('t')).toContain('Removed');
    expect((await runInMemory('--script t', [], { files })).out).toBe('1 passed, 0 failed\n');
  });

  test("carries none of a save's comments", async () => {
    const { run, read } = folder({ s: 'Matchbox save 1\n# private\ngame: memory\nseed: 1\nend\n' });
    await run('--load s --record t', 'a0', 'load s');
    expect(read('t')).toContain('Loaded s');
    expect(read('t')).not.toContain('private');
  });

  test('of a puzzle has no seed that it does not use', async () => {
    const { run, read } = folder();
    await run('gridmatch --puzzle 1 --record t', 'a0');
    expect(read('t')).not.toContain('--seed');
  });
});

describe('--output', () => {
  const TESTS = { good: '$ matchbox records\n...\n', bad: '$ matchbox records\n', odd: '$ what' };

  test.each([
    'Running my suite\n12 passed, 3 failed\n',
    '12 passed, 3 failed\n',
    'FAIL src/a.test.js\n\n12 passed, 1 failed\n',
    'TAP version 13\nok 1 adds\n1..1\n# 1 passed, 0 failed\n',
  ])("keeps another tool's log: %j", async (log) => {
    const { run, read } = folder({ ...TESTS, log });
    expect([await run('--script good --output log'), read('log.1')]).toEqual([keptAs('log'), log]);
  });

  test.each(['text', 'tap', 'junit'])('replaces its own %s report', async (reporter) => {
    const { run } = folder(TESTS);
    for (const paths of ['good', 'good bad odd', 'bad good --bail', 'bad --update', 'good'])
      expect(await run(`--script ${paths} --reporter ${reporter} --output log`)).toBe('');
  });

  test('makes its folder', async () => {
    const { matchbox, read } = tempWorkspace(TESTS);
    await matchbox('--script good --reporter junit --output out/ci/r.xml', '');
    expect(read('out/ci/r.xml')).toContain('tests="1"');
  });
});
