import type { Outcome } from '../games/game.ts';

/** A position of a game, and how it was reached. */
export interface HistoryEntry {
  readonly state: unknown;
  /** The move that led here, as typed; empty at the deal. */
  readonly move: string;
  /** How many moves have been made. Giving up is not one. */
  readonly moves: number;
  /** Present once the game is over. */
  readonly verdict?: Outcome;
}

interface Stack {
  readonly top: HistoryEntry;
  readonly rest?: Stack;
}

/** A cursor among moments. The stacks share their tails, so no step copies the game so far. */
export interface History {
  readonly past?: Stack;
  readonly now: HistoryEntry;
  readonly undone?: Stack;
}

export function push({ past, now }: History, next: HistoryEntry): History {
  return { past: { top: now, rest: past }, now: next };
}

export function undo({ past, now, undone }: History): History | undefined {
  return past && { past: past.rest, now: past.top, undone: { top: now, rest: undone } };
}

export function redo({ past, now, undone }: History): History | undefined {
  return undone && { past: { top: now, rest: past }, now: undone.top, undone: undone.rest };
}

/** The moves that led to the present, and the undone ones, each in the order of play. */
export function listMoves({ past, now, undone }: History): { made: string[]; undone: string[] } {
  const moves = (stack: Stack | undefined): string[] => {
    const found: string[] = [];
    for (let at = stack; at; at = at.rest) found.push(at.top.move);
    return found;
  };
  return { made: moves({ top: now, rest: past }).reverse().slice(1), undone: moves(undone) };
}
