// How a play counts. Commands say what happened to a try, and `settle` says what that means and what
// must be written. Nothing else decides "first try", "replay" or "late".
import { addDays } from '../base/dates.ts';
import type { GameRecord } from './record.ts';

/** What makes a try assisted. `solution` is having been shown it just before starting over. */
export const HELPS = ['undo', 'hint', 'solve', 'solution', 'retry', 'coach', 'load'] as const;
export type Help = (typeof HELPS)[number];

/** One player's play of one deal, from its first move or help to its end. */
export interface Try {
  readonly player: string;
  /** Its name in the records, and the date of its first move or help. It has neither before then. */
  readonly id?: string;
  readonly began?: string;
  readonly help: readonly Help[];
  readonly replay: boolean;
  /** How many moves and helps it has had. Of two windows on one try, the one with more is ahead. */
  readonly actions: number;
  /** True if it has had none since it was last left or resumed. */
  readonly idle?: boolean;
  /** Its best end so far. A player may undo past an end, but the records count the first. */
  readonly ended?: 'won' | 'lost';
  /** True for a daily that ended too late to keep the streak. */
  readonly late?: boolean;
  /** True if the solution was shown after the end. That is help only for what comes next. */
  readonly sawSolution?: boolean;
}

export type Change =
  /** The deal is on screen. */
  | { readonly kind: 'shown' | 'moved' | 'solutionShown' | 'resumed' }
  | { readonly kind: 'helped'; readonly help: Help }
  | { readonly kind: 'ended'; readonly won: boolean }
  /** A try that is `left` can be resumed. One that is `discarded` cannot. */
  | { readonly kind: 'left' | 'discarded' };

/** All that `settle` is told of the deal, the player's past at it, and the time. */
export interface History {
  readonly day?: string;
  readonly puzzle?: number;
  readonly isRated?: boolean;
  /** Whether the player has a line of this deal in the records. */
  readonly hasPlayed: boolean;
  /** What the records have of this try. */
  readonly recorded?: 'quit' | 'ended';
  /** The try in the player's autosave of this deal, which may be this one. */
  readonly unfinished?: Try;
  readonly today: string;
  /** For a try that begins now. */
  newId(): string;
}

/** What the ledger adds to a game's line in the records. */
export type Standing = Pick<
  GameRecord,
  'try' | 'assisted' | 'replay' | 'resumed' | 'late' | 'discarded'
>;

export type Entry =
  | { readonly kind: 'record'; readonly standing: Standing }
  /** These write and remove the deal's autosave. `startOver` first discards the other try in it. */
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

/** The try that follows this one, when the player starts its deal over or goes back into it. */
export function nextTry(last: Try, help: readonly Help[] = []): Try {
  const fresh = newTry(last.player, help);
  const justShown =
    last.sawSolution ||
    last.help.includes('solve') ||
    (last.help.includes('solution') && !last.ended);
  const replay = fresh.replay || last.replay || isBegun(last);
  return { ...(justShown ? withHelp(fresh, ['solution']) : fresh), replay };
}

export function isBegun({ id }: Try): boolean {
  return id !== undefined;
}

/** The records' `assisted` field: such a try sets no best. */
export function isAssisted({ help, replay }: Try): boolean {
  return help.length > 0 || replay;
}

/** True for an autosave whose try has since been finished. */
export function isOutdated(saved: Try, recorded: History['recorded']): boolean {
  return recorded === 'ended' && !saved.ended;
}

export function settle(own: Try, change: Change, history: History): Settled {
  switch (change.kind) {
    case 'shown':
      return { try: isBegun(own) ? own : withReplay(own, history), entries: [] };
    case 'moved':
      return act(own, [], history);
    case 'helped':
      return act(own, [change.help], history);
    case 'solutionShown':
      return { try: { ...own, sawSolution: true }, entries: [] };
    case 'resumed':
      return resume(own, history);
    case 'ended':
      return end(own, change.won, history);
    case 'left':
    case 'discarded':
      return leave(own, change.kind === 'discarded', history);
  }
}

