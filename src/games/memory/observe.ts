import type { CardIndex } from './card-set.ts';
import type { Card } from './deal.ts';
import type { Rules } from './options.ts';
import { strikesLeft, winner } from './rules.ts';
import { cardAt, formatCardIndex, gridOf, type Score, type State, sideOf } from './state.ts';

const SEATS = ['first', 'second'] as const;

type Seat = (typeof SEATS)[number];

/** The JSON state. In a game for two, `guesses`, `slips` and `pairs` are the first player's. */
export interface Observation extends Score, Limit, Partial<Contest> {
  readonly cards: (Face | null)[][];
  readonly open: string | null;
  readonly par: number;
  readonly level: number;
  readonly rules: Rules;
}

type Face = Card & { readonly matched: boolean };

interface Limit {
  readonly slipsLeft?: number;
  readonly guessesLeft?: number;
}

interface Contest {
  readonly versus: Score & { readonly name: string; readonly skill: number | null };
  readonly turn: Seat;
  readonly winner: Seat | 'draw' | null;
}

export function observe(state: State): Observation {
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

function faceOf(state: State, place: CardIndex): Face | null {
  const side = sideOf(state, place);
  return side === 'down' ? null : { ...cardAt(state.deal, place), matched: side === 'matched' };
}

function limitOf(state: State): Limit {
  if (state.deal.rules !== 'standard') return {};
  const left = strikesLeft(state);
  return state.deal.maxGuesses === undefined ? { slipsLeft: left } : { guessesLeft: left };
}

function contestOf(state: State): Partial<Contest> {
  const { versus, skill } = state.deal;
  if (versus === undefined) return {};
  const result = winner(state) ?? null;
  return {
    versus: { name: versus, skill: skill ?? null, ...state.scores[1] },
    turn: SEATS[state.turn],
    winner: typeof result === 'number' ? SEATS[result] : result,
  };
}
