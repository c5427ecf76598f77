import type { Opponent } from '../game.ts';
import { add, type CardIndex, EMPTY_SET, fullSet, has } from './card-set.ts';
import { humanOpponent } from './options.ts';
import { type Flip, type PlayerIndex, partnerOf, type Score, type State } from './state.ts';

export const SLIPS_ALLOWED = 3;

/** Turns up a card that is neither open nor matched. A miss stays `shown` until `hideMisses`. */
export function flip(state: State, place: CardIndex): { state: State; event: Flip } {
  const { open = place, seen, turn } = state;
  const partner = partnerOf(state.deal, open);
  const sawPartner = has(seen, partner);
  const wrong = sawPartner || has(seen, place) ? 'slip' : 'miss';
  const outcome = place === open ? 'opened' : place === partner ? 'match' : wrong;
  const event = { place, open, seat: turn, outcome, sawPartner } as const;
  return { state: applyFlip(state, event), event };
}

function applyFlip(state: State, { place, open, outcome }: Flip): State {
  const { turn } = state;
  const turned = { ...state, seen: add(state.seen, place), flips: state.flips + 1 };
  if (outcome === 'opened') return { ...turned, open: place };

  const guessed = { ...turned, scores: scored(state, outcome) };
  if (outcome === 'match') {
    return { ...guessed, matched: add(state.matched, open, place), open: undefined, strikes: 0 };
  }
  if (state.deal.rules === 'classic') {
    const next = state.deal.versus === undefined ? turn : otherSeat(turn);
    return { ...guessed, shown: add(EMPTY_SET, open, place), open: undefined, turn: next };
  }
  const { rules, maxGuesses } = state.deal;
  const counts = rules === 'standard' && (outcome === 'slip' || maxGuesses !== undefined);
  return { ...guessed, shown: add(EMPTY_SET, place), strikes: state.strikes + Number(counts) };
}

export function hideMisses(state: State): State {
  return state.shown === EMPTY_SET ? state : { ...state, shown: EMPTY_SET };
}

/** The cards that may be turned up now. */
export function legalCards(state: State): CardIndex[] {
  if (isOver(state)) return [];
  const places = [...state.deal.cards.keys()];
  return places.filter((place) => place !== state.open && !has(state.matched, place));
}

/** The strikes that the open card can still take. Only the standard rules add one. */
export function strikesLeft({ deal, strikes }: State): number {
  return (deal.maxGuesses ?? SLIPS_ALLOWED) - strikes;
}

export function isCleared({ deal, matched }: State): boolean {
  return matched === fullSet(deal.cards.length);
}

export function isOver(state: State): boolean {
  return isCleared(state) || strikesLeft(state) === 0;
}

export function isLostBySlips(state: State): boolean {
  return strikesLeft(state) === 0 && state.deal.maxGuesses === undefined;
}

/** Who has won a game for two; undefined while it goes on. */
export function winner(state: State): PlayerIndex | 'draw' | undefined {
  if (!isCleared(state)) return undefined;
  const [first, second] = state.scores;
  if (first.pairs === second.pairs) return 'draw';
  return first.pairs > second.pairs ? 0 : 1;
}

export function isComputer(state: State, seat: PlayerIndex): boolean {
  return seat === 1 && state.deal.skill !== undefined;
}

/** Whether the first player has won. */
export function isWon(state: State): boolean {
  return state.deal.versus === undefined ? isCleared(state) : winner(state) === 0;
}

export function isDrawn(state: State): boolean {
  return state.deal.versus !== undefined && winner(state) === 'draw';
}

/** Guesses; but pairs in a game for two, where fewer guesses would only mean fewer turns won. */
export function measure({ deal, scores }: State): number {
  return deal.versus === undefined ? scores[0].guesses : scores[0].pairs;
}

export function opponent(state: State): Opponent | undefined {
  const name = humanOpponent(state.deal);
  if (name === undefined) return undefined;
  return { name, measure: state.scores[1].pairs, won: winner(state) === 1 };
}

function scored({ scores, turn }: State, outcome: Flip['outcome']): readonly [Score, Score] {
  const { pairs, guesses, slips } = scores[turn];
  const score = {
    pairs: pairs + Number(outcome === 'match'),
    guesses: guesses + 1,
    slips: slips + Number(outcome === 'slip'),
  };
  return turn === 0 ? [score, scores[1]] : [scores[0], score];
}

function otherSeat(seat: PlayerIndex): PlayerIndex {
  return seat === 0 ? 1 : 0;
}
