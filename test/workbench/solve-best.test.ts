// `matchbox solve --best`, with real files and real signals.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { BIN, preloading, tempWorkspace } from '../support/process.ts';

const BOARDS = 'aab\nabb\n\nccd\nccd\n';
const linesOf = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('a run that is killed leaves a file that verifies, and the next never ends below it', async () => {
  const { matchbox: run, read, write, cwd } = tempWorkspace();
  const rules = ['--rules', 'samegame'];
  write('boards.txt', (await run(['deal', '--count', '2', '--seed', '1', ...rules])).stdout);
  write('best.jsonl', '');
  const solve = ['solve', 'boards.txt', '--best', 'best.jsonl', ...rules];
  const child = spawn(process.execPath, [BIN, ...solve, '--time', '600'], { cwd });
  const exited = once(child, 'exit');
  try {
    // No game without a search scores this much.
    while (!/"score":[2-9]\d{3}/.test(read('best.jsonl')) && child.exitCode === null)
      await setTimeout(50);
  } finally {
    child.kill('SIGKILL');
    await exited;
  }
  const verify = () => run(['verify', 'boards.txt', 'best.jsonl', ...rules]);
  expect((await verify()).exitCode).toBe(0);

  const before = linesOf(read('best.jsonl'));
  const answers = linesOf((await run([...solve, '--time', '0.01', '--json'])).stdout);
  expect(answers[0].score).toBeGreaterThanOrEqual(before[0].score);
  expect(answers[1].score).toBeGreaterThan(before[1].score);
  expect(linesOf(read('best.jsonl'))).toMatchObject(answers);
  expect((await verify()).exitCode).toBe(0);
});

test("takes solve's own JSON as Windows saves it, and adds the boards that it lacks", async () => {
  const { matchbox: run, read, write } = tempWorkspace();
  write('boards.txt', BOARDS);
  write('best.jsonl', Buffer.from('\ufeff{"score":999,"moves":["B0","b0"]}\r\n\r\n', 'utf16le'));
  const { stdout } = await run(['solve', 'boards.txt', '--best', 'best.jsonl', '--json']);
  expect(linesOf(stdout)).toMatchObject([{ left: 0, score: 0 }, { left: 2 }]);
  expect(linesOf(read('best.jsonl'))).toMatchObject(linesOf(stdout));
});

test("puts a line's figures right, and keeps the user's keys to the letter", async () => {
  const { matchbox: run, read, write } = tempWorkspace();
  const keys = '"id": 12345678901234567890,"by":{"name":"A, \\"B}","score":[1.0]}';
  const edited = `{"score":999,"proven":true,"moves":["a0","a1"],${keys}}`;
  write('boards.txt', 'aab\nabb\n\naab\nbbb\naab\n');
  write('best.jsonl', `${edited}\n{${keys},"moves":["a0","c0","a2"]}\n`);
  const solve = ['solve', 'boards.txt', '--best', 'best.jsonl', '--rules', 'samegame', '--json'];
  const answers = linesOf((await run(solve)).stdout);
  expect(answers.map(({ score }) => score)).toEqual([1002, 1013]);
  expect(linesOf(read('best.jsonl'))).toMatchObject(answers);
  expect(read('best.jsonl').split(keys)).toHaveLength(3);
});

test('runs at once leave the best line of any of them for each board', async () => {
  const { matchbox: run, read, write, cwd } = tempWorkspace();
  const rules = ['--rules', 'samegame'];
  write('boards.txt', (await run(['deal', '--count', '4', '--seed', '1', ...rules])).stdout);
  const solve = ['solve', 'boards.txt', '--best', 'best.jsonl', '--time', '0.1', '--threads', '1'];
  const runs = await Promise.all(
    ['a', 'b', 'c'].map((seed) => run([...solve, ...rules, '--json', '--seed', seed])),
  );
  const scores = runs.map(({ stdout }) => linesOf(stdout).map(({ score }) => score));
  expect(linesOf(read('best.jsonl')).map(({ score }) => score)).toEqual(
    [0, 1, 2, 3].map((board) => Math.max(...scores.map((run) => run[board]))),
  );
  expect(readdirSync(cwd).filter((name) => name.includes('best'))).toEqual(['best.jsonl']);
});

test('a run that another overtakes as it writes takes in what the other wrote', async () => {
  const { matchbox: run, read } = tempWorkspace({ 'boards.txt': 'aab\nabb\n' });
  const env = preloading(`const fs = require('fs');
  const { renameSync } = fs;
  fs.renameSync = (temp, target) => {
    fs.renameSync = renameSync;
    if (!fs.existsSync(target)) {
      fs.unlinkSync(temp);
      fs.writeFileSync(target, '{"moves":["a0","a1"],"by":"Ann"}\\n{"moves":["a0"]}\\n');
    }
    renameSync(temp, target);
  };`);
  expect(await run('solve boards.txt --best best.jsonl', '', { env })).toMatchObject({
    exitCode: 0,
  });
  expect(linesOf(read('best.jsonl'))).toMatchObject([{ by: 'Ann' }, { moves: ['a0'] }]);
});

describe('refuses, and leaves as it was, a file', () => {
  const good = '{"moves":["a0","a1"]}\n';
  test.each([
    [
      'for other boards',
      `${good}{"moves":["a0"],"board":"0"}`,
      'line 2: This line is for another board',
    ],
    [
      'for other rules',
      '{"moves":[],"rules":"samegame"}',
      "line 1: This line is for the rules 'samegame'",
    ],
    ['for more boards', `${good}{"moves":["a0"]}\n${good}`, 'line 3: This line is for board 3'],
    [
      'with an illegal move',
      `${good}\n{"moves":["a2"]}`,
      "line 3: On board 2, move 1, 'a2', is in a group of 2",
    ],
    ['with an unfinished game', '{"moves":["a0"]}', 'line 1: These moves do not play board 1'],
    ['of another kind', BOARDS, 'line 1: --best takes one JSON object a board'],
  ])('%s', async (_, text, message) => {
    const { matchbox: run, read, write } = tempWorkspace();
    write('boards.txt', BOARDS);
    write('best.jsonl', text);
    const result = await run(['solve', 'boards.txt', '--best', 'best.jsonl']);
    expect(result).toMatchObject({ exitCode: 2, stdout: '' });
    expect(result.stderr).toContain(`best.jsonl, ${message}`);
    expect(read('best.jsonl')).toBe(text);
  });
});

test.each([
  [['--best', 'records.txt'], 2, 'it is the records file'],
  [['--best', '.'], 2, 'it is a folder'],
  [['--best', 'missing/best.jsonl'], 1, 'Cannot write missing/best.jsonl'],
  [['--work', '0'], 2, '--work'],
  [['--work', '5', '--time', '5'], 2, 'Give one of them'],
])('refuses %j before it searches', async (flags, exitCode, message) => {
  const { matchbox: run, write } = tempWorkspace();
  write('boards.txt', BOARDS);
  const result = await run(['solve', 'boards.txt', ...flags]);
  expect(result).toMatchObject({ exitCode, stdout: '' });
  expect(result.stderr).toContain(message);
});
