import type { Random } from '../../base/random.ts';
import { type Board, SYMBOLS } from './board.ts';
import { isOver, type Rules } from './rules.ts';

export interface Shape {
  readonly height: number;
  readonly width: number;
  readonly symbols: number;
}

/** Every square drawn with equal chances, and drawn again until the board has a move. */
export function randomBoard(shape: Shape, rules: Rules, random: Random): Board {
  for (;;) {
    const board = filled(shape, () => random.below(shape.symbols));
    if (!isOver({ board, rules, score: 0 })) return board;
  }
}

/** A full board. Squares are numbered up each column in turn, from the bottom left. */
export function filled(shape: Shape, symbolOf: (square: number) => number): Board {
  const { height, width } = shape;
  const columns = Array.from({ length: width }, (_, column) =>
    Array.from({ length: height }, (_, level) => symbolOf(column * height + level)),
  );
  return { height, width, symbols: [...SYMBOLS.slice(0, shape.symbols)], columns };
}
