import fc from 'fast-check';
import { expect, test } from 'vitest';
import { initialState } from '../../../src/games/colourcode/rules.ts';
import { findStack } from '../../../src/games/colourcode/solver.ts';
import { formatStack, pictureOf } from '../../../src/games/colourcode/stack.ts';
import { boxTiles } from '../../../src/games/colourcode/tiles.ts';
import { colourcode, moveOf, puzzleFrom } from '../../support/colourcode/playing.ts';
import { bruteForce } from '../../support/colourcode/reference.ts';

const stacks = (minLength, maxLength) =>
  fc.uniqueArray(
    fc.record({ tile: fc.integer({ min: 1, max: 4 }), turn: fc.constantFrom(0, 1, 2, 3) }),
    { minLength, maxLength, selector: ({ tile }) => tile },
  );

test('finds a stack exactly when brute force does, on any base and at any height', () => {
  const hands = fc.shuffledSubarray(boxTiles(), { minLength: 4, maxLength: 4 });
  const heights = fc.integer({ min: 2, max: 3 });
  const outcomes = new Set();
  const agrees = fc.property(
    hands,
    stacks(1, 4),
    stacks(0, 2),
    heights,
    (hand, made, base, height) => {
      const target = pictureOf(hand, made);
      const state = initialState({ level: 2, hand, target, needed: height, turns: [0, 1, 2, 3] });
      const right = bruteForce(colourcode.observe(state))
        .filter((stack) => stack.slice(0, base.length).join(' ') === formatStack(base))
        .map((stack) => stack.join(' '));
      const found = findStack({ hand, target, height, base });
      if (found) expect(right).toContain(formatStack(found));
      else expect(right).toEqual([]);
      outcomes.add(`${base.length > 0} ${found !== undefined}`);
    },
  );
  fc.assert(agrees, { seed: 1, numRuns: 200 });
  expect(outcomes.size).toBe(4);
});

test('keeps to the turns allowed', () => {
  const { puzzle } = puzzleFrom('half disc', '1/90 2');
  expect(formatStack(findStack({ ...puzzle, height: 2 }))).toBe('1/90 2');
  expect(findStack({ ...puzzle, height: 2, turns: [0] })).toBeUndefined();
});

test('sees that a hidden tile is not needed', () => {
  const { puzzle } = puzzleFrom('disc diamond', '1 2');
  expect(formatStack(findStack({ ...puzzle, height: 1 }))).toBe('2');
});

test('cannot mend ink where the target is see-through', () => {
  const { puzzle } = puzzleFrom('frame disc', '2');
  expect(findStack({ ...puzzle, height: 2, base: [moveOf('1')] })).toBeUndefined();
});
