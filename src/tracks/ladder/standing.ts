// What a round remembers of being a rated puzzle.
import type { Game } from '../../games/game.ts';
import { isUnfinished, type Round, type TrackedDeal } from '../../session/round.ts';
import type { TrackTypes } from '../../session/track.ts';

export const LADDER = 'ladder';

export interface LadderTypes extends TrackTypes {
  readonly state: Standing;
  /** The game that has no ladder. */
  readonly refusal: Game;
  /** The player's rating in each game that they have one in. */
  readonly suggestion: readonly (readonly [Game, number])[];
}

export interface Standing {
  /** The puzzle's rating, and an id that is equal for puzzles that look alike. Both come with the deal. */
  readonly puzzleRating?: number;
  readonly look?: string;
  /** The player's rating, and what this try has done to it, as the records have them. */
  readonly rating: number;
  readonly change?: number;
}

/** Undefined unless the deal is a rated puzzle. */
export function standingOf(deal: TrackedDeal | undefined): Standing | undefined {
  return deal?.track === LADDER ? (deal.trackState as Standing) : undefined;
}

/** True while a first try is under way. Throwing it away lowers the rating. */
export function isAtStake(round: Round): boolean {
  return isUnfinished(round) && !round.try.replay && !round.try.ended;
}
