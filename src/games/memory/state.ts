import { formatSquare, type Square } from '../../base/square.ts';
import { type CardIndex, type CardSet, EMPTY_SET, has } from './card-set.ts';
import { type Card, cardName, dealCards, isPair, levelOf } from './deal.ts';
import type { Options } from './options.ts';
import { par } from './par.ts';

/** What stays the same through a game. All of its states share one. */
export interface Deal extends Options {
  readonly seed: string;
  readonly rows: number;
  readonly columns: number;
  readonly cards: readonly Card[];
  readonly pairs: number;
  readonly par: number;
}

/** 0 is the player; 1 is the friend or the computer, in a game for two. */
export type PlayerIndex = 0 | 1;

export interface Score {
  readonly pairs: number;
  readonly guesses: number;
  readonly slips: number;
}

/** One card turned up. */
export interface Flip {
  readonly place: CardIndex;
  /** The open card that this flip was a guess for, or the flipped card if none was open. */
  readonly open: CardIndex;
  readonly seat: PlayerIndex;
  readonly outcome: 'opened' | 'match' | 'miss' | 'slip';
  /** Whether the partner of the open card had been seen. */
  readonly sawPartner: boolean;
}

export interface State {
  readonly deal: Deal;
  readonly matched: CardSet;
  readonly open: CardIndex | undefined;
  /** Wrong guesses that have yet to turn back. */
  readonly shown: CardSet;
  /** Every card that has ever been face up. */
  readonly seen: CardSet;
  /** The seen cards that the computer remembers. */
  readonly kept: CardSet;
  /** What has counted against the open card: slips, or with `maxGuesses` every wrong guess. */
  readonly strikes: number;
  readonly turn: PlayerIndex;
  readonly scores: readonly [Score, Score];
  /** How many cards have been turned up, the computer's included. */
  readonly flips: number;
}

/** How a card lies. It is face up unless it is `down`. */
export type CardStatus = 'down' | 'open' | 'shown' | 'matched';

export function initialState(seed: string, options: Options): State {
  const { rows, columns } = levelOf(options.level);
  const cards = dealCards(seed, options.level);
  const pairs = cards.length / 2;
  const nothing = { pairs: 0, guesses: 0, slips: 0 };
  return {
    deal: { ...options, seed, rows, columns, cards, pairs, par: par(pairs, options.rules) },
    matched: EMPTY_SET,
    open: undefined,
    shown: EMPTY_SET,
    seen: EMPTY_SET,
    kept: EMPTY_SET,
    strikes: 0,
    turn: 0,
    scores: [nothing, nothing],
    flips: 0,
  };
}

export function sideOf(state: State, place: CardIndex): CardStatus {
  if (has(state.matched, place)) return 'matched';
  if (place === state.open) return 'open';
  return has(state.shown, place) ? 'shown' : 'down';
}

export function cardAt(deal: Deal, place: CardIndex): Card {
  return deal.cards[place] as Card;
}

/** The card at a place in words, as `red house`. */
export function cardNameAt(deal: Deal, place: CardIndex): string {
  return cardName(cardAt(deal, place));
}

export function partnerOf(deal: Deal, place: CardIndex): CardIndex {
  return deal.cards.findIndex(
    (card, other) => other !== place && isPair(card, cardAt(deal, place)),
  );
}

/** Every place, in rows as they lie on the table. */
export function gridOf({ rows, columns }: Deal): CardIndex[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => row * columns + column),
  );
}

export function placeOf({ columns }: Deal, { row, column }: Square): CardIndex {
  return row * columns + column;
}

export function squareOf({ columns }: Deal, place: CardIndex): Square {
  return { row: Math.floor(place / columns), column: place % columns };
}

/** A place as a player types it, as `b2`. */
export function formatCardIndex(deal: Deal, place: CardIndex): string {
  return formatSquare(squareOf(deal, place));
}
