import { type Board, squaresLeft, symbolAt } from '../board.ts';
import type { Position } from '../rules.ts';
import { playFound, type Solution } from './solution.ts';

/** A solution, with what a search needs to know to build on it. */
export interface Line {
  readonly solution: Solution;
  /** The board before each move. */
  readonly boards: readonly Board[];
  /** The symbol of its largest group. */
  readonly saved: number;
}

export function traceLine(start: Position, solution: Solution): Line {
  const boards: Board[] = [];
  let position = start;
  let largest = { size: 0, symbol: 0 };
  for (const square of solution.moves) {
    const { board } = position;
    position = playFound(position, square);
    boards.push(board);
    const size = squaresLeft(board) - squaresLeft(position.board);
    if (size > largest.size) largest = { size, symbol: symbolAt(board, square) ?? 0 };
  }
  return { solution, boards, saved: largest.symbol };
}
