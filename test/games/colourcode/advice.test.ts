import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../../support/in-memory.ts';
import { colourcode, dealt, played, puzzleFrom, text } from './playing.ts';
import { peel } from './reference.ts';

const { hint, review, solution: solve } = colourcode;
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
    ['1 2 3', 'layer 1 had the right tile, wrongly turned; 1/90 fits.'],
    ['1/90 3 2', 'tile 3 goes higher up; 2 fits as layer 2.'],
    ['1/90 2 4', 'tile 4 is not needed; 3 fits as layer 3.'],
    ['1/90 2', 'right so far.'],
  ])('explains %s', (stack, fault) => {
    const { state } = played(scene(), ...stack.split(' '));
    expect(review(state).message).toContain(`Attempt 1 (${stack}): ${fault}`);
  });

  test('finds no fault in a first-attempt win', () => {
    expect(review(played(scene(), '1/90', '2', '3').state).message).toContain('first attempt');
  });

  test('lists only the latest attempts of a long game', () => {
    const { state } = played(scene(), ...Array(11).fill(['1', '2', '3']).flat(), '1/90', '2', '3');
    const lines = review(state).message.split('\n');
    expect(lines[0]).toBe('After 3 earlier attempts:');
    expect([lines[1], lines.at(-2)].map((line) => line.split(' (')[0])).toEqual([
      'Attempt 4',
      'Attempt 11',
    ]);
  });
});
