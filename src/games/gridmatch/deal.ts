import type { Random } from '../../base/random.ts';
import { type Board, SYMBOLS } from './board.ts';
import { isOver, type RuleSet } from './rules.ts';

export interface BoardSize {
  readonly height: number;
  readonly width: number;
  readonly symbols: number;
}

/** Every square drawn with equal chances, and drawn again until the board has a move. */
export function randomBoard(shape: BoardSize, rules: RuleSet, random: Random): Board {
  for (;;) {
    const board = buildBoard(shape, () => random.below(shape.symbols));
    if (!isOver({ board, rules, score: 0 })) return board;
  }
}

/** A full board. Squares are numbered up each column in turn, from the bottom left. */
export function buildBoard(shape: BoardSize, symbolOf: (square: number) => number): Board {
  const { height, width } = shape;
  const columns = Array.from({ length: width }, (_, column) =>
    Array.from({ length: height }, (_, level) => symbolOf(column * height + level)),
  );
  return { height, width, symbols: [...SYMBOLS.slice(0, shape.symbols)], columns };
}
