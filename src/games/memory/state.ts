import { makeSquare, type Square } from '../square.ts';
import { alike, type Card, cardName, dealCards, levelOf } from './cards.ts';
import type { Setup } from './options.ts';
import { par } from './par.ts';
import { has, NOWHERE, type Place, type Places } from './places.ts';

/** What stays the same through a game. All of its states share one. */
export interface Deal extends Setup {
  readonly seed: string;
  readonly rows: number;
  readonly columns: number;
  readonly cards: readonly Card[];
  readonly pairs: number;
  readonly par: number;
}

/** 0 is the player; 1 is the friend or the computer, in a game for two. */
export type Seat = 0 | 1;

export interface Score {
  readonly pairs: number;
  readonly guesses: number;
  readonly slips: number;
}

/** One card turned up. Each links to the one before, so states share their history. */
export interface Flip {
  /** Counted from 1, the computer's flips included. */
  readonly number: number;
  readonly place: Place;
  /** The card that it was a guess for; for an opening, the card itself. */
  readonly open: Place;
  readonly seat: Seat;
  readonly outcome: 'opened' | 'match' | 'miss' | 'slip';
  readonly before: Flip | undefined;
}

export interface State {
  readonly deal: Deal;
  readonly matched: Places;
  readonly open: Place | undefined;
  /** Wrong guesses that have yet to turn back. Only a glimpse or a beat has any. */
  readonly shown: Places;
  /** Every card that has ever been face up. */
  readonly seen: Places;
  /** Those of them that the computer remembers. */
  readonly kept: Places;
  /** What has counted against the open card: slips, or with `maxGuesses` every wrong guess. */
  readonly strikes: number;
  readonly turn: Seat;
  readonly scores: readonly [Score, Score];
  readonly last: Flip | undefined;
}

/** How a card lies. It is face up unless it is `down`. */
export type Side = 'down' | 'open' | 'shown' | 'matched';

export function start(seed: string, setup: Setup): State {
  const { rows, columns } = levelOf(setup.level);
  const cards = dealCards(seed, setup.level);
  const pairs = cards.length / 2;
  const nothing = { pairs: 0, guesses: 0, slips: 0 };
  return {
    deal: { ...setup, seed, rows, columns, cards, pairs, par: par(pairs, setup.rules) },
    matched: NOWHERE,
    open: undefined,
    shown: NOWHERE,
    seen: NOWHERE,
    kept: NOWHERE,
    strikes: 0,
    turn: 0,
    scores: [nothing, nothing],
    last: undefined,
  };
}

export function sideOf(state: State, place: Place): Side {
  if (has(state.matched, place)) return 'matched';
  if (place === state.open) return 'open';
  return has(state.shown, place) ? 'shown' : 'down';
}

export function cardAt(deal: Deal, place: Place): Card {
  return deal.cards[place] as Card;
}

/** The card at a place in words, as `red house`. */
export function faceAt(deal: Deal, place: Place): string {
  return cardName(cardAt(deal, place));
}

export function partnerOf(deal: Deal, place: Place): Place {
  return deal.cards.findIndex((card, other) => other !== place && alike(card, cardAt(deal, place)));
}

/** Every place, in rows as they lie on the table. */
export function gridOf({ rows, columns }: Deal): Place[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => row * columns + column),
  );
}

export function placeOf({ columns }: Deal, { row, column }: Square): Place {
  return row * columns + column;
}

export function squareOf({ columns }: Deal, place: Place): Square {
  return { row: Math.floor(place / columns), column: place % columns };
}

/** A place as a player types it, as `b2`. */
export function nameOf(deal: Deal, place: Place): string {
  return makeSquare(squareOf(deal, place));
}
