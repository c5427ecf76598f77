import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/base/random.ts';
import { isCleared } from '../../../src/games/memory/rules.ts';
import { after, memory, positions, reshuffled, table } from '../../support/memory/table.ts';

const hinted = (state) => memory.formatMove(memory.hint(state).move);

describe('a memory hint', () => {
  it.each([
    ['a new card, when the partner is unseen', 'a0 a1', 'a2'],
    ['the partner, once it has been seen', 'a0 c3 b0 c2', 'c3'],
    ['a pair that has been seen', 'a0 c2 c3 b0', 'c2'],
    ['a new card rather than a known one', 'a0 a1 b0', 'a2'],
  ])('names %s', (_, squares, square) => {
    expect(hinted(after(table(), squares))).toBe(square);
  });

  it('is the same however the unseen cards lie', () => {
    const check = (state, shuffle) => {
      const swapped = reshuffled(state, state.seen, createRandom(shuffle));
      expect(memory.hint(swapped)).toEqual(memory.hint(state));
    };
    fc.assert(fc.property(positions, fc.nat(), check), { seed: 1, numRuns: 200 });
  });
});

describe('a memory solution', () => {
  it('finishes the game without a miss', () => {
    const check = (state) => {
      const squares = memory.solution(state).message.match(/[a-d]\d/g);
      const picks = squares.slice(state.open === undefined ? 0 : 1);
      expect(isCleared(after(state, picks.join(' ')))).toBe(true);
      expect(squares).toHaveLength(
        memory.legalMoves(state).length + Number(state.open !== undefined),
      );
    };
    fc.assert(fc.property(positions, check), { seed: 2 });
  });
});

describe('a memory review', () => {
  it('gives each slip, and when the card had last been seen', () => {
    expect(memory.mistakes(after(table(), 'a0 a1 a2 a1 b0 b1 c0'))).toMatchObject([
      { move: 4, played: 'a1 is a slip: you saw a yellow square there at move 2.' },
      { move: 7, played: 'c0 is a slip: you saw the other yellow square at move 4.' },
    ]);
  });

  it('points out an opening that wasted a chance', () => {
    expect(memory.mistakes(after(table(), 'a0 a1 b0 a1'))).toMatchObject([{ kind: 'nothingNew' }]);
    expect(memory.mistakes(after(table(), 'a0 a1 b0 b1'))).toEqual([]);
  });

  it('says whose slip it was, between two people', () => {
    const state = after(table({ versus: 'Bob' }), 'a0 a1 a2 a1');
    expect(memory.mistakes(state)).toMatchObject([{ move: 4, who: 'Bob' }]);
  });

  it("numbers moves as the prompt does, leaving out the computer's", () => {
    const state = after(table({ versus: 'computer', skill: '1' }), 'a0 a1 a0 a1');
    expect(memory.mistakes(state).at(-1)).toMatchObject({ move: 4, kind: 'seenCard' });
  });

  it('judges all of 20,000 moves', () => {
    const state = after(table({ rules: 'classic' }), 'a0 a1 '.repeat(10_000).trim());
    expect(memory.mistakes(state)).toHaveLength(19_998);
  });
});
