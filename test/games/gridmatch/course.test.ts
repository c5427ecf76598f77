import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { formatRows } from '../../../src/board/board.ts';
import { gridmatch } from '../../../src/games/gridmatch/game.ts';
import { drive } from '../../support/game.ts';
import { largestAlwaysClears, NEEDS } from '../../support/gridmatch/ideas.ts';
import { chanceOf, fromRows, movesOf } from '../../support/gridmatch/plain.ts';
import { unwrap } from '../../support/in-memory.ts';

const game = drive(gridmatch);
const plain = (state) => fromRows(formatRows(state.board));
const chapters = gridmatch.course.map((chapter) => ({
  ...chapter,
  deals: chapter.puzzles.map(({ seed, settings }) => game.deal(seed, settings)),
}));
const deals = chapters.flatMap((chapter) => chapter.deals);

describe.each(chapters)('$title', ({ title, puzzles, deals }) => {
  test('has five puzzles that need its idea', () => {
    expect(deals.map((state) => NEEDS[title](plain(state)))).toEqual(Array(5).fill(true));
  });

  test('has an idea that other deals of its level do not need', () => {
    const others = Array.from({ length: 40 }, (_, seed) => seed);
    const needs = (seed) => NEEDS[title](plain(game.deal(seed, puzzles[0].settings)));
    expect(others.every(needs)).toBe(false);
  });
});

test('every puzzle says to clear the board, and is won by following the hints', () => {
  for (let state of deals) {
    expect(gridmatch.text.instructions(state)).toContain('Clear the whole board to win');
    while (!game.isOver(state)) state = unwrap(game.play(state, game.hint(state).move)).state;
    expect([game.measure(state), game.outcome(state).won]).toEqual([0, true]);
  }
});

test('no puzzle has a better chance than the one before it', () => {
  const chances = deals.map((state) => Number(chanceOf(plain(state)).toFixed(9)));
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  for (let first = 5; first < chances.length; first += 5)
    expect(chances[first]).toBeLessThan(chances[first - 1]);
});

test("the first chapter falls to the largest group, and puzzle 1's is the prompt's example", () => {
  expect(chapters[0].deals.map(plain).every(largestAlwaysClears)).toBe(true);
  expect(gridmatch.text.prompt(deals[0], 'Ann')).toContain('c2');
  const [largest] = movesOf(plain(deals[0])).sort((a, b) => b.length - a.length);
  expect(largest).toContainEqual({ symbol: '-', x: 2, y: 1 });
});

test('the daily never gets easier from Monday to Sunday', () => {
  expect(gridmatch.daily.map(({ level }) => level).join(' ')).toBe('2 3 3 4 4 5 6');
});

// A released puzzle must never change. If this fails, mend the code and not the test.
test('the forty deals are pinned, and differ', () => {
  const boards = deals.map(({ board }) => formatRows(board).join(' '));
  expect(new Set(boards).size).toBe(40);
  expect(
    createHash('sha256').update(boards.join()).digest('hex').slice(0, 16),
  ).toMatchInlineSnapshot(`"7950c198a62df640"`);
});
