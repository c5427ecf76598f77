import { err, type Result } from '../../../base/result.ts';
import { type Board, squaresLeft } from '../board.ts';
import {
  initialPosition,
  isOver,
  type MoveError,
  type Position,
  play,
  type RuleSet,
} from '../rules.ts';
import type { WrittenMove } from './solution-file.ts';

export type IllegalReason =
  | Extract<MoveError, { kind: 'empty' | 'groupTooSmall' | 'offBoard' }>
  | { readonly kind: 'notAMove' | 'gameOver' };

export interface IllegalMove {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  readonly line: number;
  readonly reason: IllegalReason;
}

/** A solution, replayed by the plain rules as far as its first illegal move. */
export interface Attempt {
  readonly position: Position;
  readonly played: number;
  readonly illegal?: IllegalMove;
}

export interface Verdict {
  readonly left: number;
  readonly score: number;
  /** True if every move was legal, and none is left. */
  readonly finished: boolean;
  readonly illegal?: IllegalMove;
}

export function startAttempt(board: Board, rules: RuleSet): Attempt {
  return { position: initialPosition(board, rules), played: 0 };
}

/** Plays the moves of one line of a solution file. */
export function advance(attempt: Attempt, moves: readonly WrittenMove[], line: number): Attempt {
  if (attempt.illegal) return attempt;
  let { position, played } = attempt;
  for (const move of moves) {
    const next = playWritten(position, move);
    if (!next.ok) {
      const reason = move.place && isOver(position) ? { kind: 'gameOver' as const } : next.reason;
      return { position, played, illegal: { number: played + 1, text: move.text, line, reason } };
    }
    position = next.value;
    played++;
  }
  return { position, played };
}

export function verdictOf({ position, illegal }: Attempt): Verdict {
  const finished = !illegal && isOver(position);
  return { left: squaresLeft(position.board), score: position.score, finished, illegal };
}

function playWritten(position: Position, { place }: WrittenMove): Result<Position, IllegalReason> {
  if (!place) return err({ kind: 'notAMove' });
  const { height: rows, width: columns } = position.board;
  const square = 'x' in place ? { row: rows - 1 - place.y, column: place.x } : place;
  if (square.row < 0 || square.column < 0) return err({ kind: 'offBoard', square, rows, columns });
  // The square has been read already, so no other refusal can come.
  return play(position, square) as Result<Position, IllegalReason>;
}
