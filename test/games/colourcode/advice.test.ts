import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { colourcode, dealt, played, puzzleFrom, text } from '../../support/colourcode/playing.ts';
import { peel } from '../../support/colourcode/reference.ts';
import { unwrap } from '../../support/in-memory.ts';

const { hint, mistakes, solution: solve } = colourcode;
const scene = () => puzzleFrom('half disc tee dome', '1/90 2 3');

describe('hint', () => {
  test('leads to a win in the fewest moves, from any stack', () => {
    const picks = fc.array(fc.nat(), { maxLength: 5 });
    const leads = fc.property(
      fc.integer({ min: 1, max: 5 }),
      fc.nat(),
      picks,
      (level, seed, lays) => {
        let state = dealt(level, seed);
        const { needed } = state.puzzle;
        for (const pick of lays.slice(0, needed - 1)) {
          const moves = colourcode.legalMoves(state);
          const move = pick % 2 ? hint(state).move : moves[pick % moves.length];
          state = unwrap(colourcode.play(state, move)).state;
        }
        const visible = colourcode.observe(state);
        const shared = (right) => right.findIndex((move, at) => move !== visible.stack[at]);
        const kept = Math.max(...peel(visible).right.map(shared));
        for (let moves = state.stack.length - kept + needed - kept; moves > 0; moves--) {
          state = unwrap(colourcode.play(state, hint(state).move)).state;
        }
        expect([state.status, state.attempts]).toEqual(['won', 1]);
      },
    );
    fc.assert(leads, { seed: 1, numRuns: 30 });
  });

  test('names the next tile', () => {
    expect(hint(scene()).message).toBe('Lay tile 1 (half) turned 90: type 1/90.');
  });

  test('names the tile to lift, however deep it lies', () => {
    expect(hint(played(scene(), '4', '2').state).message).toBe(
      'Tile 4 cannot be layer 1. Take it back: type lift lift.',
    );
  });
});

describe('solve', () => {
  test('keeps what is right of the stack', () => {
    expect(solve(played(scene(), '1/90', '4').state).message).toBe(
      'A right stack, bottom first: 1/90 2 3.\nFrom your stack: lift 2 3.',
    );
  });

  test('builds the picture up layer by layer', () => {
    const lines = text(solve(scene()).detail).split('\n');
    expect(lines[0]).toBe('1/90         then 2       then 3');
    expect(lines[6]).toBe('+++++......  ++*******..  ++**===**..');
  });
});

describe('review', () => {
  test.each([
    ['1 2 3', 1, 'wronglyTurned', 'Tile 1/90 fits as layer 1.'],
    ['1/90 3 2', 2, 'tooLow', 'Tile 2 fits as layer 2.'],
    ['1/90 2 4', 3, 'notNeeded', 'Tile 3 fits as layer 3.'],
  ])('blames one tile of %s', (stack, move, kind, better) => {
    const { state } = played(scene(), ...stack.split(' '));
    expect(mistakes(state)).toMatchObject([{ move, kind, better }]);
  });

  test('says that a tile lies too high', () => {
    expect(mistakes(played(scene(), 'put 2 in 3').state)).toMatchObject([{ kind: 'tooHigh' }]);
  });

  test('finds no fault in a first-attempt win', () => {
    expect(mistakes(played(scene(), '1/90', '2', '3').state)).toEqual([]);
  });
});
