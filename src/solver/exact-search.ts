import { squaresLeft } from '../board/board.ts';
import type { BoardState } from '../board/rules.ts';
import type { Handle, Kernel } from './kernel.ts';
import type { MoveSequence } from './plan.ts';

const MAX_ROWS = 8;
const MAX_COLUMNS = 16;
/** The number of squares on the default board. */
const LIKELY_SQUARES = 80;

/** Whether a proof can be tried: it takes the standard rules, and a board that fits one vector. */
export function canProve({ board, rules }: BoardState): boolean {
  const fits = board.columns.every((stack) => stack.length <= MAX_ROWS);
  return rules === 'standard' && fits && board.columns.length <= MAX_COLUMNS;
}

export function isProofLikely(position: BoardState): boolean {
  return canProve(position) && squaresLeft(position.board) <= LIKELY_SQUARES;
}

/** The exhaustive search of kernel/exact-search.ts. */
export class ExactSearch {
  /** True once no line is left that could beat the best. */
  complete = false;
  private readonly kernel: Kernel;
  private readonly handle: Handle;

  constructor(kernel: Kernel, { board }: BoardState) {
    this.kernel = kernel;
    this.handle = kernel.newExactSearch();
    board.columns.forEach((stack, column) => {
      stack.forEach((symbol, level) => {
        kernel.placeInExactSearch(this.handle, column, level, symbol);
      });
    });
  }

  /** Searches `positions` more positions, and returns the better of `toBeat` and any line found. */
  advance(positions: number, toBeat: MoveSequence): MoveSequence {
    const { kernel, handle } = this;
    const left = Math.min(-toBeat.value, MAX_ROWS * MAX_COLUMNS + 1);
    this.complete = kernel.advanceExactSearch(handle, positions, left) === 1;
    if (kernel.exactLeft(handle) === left) return toBeat;
    const moves = Array.from({ length: kernel.exactLength(handle) }, (_, index) =>
      kernel.exactMove(handle, index),
    );
    return { value: -kernel.exactLeft(handle), moves, mirrored: false };
  }
}