function withReplay(own: Try, { hasPlayed, unfinished }: History): Try {
  return { ...own, replay: own.replay || hasPlayed || unfinished !== undefined };
}

function withHelp(own: Try, more: readonly Help[]): Try {
  const help = [...new Set([...own.help, ...more])];
  return { ...own, help, replay: own.replay || help.includes('load') };
}

/** The try as its autosave has it, which another window may have written. */
function savedTry(own: Try, { unfinished }: History): Try | undefined {
  return unfinished?.id === own.id ? unfinished : undefined;
}

function act(own: Try, help: readonly Help[], history: History): Settled {
  const begun = isBegun(own)
    ? own
    : { ...withReplay(own, history), id: history.newId(), began: history.today };
  const saved = savedTry(begun, history);
  const shown = own.sawSolution ? (['solve'] as const) : [];
  const helped = withHelp(begun, [...(saved?.help ?? []), ...shown, ...help]);
  return {
    try: { ...helped, actions: Math.max(own.actions, saved?.actions ?? 0) + 1, idle: false },
    entries: autosave(begun, history),
  };
}

/** A game that has just been discarded has no autosave. If it is rated, a new line undoes its cost. */
function resume(own: Try, history: History): Settled {
  const idle = { ...own, idle: true };
  if (savedTry(own, history)) return { try: idle, entries: [] };
  const line = history.isRated && history.recorded === 'quit' ? [lineFor(own, history)] : [];
  return { try: idle, entries: [...line, ...autosave(own, history)] };
}

function end(own: Try, won: boolean, history: History): Settled {
  const { day, puzzle, recorded } = history;
  const isFirstEnd = !own.ended && recorded !== 'ended';
  // Rewards only grow, so a win after the first end is written too. It counts as no second game.
  const isReward = won && own.ended !== 'won' && (day ?? puzzle) !== undefined;
  const ended: Try = {
    ...own,
    ended: won ? 'won' : (own.ended ?? 'lost'),
    replay: own.replay || (isReward && !isFirstEnd),
    late: isLate(own, history),
  };
  const line = isFirstEnd || isReward ? [lineFor(ended, history)] : [];
  return { try: ended, entries: [...line, ...forget(own, history)], isFirstEnd };
}

function leave(own: Try, isDiscarded: boolean, history: History): Settled {
  if (!isBegun(own)) return { try: own, entries: [] };
  const { recorded } = history;
  const isBehind = (savedTry(own, history)?.actions ?? 0) > own.actions;
  const hasNews = recorded === undefined || (recorded === 'quit' && !own.idle && !isBehind);
  // Throwing a rated puzzle away lowers the rating, so the records must tell it from leaving.
  const discarded = isDiscarded && history.isRated && recorded !== 'ended';
  const line = (hasNews || discarded) && !own.ended ? [lineFor(own, history, discarded)] : [];
  const isGone = isDiscarded || isOutdated(own, recorded);
  return {
    try: { ...own, idle: true },
    entries: [...line, ...(isGone ? forget(own, history) : [])],
  };
}

/** A deal has one autosave, so another try's goes first. A try that has ended elsewhere needs none. */
function autosave(own: Try, history: History): Entry[] {
  if (isOutdated(own, history.recorded)) return [];
  const isOthers = history.unfinished && !savedTry(own, history);
  return isOthers ? [{ kind: 'startOver' }, { kind: 'autosave' }] : [{ kind: 'autosave' }];
}

function forget(own: Try, history: History): Entry[] {
  return savedTry(own, history) ? [{ kind: 'forget' }] : [];
}

/** A daily keeps the streak if the try began on its date, and ended by the end of the next day. */
function isLate({ began }: Try, { day, today }: History): boolean {
  return day !== undefined && (began !== day || today > addDays(day, 1));
}

function lineFor(own: Try, history: History, discarded?: boolean): Entry {
  const standing = {
    try: own.id,
    assisted: isAssisted(own),
    replay: own.replay,
    resumed: history.recorded === 'quit',
    late: isLate(own, history),
    discarded,
  };
  return { kind: 'record', standing };
}
