import { err, type Result } from '../../base/result.ts';
import { type Board, squaresLeft } from '../../board/board.ts';
import {
  type BoardState,
  initialPosition,
  isOver,
  type MoveError,
  play,
  type RuleSet,
} from '../../board/rules.ts';
import type { WrittenMove } from './written-moves.ts';

export type IllegalReason =
  | Extract<MoveError, { kind: 'empty' | 'groupTooSmall' | 'offBoard' }>
  | { readonly kind: 'notAMove' | 'gameOver' | 'badJson' };

export interface IllegalMove {
  /** The move's number, from 1. */
  readonly number: number;
  readonly text: string;
  readonly line: number;
  readonly reason: IllegalReason;
}

/** An answer, played by the plain rules as far as its first illegal move. */
export interface Attempt {
  readonly left: number;
  readonly score: number;
  /** How many legal moves were made. */
  readonly played: number;
  /** True if every move was legal, and none is left. */
  readonly finished: boolean;
  readonly illegal?: IllegalMove;
}

/** Plays an answer. Text that may be a note is skipped only if the answer then gets further. */
export function attempt(board: Board, rules: RuleSet, moves: readonly WrittenMove[]): Attempt {
  const whole = playAnswer(board, rules, moves);
  if (!whole.illegal || !moves.some(({ mayBeNote }) => mayBeNote)) return whole;
  const bare = playAnswer(
    board,
    rules,
    moves.filter(({ mayBeNote }) => !mayBeNote),
  );
  return bare.finished || bare.played > whole.played ? bare : whole;
}

function playAnswer(board: Board, rules: RuleSet, moves: readonly WrittenMove[]): Attempt {
  let position = initialPosition(board, rules);
  let played = 0;
  let illegal: IllegalMove | undefined;
  for (const move of moves) {
    const next = playWritten(position, move);
    if (!next.ok) {
      const reason = move.place && isOver(position) ? { kind: 'gameOver' as const } : next.reason;
      illegal = { number: played + 1, text: move.text, line: move.line, reason };
      break;
    }
    position = next.value;
    played++;
  }
  const finished = !illegal && isOver(position);
  return { left: squaresLeft(position.board), score: position.score, played, finished, illegal };
}

function playWritten(
  position: BoardState,
  { place, isBadJson }: WrittenMove,
): Result<BoardState, IllegalReason> {
  if (!place) return err({ kind: isBadJson ? 'badJson' : 'notAMove' });
  const { height: rows, width: columns } = position.board;
  const square = 'x' in place ? { row: rows - 1 - place.y, column: place.x } : place;
  if (square.row < 0 || square.column < 0) return err({ kind: 'offBoard', square, rows, columns });
  // The square has been read already, so no other refusal can come.
  return play(position, square) as Result<BoardState, IllegalReason>;
}
