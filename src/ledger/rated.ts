// What the records hold of a player's rated puzzles, from which a rating is worked out.
import type { GameRecord } from './record.ts';

const CLEAN_WIN_STARS = 3;

interface RatedResult {
  readonly puzzleRating: number;
  readonly isCleanWin: boolean;
}

export interface Climb {
  /** The results of first tries that ended or were discarded, by try id, oldest first. */
  readonly results: Map<string, RatedResult>;
  /** The `look` of every puzzle that the player has begun. */
  readonly looks: Set<string | undefined>;
}

/** By game, with the most recently played game last. */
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
