/** Where a card lies, counted from 0 in reading order. */
export type Place = number;

/** A set of places, one bit each: undo keeps every state, and a number costs next to nothing. */
export type Places = number;

export const NOWHERE: Places = 0;

export function has(places: Places, place: Place): boolean {
  return (places & (1 << place)) !== 0;
}

export function add(places: Places, ...more: Place[]): Places {
  return more.reduce((all, place) => all | (1 << place), places);
}

/** The first `count` places. */
export function everywhere(count: number): Places {
  return (1 << count) - 1;
}
