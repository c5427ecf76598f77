import fc from 'fast-check';
import { parseSquare } from '../../../src/base/square.ts';
import { has } from '../../../src/games/memory/card-set.ts';
import { memory as game } from '../../../src/games/memory/game.ts';
import { drive } from '../game.ts';
import { unwrap } from '../in-memory.ts';

export const memory = drive(game);

/** Twelve cards: pairs at a0+b0, a1+b1, a2+b2, a3+b3, c0+c1 and c2+c3. */
const LAYOUT = 'red yellow green blue red yellow green blue purple purple cyan cyan';

export const ALL_PAIRS = 'a0 b0 a1 b1 a2 b2 a3 b3 c0 c1 c2 c3';

export const MODES = [
  {},
  { 'max-guesses': '4' },
  { rules: 'classic' },
  { versus: 'Bob' },
  { versus: 'computer', skill: '1' },
  { versus: 'computer', skill: '2' },
  { versus: 'computer', skill: '3' },
];

export function dealt(seed, settings = {}) {
  return memory.deal(seed, settings);
}

/** Level 2, with the cards of `LAYOUT` in place of a seed's. */
export function table(settings = {}) {
  const state = dealt('table', { ...settings, level: '2' });
  const cards = LAYOUT.split(' ').map((colour) => ({ colour, shape: 'square' }));
  return { ...state, deal: { ...state.deal, cards } };
}

export function attempt(state, square) {
  return memory.play(state, parseSquare([square]).value.move);
}

/** The reply to the last of these picks. */
export function reply(state, squares) {
  let played = { state };
  for (const square of squares.split(' ')) played = unwrap(attempt(played.state, square));
  return played;
}

export function after(state, squares) {
  return reply(state, squares).state;
}

/** A position in a game that is still on, at any level and in any mode. */
export const positions = fc
  .tuple(
    fc.nat(),
    fc.integer({ min: 1, max: 4 }),
    fc.constantFrom(...MODES),
    fc.array(fc.nat(47), { maxLength: 40, size: 'max' }),
  )
  .map(([seed, level, mode, picks]) => {
    let state = dealt(seed, { ...mode, level: String(level) });
    for (const pick of picks) {
      const legal = memory.legalMoves(state);
      // Half of the picks are good ones, or a game would seldom get far.
      const move = pick < 24 ? legal[pick % legal.length] : memory.hint(state).move;
      const next = memory.play(state, move).value.state;
      if (memory.isOver(next)) break;
      state = next;
    }
    return state;
  });

/** The same position, with the cards outside `fixed` shuffled among themselves. */
export function reshuffled(state, fixed, random) {
  const { cards } = state.deal;
  const loose = random.shuffle(cards.filter((_, place) => !has(fixed, place)));
  const moved = cards.map((card, place) => (has(fixed, place) ? card : loose.pop()));
  return { ...state, deal: { ...state.deal, cards: moved } };
}
