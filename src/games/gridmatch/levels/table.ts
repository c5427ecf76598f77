import type { BoardSize } from '../../../board/board.ts';

export interface Level {
  readonly size: BoardSize;
  /** The band of a board's chance: how often a player who picks groups at random clears it. */
  readonly band: readonly [low: number, high: number];
  /** How the level's boards are found. docs/developers/dealing.md describes each method. */
  readonly method: 'draw' | 'repaint' | 'trials';
  /** Whether the level allows boards that always taking a largest group clears. */
  readonly allowsLargestFirst?: boolean;
}

/** From level 1. Changing a figure would change that level's deals. */
export const LEVELS: readonly Level[] = [
  {
    size: { height: 4, width: 4, symbols: 3 },
    band: [0.3, 0.7],
    method: 'draw',
    allowsLargestFirst: true,
  },
  { size: { height: 4, width: 5, symbols: 3 }, band: [0.12, 0.3], method: 'draw' },
  { size: { height: 5, width: 6, symbols: 3 }, band: [0.04, 0.12], method: 'draw' },
  { size: { height: 6, width: 7, symbols: 3 }, band: [0.01, 0.04], method: 'draw' },
  { size: { height: 6, width: 8, symbols: 4 }, band: [0.002, 0.01], method: 'repaint' },
  { size: { height: 8, width: 10, symbols: 4 }, band: [0, 0.002], method: 'trials' },
];

export function levelAt(level: number): Level {
  return LEVELS[level - 1] as Level;
}
