import type { Verdict } from '../games/game.ts';

/** A position of a game, and how it was reached. */
export interface Moment {
  readonly state: unknown;
  /** The move that led here, as typed; empty at the deal. */
  readonly move: string;
  /** How many moves have been made. Giving up is not one. */
  readonly moves: number;
  /** Present once the game is over. */
  readonly verdict?: Verdict;
}

interface Stack {
  readonly top: Moment;
  readonly rest?: Stack;
}

/** A cursor among moments. The stacks share their tails, so no step copies the game so far. */
export interface History {
  readonly past?: Stack;
  readonly now: Moment;
  readonly undone?: Stack;
}

export function advance({ past, now }: History, next: Moment): History {
  return { past: { top: now, rest: past }, now: next };
}

export function back({ past, now, undone }: History): History | undefined {
  return past && { past: past.rest, now: past.top, undone: { top: now, rest: undone } };
}

export function forward({ past, now, undone }: History): History | undefined {
  return undone && { past: { top: now, rest: past }, now: undone.top, undone: undone.rest };
}

/** The moves that led to the present, and the undone ones, each in the order of play. */
export function movesIn({ past, now, undone }: History): { made: string[]; undone: string[] } {
  const moves = (stack: Stack | undefined): string[] => {
    const found: string[] = [];
    for (let at = stack; at; at = at.rest) found.push(at.top.move);
    return found;
  };
  return { made: moves({ top: now, rest: past }).reverse().slice(1), undone: moves(undone) };
}
