import type { CardIndex } from './card-set.ts';
import type { Card } from './deal.ts';
import { strikesLeft, winner } from './rules.ts';
import { cardAt, formatCardIndex, gridOf, type State, sideOf } from './state.ts';

const SEATS = ['first', 'second'] as const;

/** The JSON state. In a game for two, `guesses`, `slips` and `pairs` are the first player's. */
export function observe(state: State): Record<string, unknown> {
  const { deal, open, scores } = state;
  return {
    cards: gridOf(deal).map((places) => places.map((place) => faceOf(state, place))),
    open: open === undefined ? null : formatCardIndex(deal, open),
    guesses: scores[0].guesses,
    slips: scores[0].slips,
    par: deal.par,
    pairs: scores[0].pairs,
    level: deal.level,
    rules: deal.rules,
    ...limitOf(state),
    ...contestOf(state),
  };
}

function faceOf(state: State, place: CardIndex): (Card & { matched: boolean }) | null {
  const side = sideOf(state, place);
  return side === 'down' ? null : { ...cardAt(state.deal, place), matched: side === 'matched' };
}

function limitOf(state: State): Record<string, number> {
  if (state.deal.rules === 'classic') return {};
  const left = strikesLeft(state);
  return state.deal.maxGuesses === undefined ? { slipsLeft: left } : { guessesLeft: left };
}

function contestOf(state: State): Record<string, unknown> {
  const { versus, skill } = state.deal;
  if (versus === undefined) return {};
  const result = winner(state) ?? null;
  return {
    versus: { name: versus, skill: skill ?? null, ...state.scores[1] },
    turn: SEATS[state.turn],
    winner: typeof result === 'number' ? SEATS[result] : result,
  };
}
