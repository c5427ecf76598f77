import { normalizeName } from '../base/format.ts';
import { err, ok, type Result } from '../base/result.ts';
import type { Task } from '../base/task.ts';
import type { Game, MoveResult } from '../games/game.ts';
import type { RawOptions } from '../games/options.ts';
import type { GameRecord, Outcome } from '../store/records/record.ts';
import { type History, push } from './history.ts';

export const GIVE_UP = 'solve';
export const GAME_OVER = 'This game is over.';

/** What it takes to lay a game out again, exactly. */
export interface DealSpec {
  readonly game: Game;
  readonly seed: string;
  readonly settings: RawOptions;
}

/** The time of a command. */
export interface Timestamp {
  readonly now: number;
  readonly stamp: string;
}

/** One deal being played. It makes one line in the records at most. */
export interface Round extends DealSpec {
  /** The state before the first move. */
  readonly dealt: unknown;
  readonly history: History;
  readonly startedAt: number;
  /** When it came to its end, if it has. */
  readonly endedAt?: number;
  readonly assisted: boolean;
  /** Whether leaving now would be a `quit`. */
  readonly moved: boolean;
  readonly recorded: boolean;
}

/** Equal for two rounds of the same deal. */
export function dealKey({ game, seed, settings }: DealSpec): string {
  return JSON.stringify([game.id, seed, Object.entries(settings).sort()]);
}

export function beginRound({ game, seed, settings }: DealSpec, now: number): Result<Round> {
  const dealt = game.deal(seed, settings);
  if (!dealt.ok) return dealt;
  const history = { now: { state: dealt.value, move: '', moves: 0 } };
  return ok({
    game,
    seed,
    settings,
    dealt: dealt.value,
    history,
    startedAt: now,
    assisted: false,
    moved: false,
    recorded: false,
  });
}

export function currentState(round: Round): unknown {
  return round.history.now.state;
}

/** Why a player cannot sit down to a round: the records would take the two people for one. */
export function duplicateNameError(round: Round | undefined, player: string): string | undefined {
  const rival = round?.game.rival?.(currentState(round));
  const clash = rival && normalizeName(rival.name) === normalizeName(player);
  return clash ? `Both players would be called ${player}. One needs another name.` : undefined;
}

/** The same position in a state that knows or shows a little more. */
export function replaceCurrentState(round: Round, state: unknown): Round {
  return { ...round, history: { ...round.history, now: { ...round.history.now, state } } };
}

export function* applyMove(
  round: Round,
  move: unknown,
  player: string,
): Task<Result<{ round: Round; played: MoveResult<unknown> }>> {
  const { game, history } = round;
  if (history.now.verdict) return err(GAME_OVER);
  const result = game.play(history.now.state, move);
  if (!result.ok) return result;
  const played = result.value;
  const { state } = played;
  if (played.look) return ok({ round: replaceCurrentState(round, state), played });

  const verdict = game.isOver(state) ? yield* game.judge(state, player) : undefined;
  const next = { state, move: game.formatMove(move), moves: history.now.moves + 1, verdict };
  return ok({ round: { ...round, history: push(history, next), moved: true }, played });
}

export function giveUp(round: Round): Round {
  const verdict = { won: false, message: 'You gave up.' };
  const history = push(round.history, { ...round.history.now, move: GIVE_UP, verdict });
  return { ...round, history, assisted: true, moved: true };
}

export function elapsedSeconds({ startedAt, endedAt, history }: Round, now: number): number {
  const until = history.now.verdict ? (endedAt ?? now) : now;
  return Math.max(0, Math.floor((until - startedAt) / 1000));
}

/** The lines that a round owes the records if it ends here: none, one, or one for each person. */
export function pendingRecords(round: Round, player: string, time: Timestamp): GameRecord[] {
  if (round.recorded || !round.moved) return [];
  const { game, seed, assisted } = round;
  const { state, moves, verdict } = round.history.now;
  const result = (won: boolean): Outcome => (!verdict ? 'quit' : won ? 'won' : 'lost');
  const own: GameRecord = {
    when: time.stamp,
    name: player,
    game: game.id,
    options: game.variant(state),
    seed,
    result: result(verdict?.won === true),
    moves,
    measure: game.measure(state),
    seconds: elapsedSeconds(round, time.now),
    assisted,
  };
  const rival = game.rival?.(state);
  return rival
    ? [own, { ...own, name: rival.name, result: result(rival.won), measure: rival.measure }]
    : [own];
}
