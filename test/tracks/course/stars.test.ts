import { describe, expect, test } from 'vitest';
import { bytesOf, CLEARING, jsonReplies, SMALL } from '../../support/in-memory.ts';
import { createPlayer } from '../../support/player.ts';

const PUZZLE = 'gridmatch --puzzle 1';

describe('a win earns', () => {
  test.each([
    [3, 'nothing', () => [], 'A clean win'],
    [3, 'again', ([move]) => [move, 'again'], 'A clean win'],
    [2, 'an undo', ([move]) => [move, 'undo'], 'without an undo.'],
    [1, 'a hint', () => ['hint'], 'without a hint.'],
    [1, 'a hint and an undo', ([move]) => ['hint', move, 'undo'], 'without a hint.'],
    [1, 'a retry', ([move]) => [move, 'solve', 'retry 1'], 'a retry'],
    [1, 'an undone solve', () => ['solve', 'undo'], 'without seeing the solution.'],
    [1, 'a load', () => ['save', 'menu', '3', 'load'], 'without loading a save.'],
  ])('%i after %s', async (stars, _, before, advice) => {
    const player = createPlayer();
    const moves = await player.movesFor(PUZZLE);
    const replies = await player.run(PUZZLE, [...before(moves), ...moves]);
    expect(replies.at(-2).stars).toBe(0);
    expect(replies.at(-1)).toMatchObject({ status: 'won', stars });
    expect(replies.at(-1).message).toContain(advice);
    expect((await player.stars()).gridmatch.slice(0, 2)).toEqual([stars, 0]);
  });

  test.each([
    ['lift', ([first]) => [first, 'lift']],
    ['take', ([first]) => [first, `take ${first}`]],
    ['a wrong attempt', (moves) => moves.toReversed()],
  ])('2 in Colour Code after %s', async (_, before) => {
    const player = createPlayer();
    const moves = await player.movesFor('colourcode --puzzle 1');
    const replies = await player.run('colourcode --puzzle 1', [...before(moves), ...moves]);
    expect(replies.at(-1)).toMatchObject({ status: 'won', stars: 2 });
  });

  test('3 in memory after a fair miss, and 2 after a slip', async () => {
    const rest = ['b2', 'a2', 'a1', 'b0', 'b1'];
    const starsAfter = async (first) =>
      (await jsonReplies('memory --puzzle 1 --seed 7', [...first, ...rest])).at(-1).stars;
    expect([await starsAfter(['a0', 'a1']), await starsAfter(['a0', 'a1', 'a1'])]).toEqual([3, 2]);
  });
});

test('a puzzle keeps its most stars, and a replay is assisted', async () => {
  const player = createPlayer();
  const moves = await player.movesFor(PUZZLE);
  for (const first of [['hint'], [], ['hint']]) await player.run(PUZZLE, [...first, ...moves]);
  expect((await player.stars()).gridmatch[0]).toBe(3);
  expect(player.rows()[1].slice(9, -1)).toEqual([
    'yes',
    'par=0',
    'stars=3',
    'puzzle=1',
    'replay=yes',
  ]);
});

test('a puzzle won after its first end gets one more line, and no more', async () => {
  const player = createPlayer();
  const moves = await player.movesFor(PUZZLE);
  await player.run(PUZZLE, ['solve', 'undo', ...moves, 'undo', 'redo']);
  expect(player.rows().map((row) => row[5])).toEqual(['lost', 'won']);
  expect((await player.run('records'))[0].players[0].streak).toBe(0);
});

test('a save that names a puzzle which it is not earns no star there', async () => {
  const player = createPlayer();
  await player.run(SMALL, ['save']);
  const { files } = player.options;
  files.put('forged', Buffer.from(`# puzzle: 40\n${bytesOf(files, 'matchbox.save')}`));
  const replies = await player.run('--load forged', CLEARING);
  expect(replies.at(-1).status).toBe('won');
  expect((await player.stars()).gridmatch[39]).toBe(0);
});
