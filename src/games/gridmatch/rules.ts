// What the game adds to the rules in board/rules.ts: a plan, a level, and a move's event.
import { ok, type Result } from '../../base/result.ts';
import type { Square } from '../../base/square.ts';
import { type Board, formatRows, squaresLeft, symbolAt } from '../../board/board.ts';
import { groupAt } from '../../board/groups.ts';
import { type BoardState, type MoveError, play, type RuleSet } from '../../board/rules.ts';
import type { Plan } from '../../solver/plan.ts';
import type { MoveResult } from '../game.ts';

export interface State extends BoardState {
  /** The best line known from here, kept so that no hint is worse than the one before. */
  readonly plan?: Plan;
  /** Set in a level, where the aim is to clear the board. */
  readonly level?: number;
}

export interface Removed {
  readonly square: Square;
  readonly symbol: string;
  readonly size: number;
  /** The points gained, with the bonus or penalty if it ended a SameGame. */
  readonly gained: number;
}

export interface Observation {
  /** Top row first, with `.` for an empty square. */
  readonly board: string[];
  readonly left: number;
  readonly score: number;
  readonly rules: RuleSet;
}

/** `play`, with what the move did. A move that follows the plan keeps the rest of it. */
export function playMove(
  before: State,
  square: Square,
): Result<MoveResult<State, Removed>, MoveError> {
  const played = play(before, square);
  if (!played.ok) return played;
  const { board, plan, level } = before;
  const after = level ? { ...played.value, level } : played.value;
  const next = plan?.moves[0];
  const followed =
    next && groupAt(board, square).some((other) => indexOf(board, other) === indexOf(board, next));
  const removed = {
    square,
    symbol: board.symbols[symbolAt(board, square) ?? 0] ?? '',
    size: squaresLeft(board) - squaresLeft(after.board),
    gained: after.score - before.score,
  };
  return ok({
    state: followed ? { ...after, plan: { ...plan, moves: plan.moves.slice(1) } } : after,
    events: [removed],
  });
}

export function observe({ board, rules, score }: BoardState): Observation {
  return { board: formatRows(board), left: squaresLeft(board), score, rules };
}

function indexOf(board: Board, { row, column }: Square): number {
  return row * board.width + column;
}
