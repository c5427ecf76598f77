import { createRandom, type Random } from '../../base/random.ts';
import { type Board, type BoardSize, buildBoard } from './board.ts';
import { clearableBoard } from './clearable.ts';
import type { Options } from './options.ts';
import { initialPosition, isOver, MIN_GROUP, type RuleSet, type State } from './rules.ts';

export function deal(seed: string, { rules, size, clearable, board }: Options): State {
  if (board) return initialPosition(board, rules);
  const random = createRandom(seed, 'gridmatch');
  if (!clearable) return initialPosition(randomBoard(size, rules, random), rules);

  const dealt = clearableBoard(size, MIN_GROUP[rules], random);
  const position = initialPosition(dealt.board, rules);
  if (rules === 'samegame') return position;
  // Nothing beats clearing under the standard rules, so the dealer's own line is a proof.
  return { ...position, plan: { left: 0, score: 0, proven: true, moves: dealt.moves } };
}

/** Every square drawn with equal chances, and drawn again until the board has a move. */
export function randomBoard(size: BoardSize, rules: RuleSet, random: Random): Board {
  for (;;) {
    const board = buildBoard(size, () => random.below(size.symbols));
    if (!isOver({ board, rules, score: 0 })) return board;
  }
}
