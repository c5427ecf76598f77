// Replies to piped lines are written together, but only while that keeps nobody waiting.
import { describe, expect, test } from 'vitest';
import { CLEARING, rowsIn, SMALL } from '../support/in-memory.ts';
import { ON_WINDOWS, preloading, tempWorkspace, watch } from '../support/process.ts';

const PROMPT = "'x' to exit -->";
const count = (text, part) => text.split(part).length - 1;

/** Marks the end of each write to standard output with `<write>`, and each flush with `<fsync>`. */
const MARKING = `const fs = require('fs');
const { fsyncSync } = fs;
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = (text) => write(text + '<write>');
fs.fsyncSync = (file) => { fsyncSync(file); write('<fsync>'); };`;

/** Runs `action` in the middle of the input, as the record of a won game is flushed. */
const atWin = (action) => `const fs = require('fs');
const { fsyncSync } = fs;
fs.fsyncSync = (file) => {
  fsyncSync(file);
  if (fs.existsSync('records.txt') && fs.readFileSync('records.txt', 'utf8').includes('\\twon\\t')) ${action};
};`;

const marked = async (args, lines, contents = {}) => {
  const { matchbox } = tempWorkspace({ 'records.txt': '', ...contents });
  return (await matchbox(args, `${lines.join('\n')}\n`, { env: preloading(MARKING) })).stdout;
};

test.each(['', ' --json'])('replies%s to lines that came together share writes', async (flag) => {
  const out = await marked(SMALL + flag, Array(500).fill('z9'));
  expect(count(out, 'off the board')).toBeGreaterThanOrEqual(500);
  expect(count(out, '<write>')).toBeLessThan(50);
});

test('each record is flushed as its game ends, before the reply', async () => {
  const out = await marked(SMALL, ['b1', 'seed 2', 'seed 1', ...CLEARING]);
  expect(out.match(/Seed: 2|<fsync>|and won/g).join(' ')).toBe('<fsync> Seed: 2 <fsync> and won');
});

test.each([
  ['a search', 'hint'],
  ['a deal', 'level 3'],
])('what came before %s is written first', async (_, line) => {
  expect(await marked(SMALL, ['b1', line, 'z9'])).toContain(`${PROMPT} ${line}\n\n<write>`);
});

test('what came before a move that needs a search is written first', async () => {
  const lines = ['a0', 'z9'];
  const out = await marked('gridmatch --board board.txt', lines, {
    'board.txt': '3x4\n@@@#\n#-#-\n-#-+\n',
  });
  expect(out).toContain(' a0\n\n<write>');
});

test.each([
  ['', PROMPT],
  [' --json', '\n'],
])('each reply%s comes before more input is awaited, even half a line', async (flag, end) => {
  const game = tempWorkspace().matchbox(SMALL + flag);
  const { until } = watch(game.stdout);
  await until(end);
  game.stdin.write('b1\n');
  expect(await until(end)).toContain('Removed');
  game.stdin.write('z9\na');
  expect(await until(end)).toContain('off the board');
  game.stdin.end('0\n');
  expect(await until(end)).toContain('Removed');
  expect((await game).exitCode).toBe(0);
});

test("another window's game counts in the very next move", async () => {
  const { matchbox } = tempWorkspace();
  const game = matchbox(SMALL);
  const { until } = watch(game.stdout);
  await until(PROMPT);
  await matchbox(SMALL, 'b1\n');
  game.stdin.end('b1\n');
  expect((await game).stdout).toContain('You have begun this deal elsewhere');
});

describe.skipIf(ON_WINDOWS)('gathered output', () => {
  test.each([
    ['a quick', 'cat'],
    ['a slow', '{ sleep 1; dd bs=512 2> /dev/null; }'],
  ])('keeps its order with errors, in one pipe to %s reader', async (_, reader) => {
    const round = `${'z9\n'.repeat(30)}b1\nseed 1\n`;
    const { bash } = tempWorkspace({ moves: round.repeat(100), 'records.txt/inside': '' });
    const { stdout } = await bash(`matchbox ${SMALL} < moves 2>&1 | ${reader}`);
    expect(count(stdout, `${PROMPT} seed 1\n\nmatchbox: Cannot add to the records`)).toBe(100);
  });

  test.each([
    ['a signal', "process.kill(process.pid, 'SIGTERM')", { exitCode: 143 }],
    ['Ctrl-C', "process.kill(process.pid, 'SIGINT')", { signal: 'SIGINT' }],
    ['a fault', "process.nextTick(() => { throw new Error('no'); })", { exitCode: 1 }],
  ])('is all written when %s ends the run', async (_, action, end) => {
    const { matchbox, read } = tempWorkspace();
    const input = `${CLEARING.join('\n')}\n${'z9\n'.repeat(1000)}`;
    const run = await matchbox(SMALL, input, { env: preloading(atWin(action)) });
    expect(run).toMatchObject({ ...end, stdout: expect.stringContaining('and won!') });
    expect(rowsIn(read('records.txt'))).toMatchObject([{ 5: 'won' }]);
  });

  test('into head -1 ends quietly with 0', async () => {
    const { stdout, stderr } = await tempWorkspace().bash(
      `yes z9 | { matchbox ${SMALL}; echo "status $?" >&2; } | head -1`,
    );
    expect([count(stdout, '\n'), stderr]).toEqual([1, 'status 0\n']);
  });
});
