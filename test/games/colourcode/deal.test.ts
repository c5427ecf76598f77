import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { inkedCells } from '../../../src/games/colourcode/cells.ts';
import { dealPuzzle } from '../../../src/games/colourcode/deal.ts';
import { greedyMayWin, meanTrials } from '../../../src/games/colourcode/difficulty.ts';
import { initialState } from '../../../src/games/colourcode/rules.ts';
import { patchesOf, piecesOf } from '../../../src/games/colourcode/solver.ts';
import { colourcode, dealt } from '../../support/colourcode/playing.ts';
import { greedyWins, meanTrialsToSolve } from '../../support/colourcode/reference.ts';
import { percentile, survey } from '../../support/colourcode/survey.ts';

const LEVELS = [1, 2, 3, 4, 5, 6];
const puzzles = (level, seeds) =>
  Array.from({ length: seeds }, (_, seed) => dealPuzzle(`${seed}`, level));

describe('a deal', () => {
  test('keeps every promise, and takes more trials at each level up to 5', () => {
    const surveys = LEVELS.map((level) => survey(level, level >= 5 ? 12 : 30));
    expect(surveys.flatMap(({ faults }) => faults)).toEqual([]);
    const medians = surveys.map(({ trials }) => percentile(trials, 0.5));
    for (const level of [1, 2, 3, 4]) expect(medians[level]).toBeGreaterThan(medians[level - 1]);
  });

  test.each([
    [1, 4, 4],
    [2, 2, 4],
    [3, 3, 6],
    [4, 4, 9],
    [5, 6, 18],
    [6, 5, 9],
  ])('at level %i takes %i of %i tiles', (level, needed, inHand) => {
    const puzzle = dealPuzzle('any', level);
    expect(puzzle.needed).toBe(needed);
    expect(new Set(puzzle.hand.map(({ name }) => name)).size).toBe(inHand);
  });

  test('is judged alike by the greedy player and a plain one, which wins most of level 4', () => {
    const deals = puzzles(4, 80);
    const wins = deals.map((puzzle) => greedyWins(colourcode.observe(initialState(puzzle))));
    const judged = deals.map(({ hand, target, turns, needed }) =>
      greedyMayWin(piecesOf(hand, turns, patchesOf(hand, target)), inkedCells(target), needed),
    );
    expect(judged).toEqual(wins);
    expect(new Set(wins)).toEqual(new Set([true, false]));
  });

  test.each([2, 4, 6])('at level %i has the mean trials that random orders take', (level) => {
    for (const puzzle of puzzles(level, 3)) {
      const sampled = meanTrialsToSolve(colourcode.observe(initialState(puzzle)), 150);
      expect(Math.abs(meanTrials(puzzle) / sampled - 1)).toBeLessThan(0.15);
    }
  });

  test('at level 1 is any of 24 pictures', () => {
    expect(new Set(puzzles(1, 200).map(({ target }) => target.join())).size).toBe(24);
  });

  test.each([3, 4, 5])('at level %i seldom repeats a picture', (level) => {
    const pictures = new Set(puzzles(level, 60).map(({ target }) => target.join()));
    expect(pictures.size).toBeGreaterThanOrEqual(59);
  });

  test.each([2, 3, 4])('at level %i has two tiles or more for each ink shown', (level) => {
    for (const { hand, target } of puzzles(level, 30)) {
      for (const ink of new Set(target.join('').replaceAll('.', ''))) {
        expect(hand.filter((tile) => tile.ink === ink).length).toBeGreaterThan(1);
      }
    }
  });

  test('is the same in every release', () => {
    const digests = LEVELS.map((level) => {
      const deals = puzzles(level, 40).map(({ hand, target }) => [
        hand.map(({ faces }) => faces[0]),
        target,
      ]);
      return createHash('sha256').update(JSON.stringify(deals)).digest('hex').slice(0, 12);
    });
    expect(digests).toMatchInlineSnapshot(`
      [
        "3e93a9455e28",
        "b43fb67114d6",
        "d98fa60f5b09",
        "5ef0e5e46b87",
        "fbc7d0880c43",
        "5991db6a8c0f",
      ]
    `);
  });

  test('does not depend on the limit on attempts', () => {
    expect(dealt(3, 7, { 'max-attempts': '2' }).puzzle).toEqual(dealt(3, 7).puzzle);
  });

  test.each([
    ['level', '0'],
    ['level', '7'],
    ['level', 'hard'],
    ['max-attempts', '0'],
    ['max-attempts', '1.5'],
  ])('refuses --%s %s', (name, value) => {
    expect(colourcode.parseOptions({ [name]: value }).reason).toContain(`--${name} takes`);
  });
});
