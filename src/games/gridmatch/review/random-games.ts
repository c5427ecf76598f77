// A measure of a finished game that does not need par: how it compares with chance.
import { createRandom } from '../../../base/random.ts';
import type { Task } from '../../../base/task.ts';
import { formatRows } from '../../../board/board.ts';
import { type BoardState, legalMoves, measure } from '../../../board/rules.ts';
import { playFound } from '../../../solver/plan.ts';
import { type Step, stepsTo } from '../../game.ts';
import { outcome, type Types } from '../analysis.ts';

export const RANDOM_GAMES = 100;

/** Adds a comparison with random games, except in a level or after clearing a standard board. */
export function* outcomeAgainstChance(step: Step<Types>): Task<Types['outcome']> {
  const found = yield* outcome(step);
  const { level, rules } = step.state;
  if (level || (rules === 'standard' && measure(step.state) === 0)) return found;
  const dealt = (stepsTo(step)[0] as Step<Types>).state;
  return { ...found, randomGamesBeaten: yield* countRandomGamesBeaten(dealt, step.state) };
}

/**
 * How many games that pick among the groups with equal odds end worse than `end`. They are seeded
 * by the board alone, so every try at it is set against the same games.
 */
function* countRandomGamesBeaten(dealt: BoardState, end: BoardState): Task<number> {
  const random = createRandom('random games', ...formatRows(dealt.board));
  const sign = dealt.rules === 'samegame' ? 1 : -1;
  let beaten = 0;
  for (let game = 0; game < RANDOM_GAMES; game++) {
    let position = dealt;
    for (let moves = legalMoves(position); moves.length > 0; moves = legalMoves(position))
      position = playFound(position, random.pick(moves));
    if (sign * (measure(end) - measure(position)) > 0) beaten++;
    yield;
  }
  return beaten;
}
