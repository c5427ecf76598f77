import { normalizeName } from '../base/format.ts';
import { err, ok, type Result } from '../base/result.ts';
import type { Task } from '../base/task.ts';
import type { Game, MoveResult, ShownStray } from '../games/game.ts';
import type { RawOptions } from '../games/options.ts';
import type { Marks } from '../games/reviewer.ts';
import { isBegun, type Try } from '../ledger/settle.ts';
import type { Autosave } from '../store/data/format.ts';
import { type GameLog, type LogEntry, push } from './game-log.ts';
import type { Reason } from './reasons.ts';
import type { Walkthrough } from './walkthrough.ts';

/** All that is needed to deal a game again, exactly. */
export interface Deal {
  readonly game: Game;
  readonly seed: string;
  readonly settings: RawOptions;
}

/** A deal, and the id of its track. */
export interface TrackedDeal<TrackState = unknown> extends Deal {
  readonly track: string;
  readonly trackState: TrackState;
}

/** The time of a command: milliseconds, the local date and time as the records write it, and the date. */
export interface Timestamp {
  readonly now: number;
  readonly stamp: string;
  readonly today: string;
}

/** One deal being played. */
export interface Round<TrackState = unknown> extends TrackedDeal<TrackState> {
  /** The settings, as the game parsed them. */
  readonly options: unknown;
  readonly log: GameLog;
  /** How the round counts. Only the ledger changes the try. */
  readonly try: Try;
  readonly startedAt: number;
  readonly endedAt?: number;
  /** True under `--no-assist`. */
  readonly noAssist?: boolean;
  /** Present while the coach is on. */
  readonly coach?: {
    /** The move that the coach went back to. */
    readonly mistakeAt?: number;
    /** The stray of the last reason at each move, the latest last. */
    readonly strays?: readonly ShownStray[];
    /** One of the squares that the last reason, if it was a count, found too few. */
    readonly tooFew?: Pick<ShownStray, 'square' | 'at'>;
  };
  readonly review?: Analysed;
  readonly solution?: Analysed;
}

/** What can be said of an autosave without making its moves again. */
export interface Unfinished extends TrackedDeal {
  readonly autosave: Autosave;
  readonly moves: number;
}

/** A round whose clock is stopped at `seconds`. */
export interface PausedRound {
  readonly round: Round;
  readonly seconds: number;
}

/** A walkthrough, kept so that stepping repeats no search. Valid while the log is at `end`. */
interface Analysed {
  readonly end: LogEntry;
  readonly walkthrough: Walkthrough;
}

/** Equal for two rounds of the same deal. */
export function dealKey({ game, seed, settings }: Deal): string {
  return JSON.stringify([game.info.id, seed, Object.entries(settings).sort()]);
}

/** The shared seed of a puzzle given by a code, so that `rank` can compare players' results. */
export function commonSeed({ rules }: Game, settings: RawOptions): string | undefined {
  const options = rules.parseOptions(settings);
  return options.ok && rules.code?.(options.value) ? rules.fixedDealId?.(options.value) : undefined;
}

export function currentState(round: Round): unknown {
  return round.log.now.state;
}

export function isOver(round: Round): boolean {
  return round.log.now.outcome !== undefined;
}

/** The strays that stay marked while the game goes on. Undefined if there is none. */
export function marksInPlay(round: Round): Marks | undefined {
  const { coach, game, log } = round;
  if (!coach?.strays || isOver(round)) return undefined;
  const strays = coach.strays.flatMap((one) => game.reviewer?.followStray?.(one, log.now) ?? []);
  return strays.length > 0 ? { strays } : undefined;
}

/** Under `--no-assist` the seed is withheld until the game ends, since a seed reveals the deal. */
export function visibleSeed(round: Round): string | undefined {
  return round.noAssist && !isOver(round) ? undefined : round.seed;
}

export function isParWithheld(round: Round): boolean {
  return visibleSeed(round) === undefined && round.game.info.searchesForPar === true;
}

export function isUnfinished(round: Round | undefined): boolean {
  return round !== undefined && isBegun(round.try) && !isOver(round);
}

/** True until the first move, and again once every move is undone. */
export function isAtStart(round: Round): boolean {
  return round.log.now.moves === 0 && !isOver(round);
}

/** Updates the current log entry without adding a move. */
export function withEntry(round: Round, more: Partial<LogEntry>): Round {
  return { ...round, log: { ...round.log, now: { ...round.log.now, ...more } } };
}

export function* applyMove(
  round: Round,
  move: unknown,
): Task<Result<{ round: Round; result: MoveResult }, Reason>> {
  const { game, log } = round;
  if (isOver(round)) return err({ kind: 'roundIsOver' });
  const played = game.rules.play(log.now.state, move);
  if (!played.ok) return err({ kind: 'byGame', game, reason: played.reason });
  const result = played.value;
  const { state, events } = result;
  if (result.viewOnly) return ok({ round: withEntry(round, { state }), result });

  const step = { state, move, events, moves: log.now.moves + 1, previous: log.now };
  const outcome = game.rules.isOver(state) ? yield* game.analysis.outcome(step) : undefined;
  return ok({ round: { ...round, log: { now: { outcome, ...step } } }, result });
}

export function giveUp(round: Round): Round {
  const { state, moves } = round.log.now;
  const log = push(round.log, { state, moves, events: [], outcome: { won: false }, gaveUp: true });
  return { ...round, log };
}

/** An error if both players have the same name, as the records could not tell them apart. */
export function duplicateNameError(round: Round | undefined, name: string): Reason | undefined {
  const opponent = round?.game.rules.opponent?.(currentState(round));
  const same = opponent && normalizeName(opponent.name) === normalizeName(name);
  return same ? { kind: 'duplicateName', name } : undefined;
}

export function elapsedSeconds(round: Round, now: number): number {
  const until = isOver(round) ? (round.endedAt ?? now) : now;
  return Math.max(0, Math.floor((until - round.startedAt) / 1000));
}

export function isForChild(round: Round | undefined): boolean {
  return round?.game.rules.isForChild?.(round.options) === true;
}
