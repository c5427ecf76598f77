// How a play counts. Commands say what happened to a try, and `settle` says what that means and what
// must be written. Nothing else decides "first try", "replay" or "late".
import { addDays } from '../base/dates.ts';
import type { GameFacts, GameRecord } from './record.ts';

/** What makes a try assisted. `solution` means that it was shown just before starting over. */
export const HELPS = ['undo', 'hint', 'solve', 'solution', 'retry', 'coach', 'load'] as const;
export type Help = (typeof HELPS)[number];

/** One player's play of one deal, from its first move or help to its end. */
export interface Try {
  readonly player: string;
  /** The try's id in the records, and its start date. Both are set by its first move or help. */
  readonly id?: string;
  readonly began?: string;
  readonly help: readonly Help[];
  readonly replay: boolean;
  /** The count of moves and helps. Of two windows on one try, the one with more is ahead. */
  readonly actions: number;
  /** True if there has been no move or help since the try was last left or resumed. */
  readonly idle?: boolean;
  /**
   * The try's best result so far. A player may undo past an end, but the records count the first.
   */
  readonly ended?: 'won' | 'lost';
  /** True for a daily that ended too late to keep the streak. */
  readonly late?: boolean;
  /** True if the solution was shown after the end. That counts as help only for later play. */
  readonly sawSolution?: boolean;
}

export type Change =
  /** The deal is on screen. */
  | { readonly kind: 'shown' | 'moved' | 'solutionShown' | 'resumed' }
  | { readonly kind: 'helped'; readonly help: Help }
  | { readonly kind: 'ended'; readonly won: boolean }
  /** A try that is `left` can be resumed. One that is `discarded` cannot. */
  | { readonly kind: 'left' | 'discarded' };

/** What `settle` needs to know: the deal, the player's earlier tries at it, and the date. */
export interface History {
  /** What the deal's track adds to its record line. */
  readonly facts: GameFacts;
  /** Whether the player has a line of this deal in the records. */
  readonly hasPlayed: boolean;
  /** Whether the records show this try as left or as ended. */
  readonly recorded?: 'quit' | 'ended';
  /** The try in the player's autosave of this deal: the current try, or another. */
  readonly unfinished?: Try;
  readonly today: string;
  /** Makes the id for a try that begins now. */
  newId(): string;
}

/** What the ledger adds to a game's line in the records. */
export type Standing = Pick<
  GameRecord,
  'try' | 'assisted' | 'replay' | 'resumed' | 'late' | 'discarded'
>;

export type Entry =
  | { readonly kind: 'record'; readonly standing: Standing }
  /** Write or remove the deal's autosave. `startOver` discards another try's autosave. */
  | { readonly kind: 'autosave' | 'forget' | 'startOver' };

export interface Settled {
  readonly try: Try;
  readonly entries: readonly Entry[];
  /** True for the end that the records count. */
  readonly isFirstEnd?: boolean;
}

export function newTry(player: string, help: readonly Help[] = []): Try {
  return { player, help, replay: help.includes('load'), actions: 0 };
}

/** The try that follows this one, when the player starts its deal over. */
export function nextTry(last: Try): Try {
  const fresh = newTry(last.player);
  const justShown =
    last.sawSolution ||
    last.help.includes('solve') ||
    (last.help.includes('solution') && !last.ended);
  const replay = last.replay || isBegun(last);
  return { ...(justShown ? withHelp(fresh, ['solution']) : fresh), replay };
}

export function isBegun({ id }: Try): boolean {
  return id !== undefined;
}

/** The records' `assisted` field. An assisted try sets no best. */
export function isAssisted({ help, replay }: Try): boolean {
  return help.length > 0 || replay;
}

/** True for an autosave whose try has since been finished. */
export function isOutdated(saved: Try, recorded: History['recorded']): boolean {
  return recorded === 'ended' && !saved.ended;
}

export function settle(current: Try, change: Change, history: History): Settled {
  switch (change.kind) {
    case 'shown':
      return { try: isBegun(current) ? current : withReplay(current, history), entries: [] };
    case 'moved':
      return act(current, [], history);
    case 'helped':
      return act(current, [change.help], history);
    case 'solutionShown':
      return { try: { ...current, sawSolution: true }, entries: [] };
    case 'resumed':
      return resume(current, history);
    case 'ended':
      return end(current, change.won, history);
    case 'left':
    case 'discarded':
      return leave(current, change.kind === 'discarded', history);
  }
}

