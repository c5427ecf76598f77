// Changing a figure here, or the order of the draws, would change deals.
import { createRandom, type Random } from '../../../base/random.ts';
import { type Board, buildBoard } from '../../../board/board.ts';
import { MIN_GROUP } from '../../../board/rules.ts';
import { type ClearableBoard, clearableBoard } from '../clearable.ts';
import { anyTrialClears, largestFirstMayClear, safestLine, searchChances } from './chance.ts';
import { PositionStack } from './position-stack.ts';
import { type Level, levelAt } from './table.ts';

/** A board with more positions than this is skipped, to keep dealing quick. */
const POSITION_LIMIT = 800;
/** How many repainted squares are tried on one board. */
const REPAINTS = 30;
/**
 * Rounds of random games, none of which may clear the board. The short rounds reject most boards.
 */
const TRIALS = [20, 80, 300, 1600];
/** Far larger than any rounding error, so that rounding cannot put a board in its band. */
const MARGIN = 1e-9;

interface Dealer extends Level {
  readonly random: Random;
  readonly stack: PositionStack;
}

/** Each method makes one candidate board for the level. */
const METHODS = { draw, repaint, trials };

/** The first of a seed's boards that suits the level, and the moves that clear it. */
export function dealLevel(seed: string, number: number): ClearableBoard {
  return dealSuiting(levelAt(number), createRandom(seed, 'gridmatch', number));
}

export function dealSuiting(level: Level, random: Random): ClearableBoard {
  const dealer = { ...level, random, stack: new PositionStack(level.size) };
  for (;;) {
    const dealt = METHODS[level.method](dealer);
    if (dealt) return dealt;
  }
}

function draw(dealer: Dealer): ClearableBoard | undefined {
  const { size, random } = dealer;
  const board = buildBoard(size, () => random.below(size.symbols));
  return assess(dealer, board).dealt;
}

/** Repaints a clearable board a square at a time, keeping each change that is no further from the band. */
function repaint(dealer: Dealer): ClearableBoard | undefined {
  const { size, band, random } = dealer;
  const distance = (chance: number): number => Math.max(band[0] / chance, 1, chance / band[1]);
  let { board } = clearableBoard(size, MIN_GROUP.standard, random);
  let best = assess(dealer, board);
  for (let tries = 0; tries < REPAINTS && best.chance > 0 && !best.dealt; tries++) {
    const changed = withSquareRepainted(board, random);
    const next = assess(dealer, changed);
    if (distance(next.chance) <= distance(best.chance)) [board, best] = [changed, next];
  }
  return best.dealt;
}

function trials({ size, random, stack }: Dealer): ClearableBoard | undefined {
  const dealt = clearableBoard(size, MIN_GROUP.standard, random);
  stack.load(dealt.board.columns);
  if (largestFirstMayClear(stack)) return undefined;
  return TRIALS.some((games) => anyTrialClears(stack, games, random)) ? undefined : dealt;
}

/** A board's chance, or 0 if it has too many positions; and the deal, if it suits the level. */
function assess(
  { band, stack, allowsLargestFirst }: Dealer,
  board: Board,
): { chance: number; dealt?: ClearableBoard } {
  stack.load(board.columns);
  const chances = searchChances(stack, POSITION_LIMIT);
  const chance = chances?.get(0) ?? 0;
  if (!chances || chance < band[0] + MARGIN || chance > band[1] - MARGIN) return { chance };
  if (!allowsLargestFirst && largestFirstMayClear(stack)) return { chance };
  return { chance, dealt: { board, moves: safestLine(stack, chances) } };
}

function withSquareRepainted(board: Board, random: Random): Board {
  const column = random.below(board.width);
  const level = random.below(board.height);
  const stack = board.columns[column] as number[];
  const symbols = board.symbols.length;
  const other = ((stack[level] as number) + 1 + random.below(symbols - 1)) % symbols;
  return { ...board, columns: board.columns.with(column, stack.with(level, other)) };
}
