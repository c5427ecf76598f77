// A player's rating, worked out from the records alone. games/rating.ts has the scale.
import { type PlayerRating, ratingAfter, UNRATED } from '../../games/rating.ts';
import type { Climb } from '../../ledger/rated.ts';

/** The rating at the start, and after each result. */
export function ratingHistory(climb: Climb | undefined): PlayerRating[] {
  const history = [UNRATED];
  for (const { puzzleRating, isCleanWin } of climb?.results.values() ?? [])
    history.push(ratingAfter(history.at(-1) as PlayerRating, puzzleRating, isCleanWin));
  return history;
}

export function currentRating(climb: Climb | undefined): PlayerRating {
  return ratingHistory(climb).at(-1) as PlayerRating;
}

/** What a try did to the rating. Undefined until the try has a rated result. */
export function changeBy(climb: Climb | undefined, id = ''): number | undefined {
  if (!climb?.results.has(id)) return undefined;
  const at = [...climb.results.keys()].indexOf(id);
  const [before, after] = ratingHistory(climb).slice(at) as [PlayerRating, PlayerRating];
  return after.rating - before.rating;
}
