import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/base/random.ts';
import { isCleared } from '../../../src/games/memory/rules.ts';
import { after, memory, positions, reshuffled, table } from './table.ts';

const hinted = (state) => memory.formatMove(memory.hint(state).move);
const reviewed = (state) => memory.review(state).message.split('\n');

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
  it('lists each slip, and when the card had last been seen', () => {
    expect(reviewed(after(table(), 'a0 a1 a2 a1 b0 b1 c0'))).toEqual([
      '2 slips:',
      'Move 4: a1 for the red square, but it showed a yellow square at move 2.',
      'Move 7: c0 for the yellow square, which was seen on a1 at move 4.',
    ]);
  });

  it('points out an opening that wasted a chance', () => {
    expect(reviewed(after(table(), 'a0 a1 b0 a1')).at(-1)).toContain(
      'Opening a new card is better',
    );
    expect(reviewed(after(table(), 'a0 a1 b0 b1'))).toEqual([expect.stringContaining('No slips')]);
  });

  it('says whose slip it was, between two people', () => {
    expect(reviewed(after(table({ versus: 'Bob' }), 'a0 a1 a2 a1'))[1]).toMatch(/^Move 4, Bob: a1/);
  });

  it("numbers moves as the prompt does, leaving out the computer's", () => {
    const state = after(table({ versus: 'computer', skill: '1' }), 'a0 a1 a0 a1');
    expect(reviewed(state).slice(0, 2)).toEqual(['1 slip:', expect.stringMatching(/^Move 4: a1/)]);
  });

  it('stays short after 100,000 moves', () => {
    const lines = reviewed(after(table({ rules: 'classic' }), 'a0 a1 '.repeat(50_000).trim()));
    expect(lines[0]).toBe('49999 slips:');
    expect(lines.length).toBeLessThan(50);
  });
});
