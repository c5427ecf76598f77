import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { colourcode } from '../../src/games/colourcode/game.ts';
import { gridmatch } from '../../src/games/gridmatch/game.ts';
import { nextPuzzleRating, ratingAfter, UNRATED } from '../../src/games/rating.ts';
import { assertProperty } from '../support/fuzz.ts';
import { drive } from '../support/game.ts';

const RATINGS = Array.from({ length: 21 }, (_, at) => 400 + 100 * at);

describe("a player's rating", () => {
  test('rises with a clean win, and otherwise falls, but never below the bottom', () => {
    const rating = fc.integer({ min: 400, max: 4000 });
    const player = fc.record({ rating, puzzles: fc.nat(500) });
    assertProperty(
      fc.property(player, fc.integer({ min: 400, max: 2400 }), (before, puzzle) => {
        expect(ratingAfter(before, puzzle, true).rating).toBeGreaterThan(before.rating);
        const lower = ratingAfter(before, puzzle, false).rating;
        expect(lower).toBeGreaterThanOrEqual(400);
        expect(lower).toBeLessThan(Math.max(401, before.rating));
      }),
    );
  });

  test("moves as in Elo's system, quickly at first", () => {
    expect(ratingAfter(UNRATED, 400, true)).toEqual({ rating: 560, puzzles: 1 });
    const settled = { rating: 1500, puzzles: 100 };
    const puzzle = nextPuzzleRating(settled);
    // Two wins make up for one loss.
    expect(ratingAfter(settled, puzzle, true).rating).toBe(1513);
    expect(ratingAfter(settled, puzzle, false).rating).toBe(1473);
  });
});

describe.each([
  ['gridmatch', gridmatch, '78caa4d58f59'],
  ['colourcode', colourcode, 'ca9ef4d483c5'],
])('rated deals of %s', (_, game, digest) => {
  const driven = drive(game);
  const deals = RATINGS.map((rating) => driven.deal('1', { rating: `${rating}` }));

  test('are near the rating that was asked for', () => {
    const misses = deals.map((state, at) => Math.abs(game.ladder.rate(state) - RATINGS[at]));
    expect(misses.filter((miss) => miss <= 100).length).toBeGreaterThanOrEqual(18);
    expect(Math.max(...misses)).toBeLessThan(300);
  });

  test('can be won', () => {
    for (const state of deals) {
      const { moves } = driven.solution(state);
      const end = moves.reduce((now, move) => driven.play(now, move).value.state, state);
      expect(driven.outcome(end).won).toBe(true);
    }
  });

  test('are the same in every release, and so are their ratings', () => {
    const facts = deals.map((state) => [driven.observe(state), game.ladder.rate(state)]);
    const hash = createHash('sha256').update(JSON.stringify(facts));
    expect(hash.digest('hex').slice(0, 12)).toBe(digest);
  });
});

test.each([
  ['@@@', 400],
  // Taking the # first clears it, and taking the @ first does not: a chance of 1/2.
  ['@.. #.. #.. #@. @@@', 515],
  ['@@@ ##-', undefined],
  ['@@@ ### --- +++ ooo', undefined],
  [Array(6).fill('@@@@@@@@@').join(' '), undefined],
])('the board %s is rated %s', (board, rating) => {
  expect(gridmatch.ladder.rate(drive(gridmatch).deal('1', { board }))).toBe(rating);
});
