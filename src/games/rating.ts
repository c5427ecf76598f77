// The ladder's scale, which puzzles and players share, and how a player's rating moves on it.
import type { OptionSpec } from './options.ts';

export const LOWEST_RATING = 400;
export const HIGHEST_PUZZLE = 2400;
export const RATING_RANGE = [LOWEST_RATING, HIGHEST_PUZZLE] as const;
/** How far from the rating that was asked for a dealt puzzle may be. */
export const TOLERANCE = 100;

/** A player who is this far above a puzzle is expected to win it two times in three. */
const LEAD = 120;
/** Elo's K, the most that one puzzle can change a rating. It falls with each puzzle played. */
const K = { first: 320, fall: 10, least: 40 };

export const RATING_OPTION: OptionSpec = {
  name: 'rating',
  value: 'N',
  about: `a ladder puzzle rated about N, from ${LOWEST_RATING} to ${HIGHEST_PUZZLE}`,
};

/** A game's measure of difficulty at the bottom of the scale, and at the top. */
export type Scale = readonly [easiest: number, hardest: number];

export interface PlayerRating {
  readonly rating: number;
  /** How many rated puzzles the rating is based on. */
  readonly puzzles: number;
}

export const UNRATED: PlayerRating = { rating: LOWEST_RATING, puzzles: 0 };

/** A puzzle's rating. Each doubling of the measure is worth the same number of points. */
export function ratingOf(measure: number, [easiest, hardest]: Scale): number {
  const share = Math.log(measure / easiest) / Math.log(hardest / easiest);
  return onScale(Math.round(LOWEST_RATING + share * (HIGHEST_PUZZLE - LOWEST_RATING)));
}

/** The reverse of `ratingOf`. */
export function measureAt(rating: number, [easiest, hardest]: Scale): number {
  const share = (rating - LOWEST_RATING) / (HIGHEST_PUZZLE - LOWEST_RATING);
  return easiest * Math.exp(share * Math.log(hardest / easiest));
}

/**
 * A player's rating after one more puzzle. It changes by at least 1, except at the lowest rating.
 */
export function ratingAfter(
  { rating, puzzles }: PlayerRating,
  puzzleRating: number,
  isCleanWin: boolean,
): PlayerRating {
  const expected = 1 / (1 + Math.exp((Math.LN10 * (puzzleRating - rating)) / 400));
  const surprise = isCleanWin ? 1 - expected : expected;
  const change = Math.max(1, Math.round(surprise * Math.max(K.least, K.first - K.fall * puzzles)));
  return {
    rating: Math.max(LOWEST_RATING, isCleanWin ? rating + change : rating - change),
    puzzles: puzzles + 1,
  };
}

/** The rating for a player's next puzzle, raised by `harder`. */
export function nextPuzzleRating({ rating }: PlayerRating, harder = 0): number {
  return onScale(10 * Math.round((onScale(rating - LEAD) + harder) / 10));
}

function onScale(rating: number): number {
  return Math.min(HIGHEST_PUZZLE, Math.max(LOWEST_RATING, rating));
}
