/** Where a card lies, counted from 0 in reading order. */
export type CardIndex = number;

/** A set of places, one bit each: undo keeps every state, and a number costs next to nothing. */
export type CardSet = number;

export const EMPTY_SET: CardSet = 0;

export function has(places: CardSet, place: CardIndex): boolean {
  return (places & (1 << place)) !== 0;
}

export function add(places: CardSet, ...more: CardIndex[]): CardSet {
  return more.reduce((all, place) => all | (1 << place), places);
}

/** The first `count` places. */
export function fullSet(count: number): CardSet {
  return (1 << count) - 1;
}
