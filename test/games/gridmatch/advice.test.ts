import { expect, test } from 'vitest';
import { createRandom } from '../../../src/base/random.ts';
import { runSync } from '../../../src/base/task.ts';
import { gridmatch } from '../../../src/games/gridmatch/game.ts';
import { deal, play, solve } from '../../../src/index.ts';
import { dealStep, playAtRandom } from '../../support/game.ts';
import { fromRows, movesOf, without } from '../../support/gridmatch/plain.ts';
import { jsonReplies } from '../../support/in-memory.ts';

function followHints(start) {
  const promises = [];
  let position = start;
  while (position.status === 'playing') {
    const advised = play(position, 'hint');
    promises.push(advised.message);
    position = play(advised, advised.hint);
  }
  return { position, promises };
}

test.each(['1', '2', '3'])('following the hints reaches par and wins (seed %s)', (seed) => {
  const start = deal('gridmatch', seed);
  const { position, promises } = followHints(start);
  expect([position.status, position.state.left]).toEqual(['won', solve(start.state.board).left]);
  expect(promises.filter((promise) => !promise.endsWith('the best there is.'))).toEqual([]);
  expect(play(position, 'review').message).toBe('No mistake was found.');
});

test('the costs in a review add up to the distance from par', () => {
  let position = deal('gridmatch', '5');
  const par = solve(position.state.board).left;
  while (position.status === 'playing') position = play(position, position.legal[0]);
  const costs = [
    ...play(position, 'review').message.matchAll(/(?:Net cost:|Better by) (\d+) square/g),
  ].map(([, cost]) => Number(cost));
  expect(position.status).toBe('lost');
  expect(position.message).toContain(`against a par of ${par}.`);
  expect(costs.reduce((a, b) => a + b)).toBe(position.state.left - par);
});

test('a game against par is set against random games, and a level is not', () => {
  const ending = (options, moves) => play(deal('gridmatch', '1', options), moves).message;
  const small = { size: '4x5', symbols: 3 };
  expect(ending(small, 'a0 c4 d1 c3')).toContain('All 100 random games did as well or better.');
  let level = deal('gridmatch', '1', { level: 3 });
  while (level.status === 'playing') level = play(level, level.legal[0]);
  expect(level.message).not.toContain('random');
});

test('the random games that a result beats agree with the exact odds', () => {
  const { rules, analysis } = gridmatch;
  let [counted, expected] = [0, 0];
  for (let seed = 0; seed < 30; seed++) {
    const dealt = dealStep(gridmatch, seed, { size: '4x5', symbols: '3' });
    const end = playAtRandom(gridmatch, dealt, createRandom(seed)).at(-1);
    if (rules.measure(end.state) === 0) continue;
    const oddsOfWorse = (board) => {
      const odds = movesOf(board).map((group) => oddsOfWorse(without(board, group)));
      if (odds.length === 0) return Number(board.flat().length > rules.measure(end.state));
      return odds.reduce((sum, more) => sum + more) / odds.length;
    };
    const exact = 100 * oddsOfWorse(fromRows(rules.observe(dealt.state).board));
    const { randomGamesBeaten } = runSync(analysis.outcome(end));
    // Four standard deviations of 100 trials.
    expect(Math.abs(randomGamesBeaten - exact)).toBeLessThan(20);
    [counted, expected] = [counted + randomGamesBeaten, expected + exact];
  }
  expect(counted / expected).toBeCloseTo(1, 1);
});

test('without a proof, the words are "best found", and a review says how far back it looked', () => {
  let position = deal('gridmatch', '1', { rules: 'samegame', size: '12x12' });
  expect(play(position, 'hint').message).toMatch(/the best found\.$/);
  while (position.status === 'playing') position = play(position, position.legal.at(-1));
  expect(position).toMatchObject({
    status: 'lost',
    message: expect.stringContaining('against a best found of'),
  });
  expect(play(position, 'review').message).toMatch(/^Up to move \d+, the position was too large/);
});

test('after a board from a file, r deals a random one of its size', async () => {
  const next = play(deal('gridmatch', '1', { board: 'aab\nabb' }), 'r');
  expect(next.state.board).toEqual(
    (await jsonReplies(`gridmatch --size 2x3 --symbols 2 --seed ${next.seed}`))[0].state.board,
  );
});
