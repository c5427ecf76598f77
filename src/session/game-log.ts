import type { Outcome, Step } from '../games/game.ts';

export interface LogEntry extends Step {
  readonly previous?: LogEntry;
  /** Present once the game is over. */
  readonly outcome?: Outcome;
  /** Giving up is an entry so that `undo` works, but does not count as a move. */
  readonly gaveUp?: boolean;
  /** True on a final entry once a search of the game has found no mistake. */
  readonly hasNoMistake?: boolean;
}

/** A game so far. Entries link back to the deal, so no move copies the earlier entries. */
export interface GameLog {
  readonly now: LogEntry;
  /** The entries that `redo` brings back, in the order of play. */
  readonly undone?: Undone;
}

interface Undone {
  readonly entry: LogEntry;
  readonly rest?: Undone;
}

export function push({ now }: GameLog, entry: Omit<LogEntry, 'previous'>): GameLog {
  return { now: { ...entry, previous: now } };
}

export function stepBack({ now, undone }: GameLog): GameLog | undefined {
  return now.previous && { now: now.previous, undone: { entry: now, rest: undone } };
}

export function stepForward({ now, undone }: GameLog): GameLog | undefined {
  return undone && { now: { ...undone.entry, previous: now }, undone: undone.rest };
}

/** The last entry that a move made, or else the deal. */
export function lastPlayed({ now }: GameLog): LogEntry {
  return (now.gaveUp && now.previous) || now;
}

export function firstEntry({ now }: GameLog): LogEntry {
  let entry = now;
  while (entry.previous) entry = entry.previous;
  return entry;
}

/** The entries after the deal, and the undone entries, each in the order of play. */
export function listEntries({ now, undone }: GameLog): { made: LogEntry[]; undone: LogEntry[] } {
  const lists = { made: [] as LogEntry[], undone: [] as LogEntry[] };
  for (let entry = now; entry.previous; entry = entry.previous) lists.made.push(entry);
  for (let at = undone; at; at = at.rest) lists.undone.push(at.entry);
  lists.made.reverse();
  return lists;
}
