import { createRandom } from '../../../base/random.ts';
import { buildBoard } from '../board.ts';
import { type ClearableBoard, clearableBoard } from '../clearable.ts';
import { MIN_GROUP } from '../rules.ts';
import { anyTrialClears, largestFirstClears, safestLine, searchChances } from './chance.ts';
import { PositionStack } from './position-stack.ts';
import { LEVELS, levelAt } from './table.ts';

// Changing any of these would change deals.
/** A board with more positions than this is passed over, to keep dealing quick. */
const POSITION_LIMIT = 800;
/** The last level's boards survive this many games of random moves. */
const TRIALS = 500;
/** Far more than rounding can add up to, so that no board is in its band by rounding alone. */
const MARGIN = 1e-9;

/** The first of a seed's boards that suits the level, and the moves that clear it. */
export function dealLevel(seed: string, level: number): ClearableBoard {
  const { size, band } = levelAt(level);
  const random = createRandom(seed, 'gridmatch', level);
  const stack = new PositionStack(size);
  for (;;) {
    const built = level >= 5 ? clearableBoard(size, MIN_GROUP.standard, random) : undefined;
    const board = built?.board ?? buildBoard(size, () => random.below(size.symbols));
    stack.load(board.columns);
    if (level > 1 && largestFirstClears(stack)) continue;
    if (built && level === LEVELS.length) {
      if (anyTrialClears(stack, TRIALS, random)) continue;
      return built;
    }
    const chances = searchChances(stack, POSITION_LIMIT);
    const chance = chances?.get(0) ?? 0;
    if (chances && chance > band[0] + MARGIN && chance < band[1] - MARGIN)
      return { board, moves: safestLine(stack, chances) };
  }
}
