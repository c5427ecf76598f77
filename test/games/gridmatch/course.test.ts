import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { formatRows } from '../../../src/board/board.ts';
import { gridmatch } from '../../../src/games/gridmatch/game.ts';
import { drive } from '../../support/game.ts';
import { largestAlwaysClears, NEEDS } from '../../support/gridmatch/ideas.ts';
import { LESSONS, movesByLesson } from '../../support/gridmatch/lessons.ts';
import { countEach, follow } from '../../support/gridmatch/method.ts';
import { chanceOf, fromRows, movesOf, without } from '../../support/gridmatch/plain.ts';
import { unwrap } from '../../support/in-memory.ts';

const game = drive(gridmatch);
const plain = (state) => fromRows(formatRows(state.board));
const chapters = gridmatch.course.map((chapter) => ({
  ...chapter,
  deals: chapter.puzzles.map(({ seed, settings }) => game.deal(seed, settings)),
}));
const deals = chapters.flatMap((chapter) => chapter.deals);

/** Each position where the lesson applies, in the games that follow it and can still be won. */
function situations(lesson, board, wins, seen = new Set()) {
  if (seen.has(JSON.stringify(board))) return [];
  seen.add(JSON.stringify(board));
  const advised = movesByLesson(lesson, board);
  const here = advised.length > 0 ? [{ board, advised }] : [];
  if (lesson.opening) return here;
  return here.concat(
    (advised.length > 0 ? advised : movesOf(board))
      .filter((group) => wins(board, group))
      .flatMap((group) => situations(lesson, without(board, group), wins, seen)),
  );
}

describe.each(chapters)('$title', ({ title, idea, puzzles, deals }) => {
  test.each([0, 1, 2, 3, 4])('has a lesson that applies, and is right, in its puzzle %i', (at) => {
    const lesson = LESSONS[puzzles[at].idea ? 'Count each symbol' : title];
    expect(puzzles[at].idea ?? idea).toMatch(lesson.says);
    const known = new Map();
    const wins = (board, group) => chanceOf(without(board, group), known) > 0;
    const found = situations(lesson, plain(deals[at]), wins);
    expect(found).not.toEqual([]);
    for (const { board, advised } of found) {
      const keepsWin = (group) => wins(board, group);
      if (lesson.play) expect(advised.every(keepsWin)).toBe(true);
      else
        expect([advised.some(keepsWin), lesson.wait(board).some(keepsWin)]).toEqual([true, false]);
    }
  });

  test('has five puzzles that need its idea', () => {
    expect(deals.map((state) => NEEDS[title](plain(state)))).toEqual(Array(5).fill(true));
  });

  test('has an idea that other deals of its level do not need', () => {
    const others = Array.from({ length: 40 }, (_, seed) => seed);
    const needs = (seed) => NEEDS[title](plain(game.deal(seed, puzzles[0].settings)));
    expect(others.every(needs)).toBe(false);
  });
});

test('puzzle 2 teaches counting, which always wins it, where other play can lose', () => {
  const alwaysClears = (board) => {
    const moves = follow(board, [countEach]);
    if (moves.length === 0) return board.length === 0;
    return moves.every((group) => alwaysClears(without(board, group)));
  };
  expect(chapters[0].puzzles[1].idea).toMatch(/^Count each symbol/);
  expect(alwaysClears(plain(deals[1]))).toBe(true);
  expect(chanceOf(plain(deals[1]))).toBeLessThan(0.7);
});

test('the first lesson and the help say what a stray is', () => {
  expect(chapters[0].idea).toMatch(/^A stray is a square in no group/);
  expect(gridmatch.text.instructions(deals[0])).toContain('strays (squares in no group)');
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
