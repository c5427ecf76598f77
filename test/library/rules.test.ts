import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { afterEach, expect, test, vi } from 'vitest';
import { createRandom } from '../../src/base/random.ts';
import * as library from '../../src/index.ts';
import * as solver from '../../src/solver/solve.ts';
import { CLEARING, jsonReplies } from '../support/in-memory.ts';
import { ROOT } from '../support/process.ts';

afterEach(() => vi.restoreAllMocks());

const { gridmatch, colourcode, memory } = library;
const RULES = { gridmatch, colourcode, memory };
const small = () => gridmatch.deal(1, { size: '4x5', symbols: 3 });

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

test.each([
  ['gridmatch', {}],
  ['gridmatch', { level: 2 }],
  ['gridmatch', { rules: 'samegame', size: '4x5', symbols: 3 }],
  ['colourcode', { level: 3, 'max-attempts': 3 }],
  ['colourcode', { picture: 'crystal-ball', 'max-attempts': 3 }],
  ['memory', { level: 3 }],
  ['memory', { rules: 'classic' }],
  ['memory', { level: 2, versus: 'computer', skill: 2 }],
])('%s %j plays as --json does, from frozen copies and with no search', async (id, options) => {
  const rules = RULES[id];
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  for (const seed of ['1', '2', '3']) {
    const search = vi.spyOn(solver, 'solve').mockClear();
    const random = createRandom(seed);
    const moves = [];
    const seen = [];
    let state = rules.deal(seed, options);
    for (;;) {
      expect(structuredClone(state)).toStrictEqual(state);
      state = deepFreeze(structuredClone(state));
      const legal = rules.legalMoves(state);
      seen.push({ legal, state: rules.observe(state) });
      if (legal.length === 0) break;
      moves.push(random.pick(legal));
      state = rules.play(state, moves.at(-1));
    }
    expect(search).not.toHaveBeenCalled();
    expect(() => rules.play(state, moves[0])).toThrow('The game is over.');
    const replies = await jsonReplies([id, '--seed', seed, ...flags], moves);
    expect(seen).toEqual(replies.map(({ legal, state }) => ({ legal, state })));
  }
});

test('the released play does search, so the check above can fail', () => {
  const search = vi.spyOn(solver, 'solve');
  let position = library.deal('gridmatch', '1');
  while (position.legal[0]) position = library.play(position, position.legal[0]);
  expect(search).toHaveBeenCalled();
});

test('a worker thread plays on from a state, and sends one back', async () => {
  const entry = JSON.stringify(pathToFileURL(join(ROOT, 'dist', 'index.mjs')));
  const code = `const { parentPort, workerData } = require('node:worker_threads');
    import(${entry}).then((games) => parentPort.postMessage(workerData.map((state) =>
      games[state.game].play(state, games[state.game].legalMoves(state)[0]))));`;
  const states = [small(), colourcode.deal('1', { level: 5 }), memory.deal('1', { level: 4 })];
  const [played] = await once(new Worker(code, { eval: true, workerData: states }), 'message');
  const here = states.map((state) => {
    const { play, legalMoves } = RULES[state.game];
    return play(state, legalMoves(state)[0]);
  });
  expect(played).toEqual(here);
});

test('a wrong guess is face up in its own state only', () => {
  const faceUp = (state) => memory.observe(state).cards.flat().filter(Boolean).length;
  const opened = memory.play(memory.deal('1', { level: 4 }), 'a0');
  const wrong = memory.play(opened, 'a1');
  expect([opened, wrong, memory.play(wrong, 'a2')].map(faceUp)).toEqual([1, 2, 2]);
});

test('changing an observation does not change the state', () => {
  const state = colourcode.deal('1');
  const before = structuredClone(state);
  const { target, tiles } = colourcode.observe(state);
  for (const rows of [target, tiles[1]]) rows.fill('');
  expect(state).toEqual(before);
});

test('Colour Code takes the moves that legal leaves out', () => {
  const moves = ['1', 'under 2/90', '4', 'put 3 in 3', 'take 1'];
  const state = moves.reduce(colourcode.play, colourcode.deal('1', { level: 5 }));
  expect(colourcode.observe(state).stack).toEqual(['2/90', '3']);
});

test('a board may be given as rows', () => {
  const board = gridmatch.observe(small()).board;
  const end = CLEARING.reduce(gridmatch.play, gridmatch.deal(0, { board }));
  expect(gridmatch.observe(end).left).toBe(0);
});

test.each([
  ["'seed' must be", () => memory.deal()],
  ['A seed cannot be empty', () => memory.deal(' ')],
  ["'options' must be", () => memory.deal('1', null)],
  ["'options' must be", () => memory.deal('1', 'level')],
  ["no option 'levle'. Did you mean 'level'?", () => memory.deal('1', { levle: 2 })],
  ["'options.clearable' must be a boolean", () => gridmatch.deal('1', { clearable: 'no' })],
  ["'options.versus' must be a string", () => memory.deal('1', { versus: true })],
  ['--level takes a whole number from 1 to 4', () => memory.deal('1', { level: 2.5 })],
  ["'state' must be", () => memory.observe(small())],
  ["'state' must be", () => gridmatch.legalMoves(null)],
  ["'state' must be", () => gridmatch.play(library.deal('gridmatch', '1'), 'a0')],
  ["'move' must be a string", () => gridmatch.play(small(), { row: 0, column: 0 })],
  ["'move' cannot be 'z9'. z9 is off the board", () => gridmatch.play(small(), 'z9')],
  ["'move' cannot be 'a1'. a1 stands alone", () => gridmatch.play(small(), 'a1')],
  ['not one move of GridMatch', () => gridmatch.play(small(), 'b1 a0')],
  ['not one move of GridMatch', () => gridmatch.play(small(), 'hint')],
  ['a look, not a move', () => colourcode.play(colourcode.deal('1'), 'tiles')],
])('a mistake is named: %s', (message, call) => {
  expect(call).toThrow(message);
});
