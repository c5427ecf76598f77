import { err, ok, type Result } from '../../base/result.ts';
import type { MoveResult } from '../game.ts';
import { checkInBounds, type Square, type SquareError } from '../square.ts';
import { type Board, formatRows, squaresLeft, symbolAt } from './board.ts';
import { findGroups, groupAt, hasGroup } from './groups.ts';

export const RULES = ['standard', 'samegame'] as const;
export type RuleSet = (typeof RULES)[number];

export const MIN_GROUP = { standard: 3, samegame: 2 } as const;
export const CLEARING_BONUS = 1000;

export interface Position {
  readonly board: Board;
  readonly rules: RuleSet;
  /** The SameGame score, with the bonus or penalty once no move is left. Otherwise 0. */
  readonly score: number;
}

/** A way to finish a game, and its result. */
export interface Plan {
  readonly left: number;
  readonly score: number;
  /** True only if no better result exists. */
  readonly proven: boolean;
  readonly moves: readonly Square[];
}

export interface State extends Position {
  /** The best line known from here. It keeps each hint as good as the one before. */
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

export type MoveError =
  | SquareError
  | { kind: 'empty'; square: Square }
  | { kind: 'groupTooSmall'; square: Square; size: number; min: number };

export interface Observation {
  /** Top row first, with `.` for an empty square. */
  readonly board: string[];
  readonly left: number;
  readonly score: number;
  readonly rules: RuleSet;
}

/** A board before its first move. One that has no move is scored at once. */
export function initialPosition(board: Board, rules: RuleSet): Position {
  return applyFinalScore({ board, rules, score: 0 });
}

export function play(position: Position, square: Square): Result<Position, MoveError> {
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

export function observe({ board, rules, score }: Position): Observation {
  return { board: formatRows(board), left: squaresLeft(board), score, rules };
}

/** What the game is played for: the squares left, or a SameGame's score. */
export function measure({ board, rules, score }: Position): number {
  return rules === 'samegame' ? score : squaresLeft(board);
}

/** The first square, in reading order, of each group that can be removed. */
export function legalMoves({ board, rules }: Position): Square[] {
  return findGroups(board, MIN_GROUP[rules]);
}

export function isOver({ board, rules }: Position): boolean {
  return !hasGroup(board, MIN_GROUP[rules]);
}

/** What a SameGame group scores, and what a symbol's leftover squares cost. */
export function points(squares: number): number {
  return (squares - 2) ** 2;
}

/** What the end of a SameGame adds: the bonus for clearing, or a penalty for each symbol left. */
function closingScore(board: Board): number {
  const left = board.columns.flat();
  if (left.length === 0) return CLEARING_BONUS;
  const counts = [...new Set(left)].map((symbol) => left.filter((s) => s === symbol).length);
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
  return { ...board, columns: columns.filter((stack) => stack.length > 0) };
}

function applyFinalScore(position: Position): Position {
  if (position.rules !== 'samegame' || !isOver(position)) return position;
  return { ...position, score: position.score + closingScore(position.board) };
}

function indexOf(board: Board, { row, column }: Square): number {
  return row * board.width + column;
}
