import { dateOf } from '../base/dates.ts';
import { normalizeName } from '../base/format.ts';
import { err, ok, type Result } from '../base/result.ts';
import type { Task } from '../base/task.ts';
import type { Game, MoveResult } from '../games/game.ts';
import type { RawOptions } from '../games/options.ts';
import type { KeptAs } from '../store/data/format.ts';
import type { GameRecord, RecordedDeal } from '../store/records/record.ts';
import type { Reason } from './events.ts';
import { type GameLog, type LogEntry, push } from './game-log.ts';
import { starsOf } from './stars.ts';
import type { Walkthrough } from './walkthrough.ts';

/** What it takes to deal a game again, exactly. */
export interface DealSpec {
  readonly game: Game;
  readonly seed: string;
  readonly settings: RawOptions;
  /** Its number in the game's course, if it is played as that puzzle. */
  readonly puzzle?: number;
  /** Its date, if it is played as that day's daily. */
  readonly day?: string;
}

/** The time of a command: milliseconds, and the local date and time as the records write it. */
export interface Timestamp {
  readonly now: number;
  readonly stamp: string;
}

/** The commands that make a round assisted. */
export type Help = 'undo' | 'hint' | 'solve' | 'retry' | 'again' | 'load';

/** One deal being played. It makes one line in the records at most. */
export interface Round extends DealSpec {
  /** The settings, as the game parsed them. */
  readonly options: unknown;
  readonly log: GameLog;
  readonly startedAt: number;
  readonly endedAt?: number;
  readonly help: readonly Help[];
  /** True under `--no-assist`. */
  readonly noAssist?: boolean;
  /** True if the deal was already in the player's records. It is looked up when the round ends. */
  readonly isReplay?: boolean;
  /** Whether leaving now would be a `quit`. */
  readonly moved: boolean;
  readonly recorded: boolean;
  readonly review?: Analysed & { readonly facts: unknown };
  readonly solution?: Analysed;
  /** True if it was left and taken up again, so that its line replaces its `quit` line. */
  readonly resumed?: boolean;
  /** From its first move at a terminal. */
  readonly kept?: KeptAs;
}

/** A round whose clock is stopped at `seconds`. */
export interface PausedRound {
  readonly round: Round;
  readonly seconds: number;
  /** True if another window is playing it now. */
  readonly isOpenElsewhere?: boolean;
}

/** Kept so that stepping makes no search twice. It holds while the log is still at `end`. */
interface Analysed {
  readonly end: LogEntry;
  readonly walkthrough: Walkthrough;
}

/** Equal for two rounds of the same deal. */
export function dealKey({ game, seed, settings }: DealSpec): string {
  return JSON.stringify([game.info.id, seed, Object.entries(settings).sort()]);
}

export function beginRound(deal: DealSpec, now: number): Result<Round, Reason> {
  const { game, seed, settings, puzzle, day } = deal;
  const options = game.rules.parseOptions(settings);
  if (!options.ok) return err({ kind: 'byGame', game, reason: options.reason });
  return ok({
    game,
    seed,
    settings,
    puzzle,
    day,
    options: options.value,
    log: { now: { state: game.rules.deal(seed, options.value), events: [], moves: 0 } },
    startedAt: now,
    help: [],
    moved: false,
    recorded: false,
  });
}

export function currentState(round: Round): unknown {
  return round.log.now.state;
}

export function isOver(round: Round): boolean {
  return round.log.now.outcome !== undefined;
}

/** Under `--no-assist` it is withheld until the game ends, since it gives the whole deal. */
export function visibleSeed(round: Round): string | undefined {
  return round.noAssist && !isOver(round) ? undefined : round.seed;
}

export function isParWithheld(round: Round): boolean {
  return visibleSeed(round) === undefined && round.game.info.searchesForPar === true;
}

export function isUnfinished(round: Round | undefined): boolean {
  return round?.moved === true && !isOver(round);
}

export function withHelp(round: Round, help: Help): Round {
  if (round.help.includes(help)) return round;
  // A daily has one try, so a hint begins it as a move does.
  return { ...round, help: [...round.help, help], moved: round.moved || round.day !== undefined };
}

/** The same position, in a state that knows or shows a little more. */
export function replaceCurrentState(round: Round, state: unknown): Round {
  return { ...round, log: { ...round.log, now: { ...round.log.now, state } } };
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
  if (result.viewOnly) return ok({ round: replaceCurrentState(round, state), result });

  const step = { state, move, events, moves: log.now.moves + 1, previous: log.now };
  const outcome = game.rules.isOver(state) ? yield* game.analysis.outcome(step) : undefined;
  return ok({ round: { ...round, log: push(log, { ...step, outcome }), moved: true }, result });
}

export function giveUp(round: Round): Round {
  const { state, moves } = round.log.now;
  const log = push(round.log, { state, moves, events: [], outcome: { won: false }, gaveUp: true });
  return { ...withHelp(round, 'solve'), log, moved: true };
}

/** An error if both players have the same name, as the records would take them for one. */
export function duplicateNameError(round: Round | undefined, name: string): Reason | undefined {
  const opponent = round?.game.rules.opponent?.(currentState(round));
  const same = opponent && normalizeName(opponent.name) === normalizeName(name);
  return same ? { kind: 'duplicateName', name } : undefined;
}

export function elapsedSeconds(round: Round, now: number): number {
  const until = isOver(round) ? (round.endedAt ?? now) : now;
  return Math.max(0, Math.floor((until - round.startedAt) / 1000));
}

/** The `options` field of the records. Bests are kept for each. */
export function recordedVariant({
  game: { rules },
  options,
}: Pick<Round, 'game' | 'options'>): string {
  const id = rules.fixedDealId?.(options);
  return id === undefined ? rules.variant(options) : `${rules.variant(options)} ${id}`;
}

export function recordedDeal(round: Round): RecordedDeal {
  const { game, options } = round;
  const seed = game.rules.fixedDealId?.(options) === undefined ? round.seed : undefined;
  return { game: game.info.id, options: recordedVariant(round), seed };
}

export function isAssisted({ help, isReplay }: Round): boolean {
  return help.length > 0 || isReplay === true;
}

/** The records to write if the round ends now: none, one, or one for each person. */
export function pendingRecords(round: Round, player: string, time: Timestamp): GameRecord[] {
  if (round.recorded || !round.moved) return [];
  const { info, rules } = round.game;
  const { state, moves, outcome } = round.log.now;
  const result = (won?: boolean): GameRecord['result'] =>
    !outcome ? 'quit' : won ? 'won' : 'lost';
  const own: GameRecord = {
    when: time.stamp,
    name: player,
    game: info.id,
    options: recordedVariant(round),
    seed: round.seed,
    result: result(outcome?.won),
    moves,
    measure: rules.measure(state),
    seconds: elapsedSeconds(round, time.now),
    assisted: isAssisted(round),
    replay: round.isReplay,
    resumed: round.resumed,
    par: outcome?.par?.proven ? outcome.par.value : undefined,
    stars: starsOf(round) || undefined,
    puzzle: round.puzzle,
    day: round.day,
    late: round.day === undefined ? undefined : round.day !== dateOf(time.stamp),
  };
  const other = rules.opponent?.(state);
  if (!other) return [own];
  const { name, won, measure } = other;
  return [own, { ...own, name, result: result(won), measure, stars: undefined }];
}
