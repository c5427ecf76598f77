import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { CLEARING, jsonReplies, SMALL } from '../support/in-memory.ts';
import { ROOT, tempWorkspace } from '../support/process.ts';

const { deal, legalMoves, play, replay, solve } = library;
const small = () => deal('gridmatch', '1', { size: '4x5', symbols: 3, clearable: false });

test('every export is a promise, so these are all of them', () => {
  expect(Object.keys(library).sort()).toEqual([
    'colourcode',
    'deal',
    'gridmatch',
    'legalMoves',
    'memory',
    'play',
    'replay',
    'solve',
  ]);
});

test('importing it prints nothing, listens to nothing and keeps nothing running', async () => {
  const count =
    'process.eventNames().length + process.getActiveResourcesInfo().length + Object.keys(globalThis).length';
  const entry = JSON.stringify(pathToFileURL(join(ROOT, 'dist', 'index.mjs')));
  const script = `await import('node:fs'); const before = ${count}; await import(${entry}); await new Promise(setImmediate); process.exitCode = ${count} > before + 1 ? 1 : 0;`;
  expect(
    await execa(process.execPath, ['--input-type=module', '-e', script], {
      cwd: tempWorkspace().cwd,
    }),
  ).toMatchObject({ stdout: '', stderr: '' });
});

test('a position is what --json prints, and playing never changes it', async () => {
  const start = small();
  expect(play(start, 'b1')).toEqual((await jsonReplies(SMALL, ['b1']))[1]);
  expect(play(start, CLEARING.join(' ')).status).toBe('won');
  expect(legalMoves(start)).toEqual(['a0', 'b1', 'c4']);
  expect(start).toEqual(small());
});

test.each(['save', 'load', 'records', 'menu', 'x', 'puzzle memory 1'])(
  '%s needs the program, and is refused',
  (line) => {
    expect(play(small(), `b1 ${line}`)).toMatchObject({ ok: false, game: 'gridmatch', move: 2 });
  },
);

test('solve takes rows or text, under either rules', () => {
  expect(solve(['@@#', '@##'])).toMatchObject({ left: 0, score: 0, proven: true });
  expect(solve('@ @ @ @ #\n', 'samegame')).toEqual({
    left: 1,
    score: 3,
    proven: true,
    moves: ['a0'],
  });
});

test.each([
  [() => deal('chess', '1'), /no game 'chess'/],
  [() => deal('memory', '1', { size: '3x3' }), /no option 'size'/],
  [() => deal('memory', '1', { level: 9 }), /from 1 to 4/],
  [() => solve('@@\n@'), /^Line 2: /],
  [() => solve('@@@', 'chess'), /standard or samegame/],
  [() => play({ ...small() }, 'b1'), /not a copy/],
])('a mistake in the program is thrown (%#)', (mistake, reason) => {
  expect(mistake).toThrow(reason);
});

test('replay gives the diff of a transcript that fails', async () => {
  const { path } = tempWorkspace({ t: '$ matchbox records\n  Nobody.\n' });
  expect(await replay(path('t'))).toEqual({
    passed: false,
    failure: 'output',
    report: expect.stringContaining('\n-  Nobody.\n+  There are no previous players.\n'),
  });
  await expect(replay(path('missing'))).rejects.toThrow('no such file');
});

test.each([
  ["'seed'", () => deal('memory')],
  ["'game'", () => deal(undefined, '1')],
  ["'options'", () => deal('memory', '1', null)],
  ["'line'", () => play(deal('memory', '1'), 5)],
  ["'rules'", () => solve(['aaa'], { rules: 'samegame' })],
  ["'board'", () => solve([['a', 'a', 'a']])],
])('a wrong argument is named: %s', (name, call) => {
  expect(call).toThrow(`The argument ${name} must be`);
});
