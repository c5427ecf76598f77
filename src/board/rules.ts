// The rules of a move, which the game, the solver and the workbench share.
import { err, ok, type Result } from '../base/result.ts';
import { checkInBounds, type Square, type SquareError } from '../base/square.ts';
import { type Board, countsOf, squaresLeft } from './board.ts';
import { findGroups, groupAt, hasGroup } from './groups.ts';

export const RULES = ['standard', 'samegame'] as const;
export type RuleSet = (typeof RULES)[number];

export const MIN_GROUP = { standard: 3, samegame: 2 } as const;
export const CLEARING_BONUS = 1000;

export interface BoardState {
  readonly board: Board;
  readonly rules: RuleSet;
  /** The SameGame score, with the bonus or penalty once no move is left. Otherwise 0. */
  readonly score: number;
}

export type MoveError =
  | SquareError
  | { kind: 'empty'; square: Square }
  | { kind: 'groupTooSmall'; square: Square; size: number; min: number };

/** A board before its first move. One that has no move is scored at once. */
export function initialPosition(board: Board, rules: RuleSet): BoardState {
  return applyFinalScore({ board, rules, score: 0 });
}

export function play(position: BoardState, square: Square): Result<BoardState, MoveError> {
  const { board, rules } = position;
  const placed = checkInBounds(square, board.height, board.width);
  if (!placed.ok) return placed;

  const group = groupAt(board, square);
  const [size, min] = [group.length, MIN_GROUP[rules]];
  if (size === 0) return err({ kind: 'empty', square });
  if (size < min) return err({ kind: 'groupTooSmall', square, size, min });
  const score = position.score + (rules === 'samegame' ? points(size) : 0);
  return ok(applyFinalScore({ board: remove(board, group), rules, score }));
}

/** What the game is played for: the squares left, or a SameGame's score. */
export function measure({ board, rules, score }: BoardState): number {
  return rules === 'samegame' ? score : squaresLeft(board);
}

/** The first square, in reading order, of each group that can be removed. */
export function legalMoves({ board, rules }: BoardState): Square[] {
  return findGroups(board, MIN_GROUP[rules]);
}

export function isOver({ board, rules }: BoardState): boolean {
  return !hasGroup(board, MIN_GROUP[rules]);
}

/** What a SameGame group scores, and what a symbol's leftover squares cost. */
export function points(squares: number): number {
  return (squares - 2) ** 2;
}

/** What the end of a SameGame adds: the bonus for clearing, or a penalty for each symbol left. */
export function closingScore(countsBySymbol: readonly number[]): number {
  const counts = countsBySymbol.filter((count) => count > 0);
  if (counts.length === 0) return CLEARING_BONUS;
  return counts.reduce((total, squares) => total - points(squares), 0);
}

/** Columns that lose no square are shared with the board before. */
function remove(board: Board, group: readonly Square[]): Board {
  // For each column, a bit for each level that goes.
  const gone = board.columns.map(() => 0);
  for (const { row, column } of group)
    gone[column] = (gone[column] ?? 0) | (1 << (board.height - 1 - row));
  const columns = board.columns.map((stack, column) => {
    const levels = gone[column];
    return levels ? stack.filter((_, level) => !(levels & (1 << level))) : stack;
  });
  const { height, width, symbols } = board;
  return { height, width, symbols, columns: columns.filter((stack) => stack.length > 0) };
}

function applyFinalScore(position: BoardState): BoardState {
  if (position.rules !== 'samegame' || !isOver(position)) return position;
  return { ...position, score: position.score + closingScore(countsOf(position.board)) };
}
