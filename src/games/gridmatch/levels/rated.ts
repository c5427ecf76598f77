// GridMatch's ladder. A board's rating comes from its chance. Changing a figure would change deals.
import { createRandom } from '../../../base/random.ts';
import { squaresLeft } from '../../../board/board.ts';
import type { BoardState } from '../../../board/rules.ts';
import { measureAt, ratingOf, type Scale, TOLERANCE } from '../../rating.ts';
import type { ClearableBoard } from '../clearable.ts';
import { searchChances } from './chance.ts';
import { dealSuiting } from './deal.ts';
import { PositionStack } from './position-stack.ts';
import { type Level, levelAt } from './table.ts';

/** From the top of level 1's band to the bottom of level 5's. */
const SCALE: Scale = [0.7, 0.002];
/** Level 6 has no exact chance. */
const TOP_LEVEL = 5;
/** At level 5's full width, a band as narrow as the ladder's takes twice as long to find. */
const MAX_WIDTH = 7;
/** The most positions searched to rate a board of a player's own. A dealt one has under 1,000. */
const POSITION_LIMIT = 200_000;

/** The level whose band of chances holds this rating. */
export function levelRated(rating: number): number {
  let level = 1;
  while (level < TOP_LEVEL && measureAt(rating, SCALE) < levelAt(level).band[0]) level++;
  return level;
}

/** A board of that level's kind, with a chance in a narrow band around the rating. */
export function dealRated(seed: string, rating: number): ClearableBoard {
  const level = levelAt(levelRated(rating));
  const band = [
    measureAt(rating + TOLERANCE, SCALE),
    measureAt(rating - TOLERANCE, SCALE),
  ] as const;
  const size = { ...level.size, width: Math.min(MAX_WIDTH, level.size.width) };
  const method: Level['method'] = size.width < MAX_WIDTH ? 'draw' : 'repaint';
  return dealSuiting(
    { ...level, size, band, method },
    createRandom(seed, 'gridmatch rated', rating),
  );
}

/** Undefined if the board cannot be cleared, or is too large for its chance to be worked out. */
export function rateBoard({ board, rules }: BoardState): number | undefined {
  const { columns, symbols } = board;
  const height = Math.max(...columns.map(({ length }) => length));
  const size = { height, width: columns.length, symbols: symbols.length };
  if (rules !== 'standard' || !PositionStack.isExactFor(size, squaresLeft(board))) return undefined;
  const stack = new PositionStack(size);
  stack.load(columns);
  const chance = searchChances(stack, POSITION_LIMIT)?.get(0);
  return chance ? ratingOf(chance, SCALE) : undefined;
}
