import { expect, test } from 'vitest';
import { deal, play, solve } from '../../../src/index.ts';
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
  expect(play(position, 'review').message).toBe('No move of yours cost anything.');
});

test('the costs in a review add up to the distance from par', () => {
  let position = deal('gridmatch', '5');
  const par = solve(position.state.board).left;
  while (position.status === 'playing') position = play(position, position.legal[0]);
  const costs = [...play(position, 'review').message.matchAll(/cost (\d+) square/g)].map(
    ([, cost]) => Number(cost),
  );
  expect(position.status).toBe('lost');
  expect(position.message).toContain(`against a par of ${par}.`);
  expect(costs.reduce((a, b) => a + b)).toBe(position.state.left - par);
});

test('a review of a game that was given up says what was still within reach', () => {
  const start = deal('gridmatch', '1', { size: '4x5', symbols: 3 });
  expect(['b1', 'solve', 'review'].reduce(play, start).message).toBe(
    'No move of yours cost anything.\nYou gave up with a cleared board still within reach.',
  );
});

test('without a proof, the words are "best found", and a review says how far back it looked', () => {
  let position = deal('gridmatch', '1', { rules: 'samegame', size: '12x12' });
  expect(play(position, 'hint').message).toMatch(/the best found\.$/);
  while (position.status === 'playing') position = play(position, position.legal.at(-1));
  expect(position).toMatchObject({
    status: 'lost',
    message: expect.stringContaining('against a best found of'),
  });
  expect(play(position, 'review').message).toMatch(/^Only moves from \d+ on were searched/);
});

test('after a board from a file, r deals a random one of its size', async () => {
  const next = play(deal('gridmatch', '1', { board: 'aab\nabb' }), 'r');
  expect(next.state.board).toEqual(
    (await jsonReplies(`gridmatch --size 2x3 --symbols 2 --seed ${next.seed}`))[0].state.board,
  );
});
