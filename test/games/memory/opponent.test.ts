import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/base/random.ts';
import { add, EMPTY_SET } from '../../../src/games/memory/card-set.ts';
import { formatCardIndex } from '../../../src/games/memory/state.ts';
import { chooseMove } from '../../../src/games/memory/turn.ts';
import { contest } from '../../support/memory/players.ts';
import { after, memory, positions, reply, reshuffled, table } from '../../support/memory/table.ts';

const againstComputer = positions.filter((state) => state.deal.skill !== undefined);

describe('the computer', () => {
  it.each([2, 3])('at skill %i beats the skill below over 1,000 games', (skill) => {
    const { won, lost } = contest(2, skill, skill - 1, 1000);
    expect(won).toBeGreaterThan(1.5 * lost);
  });

  it('picks the same card however those it does not know are swapped', () => {
    const check = (state, shuffle) => {
      const known = state.open === undefined ? state.kept : add(state.kept, state.open);
      const swapped = reshuffled(state, known | state.matched, createRandom(shuffle));
      expect(state.kept & ~state.seen).toBe(EMPTY_SET);
      expect(chooseMove(swapped, state.kept)).toBe(chooseMove(state, state.kept));
    };
    fc.assert(fc.property(againstComputer, fc.nat(), check), { seed: 1, numRuns: 200 });
  });

  it('plays the same turns however the cards still unseen after them are swapped', () => {
    const check = (state, shuffle) => {
      const move = memory.legalMoves(state)[0];
      const played = memory.play(state, move).value;
      const swapped = reshuffled(state, played.state.seen, createRandom(shuffle));
      expect(memory.play(swapped, move).value.message).toBe(played.message);
    };
    fc.assert(fc.property(againstComputer, fc.nat(), check), { seed: 2, numRuns: 200 });
  });

  it('shows and tells every card that it turns, and then hands back', () => {
    const check = (state) => {
      const played = memory.play(state, memory.legalMoves(state).at(-1)).value;
      const cards = memory.observe(played.glimpse ?? played.state).cards.flat();
      for (const part of played.parts ?? []) {
        const { place } = part.events[0];
        expect(memory.observe(part.state).cards.flat()[place]).not.toBeNull();
        expect(cards[place]).not.toBeNull();
        expect(played.message).toContain(formatCardIndex(state.deal, place));
      }
      expect(played.state.shown).toBe(EMPTY_SET);
      expect(played.state.turn === 0 || memory.isOver(played.state)).toBe(true);
    };
    fc.assert(fc.property(againstComputer, check), { seed: 3, numRuns: 200 });
  });

  it('at skill 3 takes every pair that a miss gives away', () => {
    const start = after(table({ versus: 'computer', skill: '3' }), 'a0 b0 a1 b1 a2 b2 a3 b3');
    const { state, parts } = reply(start, 'c0 c2');
    expect(parts).toHaveLength(5);
    expect(memory.observe(state)).toMatchObject({ winner: 'first', versus: { pairs: 2 } });
    expect(memory.opponent(state)).toBeUndefined();
  });
});
