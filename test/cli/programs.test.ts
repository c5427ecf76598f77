// --strict, --no-records and par.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import {
  bytesOf,
  CLEARING,
  filesWith,
  jsonReplies,
  recordRows,
  runInMemory,
  SMALL,
} from '../support/in-memory.ts';
import { BIN, FIXTURES, tempWorkspace } from '../support/process.ts';

test.each(['', '--json'])(
  '--strict %s stops at the first refusal, and names its line',
  async (format) => {
    const lines = ['# A comment.', '', 'b1', 'a0 z9 c4', 'c4'];
    const { status, err, out, files } = await runInMemory(`${SMALL} --strict ${format}`, lines);
    expect(status).toBe(1);
    expect(err).toMatch(/^matchbox: Stopped by --strict at line 4: z9 is off the board.*\n$/);
    expect(out).not.toContain('at c4');
    expect(recordRows(files).map((row) => row.slice(5, 7))).toEqual([['quit', '2']]);
  },
);

test('--strict changes nothing if no command is refused', async () => {
  const { out } = await runInMemory(SMALL, CLEARING);
  expect(await runInMemory(`${SMALL} --strict`, CLEARING)).toMatchObject({
    status: 0,
    err: '',
    out,
  });
});

test('--strict names the line of a move list, and a recording of it replays', async () => {
  const files = filesWith({ 'moves.txt': '# Moves.\nb1\nb9\na0\n' });
  expect(await runInMemory(`${SMALL} --strict --script moves.txt`, [], { files })).toMatchObject({
    status: 1,
    err: expect.stringContaining('at line 3: b9'),
  });
  await runInMemory(`${SMALL} --strict --record t`, ['b1', 'b9', 'a0'], { files });
  expect(String(bytesOf(files, 't'))).toContain('\n[1]\n');
  expect((await runInMemory('--script t', [], { files })).status).toBe(0);
});

test.each([`${SMALL} --records records.txt`, 'daily', 'course', 'course gridmatch'])(
  '%s --no-records opens no records file',
  async (args) => {
    const files = filesWith({ 'records.txt': 'Ann\t\t3\n' });
    const read = vi.spyOn(files, 'read');
    const lines = [...CLEARING, 'records', 'course', 'calendar', 'daily', 'solve', 'share'];
    const { status, out } = await runInMemory(`${args} --no-records`, lines, { files });
    expect(read).not.toHaveBeenCalled();
    expect([status, out.includes('Ann')]).toEqual([0, false]);
    expect(String(bytesOf(files, 'records.txt'))).toBe('Ann\t\t3\n');
  },
);

test.each([
  ['--lines', ['home', 'records.txt']],
  ['--no-assist', ['home', 'records.txt']],
  ['--no-records', []],
])('at a terminal, %s leaves %j', async (flag, left) => {
  const { cwd, path } = tempWorkspace();
  const { spawn } = await import('node-pty');
  const terminal = spawn(process.execPath, [BIN, 'memory', '--name', 'Ann', flag], {
    cwd,
    env: { MATCHBOX_HOME: path('home') },
  });
  let written = '';
  terminal.onData((text) => {
    if (!written.includes('-->') && (written + text).includes('-->')) terminal.write('a0 x\r');
    written += text;
  });
  await new Promise((resolve) => terminal.onExit(resolve));
  expect(readdirSync(cwd).sort()).toEqual(left);
});

test.each([
  ['gridmatch --board board.txt', 4, true],
  ['gridmatch --level 6', 0, true],
  ['gridmatch --rules samegame --size 10x10', expect.any(Number), false],
  ['colourcode --level 3', 1, true],
  ['memory', expect.closeTo(79 / 15), true],
  ['memory --level 2 --rules classic', expect.closeTo(9.1625), true],
])('par of %s', async (args, par, proven) => {
  const files = filesWith({ 'board.txt': readFileSync(join(FIXTURES, 'boards', 'sample.txt')) });
  const [start, reply, after] = await jsonReplies(args, ['par', 'help'], { files });
  expect(reply).toMatchObject({ ok: true, par, proven, move: 1, state: start.state });
  expect([start.par, after.par]).toEqual([undefined, undefined]);
});

test('par is that of the deal, and does not make a game assisted', async () => {
  const { out, files } = await runInMemory(SMALL, ['par', ...CLEARING, 'par']);
  expect(out.match(/Par is a cleared board/g)).toHaveLength(2);
  expect(recordRows(files)[0][9]).toBe('no');
});