function withReplay(current: Try, { hasPlayed, unfinished }: History): Try {
  return { ...current, replay: current.replay || hasPlayed || unfinished !== undefined };
}

function withHelp(current: Try, more: readonly Help[]): Try {
  return more.length === 0
    ? current
    : { ...current, help: [...new Set([...current.help, ...more])] };
}

/** The autosaved copy of this try, which another window may have written. */
function savedTry(current: Try, { unfinished }: History): Try | undefined {
  return unfinished?.id === current.id ? unfinished : undefined;
}

function act(current: Try, help: readonly Help[], history: History): Settled {
  const begun = isBegun(current)
    ? current
    : { ...withReplay(current, history), id: history.newId(), began: history.today };
  const saved = savedTry(begun, history);
  const shown = current.sawSolution ? (['solve'] as const) : [];
  const helped = withHelp(begun, [...(saved?.help ?? []), ...shown, ...help]);
  return {
    try: { ...helped, actions: Math.max(current.actions, saved?.actions ?? 0) + 1, idle: false },
    entries: autosave(begun, history),
  };
}

/**
 * Resuming a discarded game writes its autosave again. If the game is rated, a new line cancels the
 * rating lost by discarding it.
 */
function resume(current: Try, history: History): Settled {
  const idle = { ...current, idle: true };
  if (savedTry(current, history)) return { try: idle, entries: [] };
  const line = isRated(history) && history.recorded === 'quit' ? [lineFor(current, history)] : [];
  return { try: idle, entries: [...line, ...autosave(current, history)] };
}

function end(current: Try, won: boolean, history: History): Settled {
  const { facts, recorded } = history;
  const isFirstEnd = !current.ended && recorded !== 'ended';
  // A later win still earns its stars or streak, so it gets a line, but is not a second game.
  const isReward = won && current.ended !== 'won' && (facts.day ?? facts.puzzle) !== undefined;
  const ended: Try = {
    ...current,
    ended: won ? 'won' : (current.ended ?? 'lost'),
    replay: current.replay || (isReward && !isFirstEnd),
    late: isLate(current, history),
  };
  const line = isFirstEnd || isReward ? [lineFor(ended, history)] : [];
  return { try: ended, entries: [...line, ...forget(current, history)], isFirstEnd };
}

function leave(current: Try, isDiscarded: boolean, history: History): Settled {
  if (!isBegun(current)) return { try: current, entries: [] };
  const { recorded } = history;
  // If another window has played further, a line from this one would replace its newer line.
  const isBehind = (savedTry(current, history)?.actions ?? 0) > current.actions;
  const hasNews = recorded === undefined || (recorded === 'quit' && !current.idle && !isBehind);
  // Discarding a rated puzzle lowers the rating and leaving does not, so the line says which.
  const discarded = isDiscarded && isRated(history) && recorded !== 'ended';
  const line =
    (hasNews || discarded) && !current.ended ? [lineFor(current, history, discarded)] : [];
  const isGone = isDiscarded || isOutdated(current, recorded);
  return {
    try: { ...current, idle: true },
    entries: [...line, ...(isGone ? forget(current, history) : [])],
  };
}

/**
 * Discard any other try's autosave before writing this one. Write none if another window has ended
 * this try.
 */
function autosave(current: Try, history: History): Entry[] {
  if (isOutdated(current, history.recorded)) return [];
  const holdsOtherTry = history.unfinished && !savedTry(current, history);
  return holdsOtherTry ? [{ kind: 'startOver' }, { kind: 'autosave' }] : [{ kind: 'autosave' }];
}

function forget(current: Try, history: History): Entry[] {
  return savedTry(current, history) ? [{ kind: 'forget' }] : [];
}

/** A daily keeps the streak if the try began by its date, and ended by the end of the next day. */
function isLate({ began = '' }: Try, { facts: { day }, today }: History): boolean {
  return day !== undefined && (began > day || today > addDays(day, 1));
}

function isRated({ facts }: History): boolean {
  return facts.rated !== undefined;
}

function lineFor(current: Try, history: History, discarded?: boolean): Entry {
  const standing = {
    try: current.id,
    assisted: isAssisted(current),
    replay: current.replay,
    resumed: history.recorded === 'quit',
    late: isLate(current, history),
    discarded,
  };
  return { kind: 'record', standing };
}
