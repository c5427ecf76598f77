import { formatSquare, type Square } from '../../../base/square.ts';
import type { Board } from '../../../board/board.ts';
import { groupAt } from '../../../board/groups.ts';

/** How long the group flashes, the squares fall and the columns slide, in milliseconds. */
const FLASH = 60;
const FALL = 200;
const SLIDE = 160;

/** A square as it is drawn. On its way to another place, its row or column is a fraction. */
export interface Block extends Square {
  readonly symbol: number;
  readonly lit: boolean;
  /** For a square that a review is not pointing at. */
  readonly dimmed?: boolean;
}

export interface Motion {
  readonly lasts: number;
  blocksAt(age: number): Block[];
}

/** Column by column, each from the bottom. */
export function blocksOf(board: Board, lit: readonly Square[]): Block[] {
  const names = new Set(lit.map(formatSquare));
  return board.columns.flatMap((stack, column) =>
    stack.map((symbol, level) => {
      const square = { row: board.height - 1 - level, column };
      return { ...square, symbol, lit: names.has(formatSquare(square)) };
    }),
  );
}

/** The animation of a move. */
export function motionOf(board: Board, move: Square): Motion {
  const blocks = blocksOf(board, groupAt(board, move));
  const journeys = board.columns
    .map((_, column) => blocks.filter((block) => block.column === column && !block.lit))
    .filter((stack) => stack.length > 0)
    .flatMap((stack, column) =>
      stack.map((block, level) => ({
        block,
        down: board.height - 1 - level - block.row,
        left: block.column - column,
      })),
    );
  const deepest = Math.max(0, ...journeys.map(({ down }) => down));
  const landed = FLASH + (deepest > 0 ? FALL : 0);

  return {
    lasts: landed + (journeys.some(({ left }) => left > 0) ? SLIDE : 0),
    blocksAt(age) {
      if (age < FLASH) return blocks;
      // All squares accelerate together, so those with less far to fall land first.
      const fallen = deepest * ((age - FLASH) / FALL) ** 2;
      const slid = Math.min(1, Math.max(0, (age - landed) / SLIDE));
      return journeys.map(({ block, down, left }) => ({
        ...block,
        row: block.row + Math.min(down, fallen),
        column: block.column - left * slid,
      }));
    },
  };
}
