// Colour Code's ladder. A puzzle's rating comes from its mean trials. Changing a figure would change deals.
import { createRandom } from '../../base/random.ts';
import { ratingOf, type Scale, TOLERANCE } from '../rating.ts';
import { fromBox, type Puzzle } from './deal.ts';
import { meanTrials } from './difficulty.ts';
import { rungAt } from './options.ts';
import { TURNS } from './picture.ts';

const SCALE: Scale = [10, 150];
/**
 * How many puzzles to deal in search of the rating. Fewer where each must defeat a greedy player,
 * which is slow.
 */
const DEALS = { usual: 12, defeatingGreedy: 3 };

export function ratePuzzle(puzzle: Puzzle): number {
  return ratingOf(meanTrials(puzzle), SCALE);
}

/** The first of a seed's puzzles that is near enough to the rating, or else the nearest of a few. */
export function dealRated(seed: string, rating: number): Puzzle {
  const rung = rungAt(rating);
  const { level, needed } = rung;
  const dealt = fromBox(createRandom(seed, 'colourcode rated', rating), rung);
  let left = rung.defeatsGreedy ? DEALS.defeatingGreedy : DEALS.usual;
  let best: { puzzle: Puzzle; miss: number } | undefined;
  do {
    const puzzle: Puzzle = { level, needed, turns: TURNS, kind: 'rated', ...dealt.next().value };
    const miss = Math.abs(ratePuzzle(puzzle) - rating);
    if (!best || miss < best.miss) best = { puzzle, miss };
  } while (best.miss > TOLERANCE && --left > 0);
  return best.puzzle;
}
