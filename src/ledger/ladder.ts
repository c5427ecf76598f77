// A player's climb of one game's ladder, worked out from the records alone.
import { type PlayerRating, ratingAfter, UNRATED } from '../games/rating.ts';
import type { GameRecord } from './record.ts';

const CLEAN_WIN_STARS = 3;

interface RatedResult {
  readonly puzzleRating: number;
  readonly isCleanWin: boolean;
}

export interface Climb {
  /** The first tries that have ended or were thrown away, by id, in that order. */
  readonly results: Map<string, RatedResult>;
  /** The `look` of every puzzle that the player has begun. */
  readonly looks: Set<string | undefined>;
}

/** By game. The one that was played last is last. */
export type Climbs = Map<string, Climb>;

/** A later line of a try replaces its `quit` line, so resuming a discarded game undoes its cost. */
export function addToClimbs(climbs: Climbs, record: GameRecord): void {
  const { game, rated: puzzleRating, result, try: id = record.seed } = record;
  if (puzzleRating === undefined) return;
  const climb = climbs.get(game) ?? { results: new Map(), looks: new Set() };
  climbs.delete(game);
  climbs.set(game, climb);
  climb.looks.add(record.look);
  climb.results.delete(id);
  if (record.replay || (result === 'quit' && !record.discarded)) return;
  const isCleanWin = result === 'won' && record.stars === CLEAN_WIN_STARS;
  climb.results.set(id, { puzzleRating, isCleanWin });
}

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

/** What a try did to the rating. Undefined if it is not rated, or not yet. */
export function changeBy(climb: Climb | undefined, id = ''): number | undefined {
  if (!climb?.results.has(id)) return undefined;
  const at = [...climb.results.keys()].indexOf(id);
  const [before, after] = ratingHistory(climb).slice(at) as [PlayerRating, PlayerRating];
  return after.rating - before.rating;
}
