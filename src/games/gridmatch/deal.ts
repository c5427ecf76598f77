import { createRandom, type Random } from '../../base/random.ts';
import { type Board, type BoardSize, buildBoard } from '../../board/board.ts';
import { initialPosition, isOver, MIN_GROUP, type RuleSet } from '../../board/rules.ts';
import { type ClearableBoard, clearableBoard } from './clearable.ts';
import { dealLevel } from './levels/deal.ts';
import { dealRated } from './levels/rated.ts';
import type { Options } from './options.ts';
import type { State } from './rules.ts';

export function deal(
  seed: string,
  { rules, size, clearable, board, level, rating }: Options,
): State {
  if (board) return initialPosition(board, rules);
  if (level) {
    const dealt = rating ? dealRated(seed, rating) : dealLevel(seed, level);
    return { ...withClearingPlan(dealt), level };
  }
  const random = createRandom(seed, 'gridmatch');
  if (!clearable) return initialPosition(randomBoard(size, rules, random), rules);

  const dealt = clearableBoard(size, MIN_GROUP[rules], random);
  return rules === 'samegame' ? initialPosition(dealt.board, rules) : withClearingPlan(dealt);
}

/** Nothing beats clearing under the standard rules, so the dealer's moves are a proven plan. */
function withClearingPlan({ board, moves }: ClearableBoard): State {
  return {
    ...initialPosition(board, 'standard'),
    plan: { left: 0, score: 0, proven: true, moves },
  };
}

/** Every square drawn with equal chances, and drawn again until the board has a move. */
export function randomBoard(size: BoardSize, rules: RuleSet, random: Random): Board {
  for (;;) {
    const board = buildBoard(size, () => random.below(size.symbols));
    if (!isOver({ board, rules, score: 0 })) return board;
  }
}
