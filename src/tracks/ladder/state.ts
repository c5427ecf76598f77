// The ladder's types, and the `trackState` of a rated round.
import type { Game } from '../../games/game.ts';
import { isUnfinished, type Round, type TrackedDeal } from '../../session/round.ts';
import type { TrackTypes } from '../../session/track.ts';

export const LADDER = 'ladder';

export interface LadderTypes extends TrackTypes {
  readonly state: LadderState;
  /** The game that has no ladder. */
  readonly refusal: Game;
  /** The player's rating in each game with a rating. */
  readonly suggestion: readonly (readonly [Game, number])[];
}

export interface LadderState {
  /** The puzzle's rating, and an id that is equal for puzzles that look alike. Both come with the deal. */
  readonly puzzleRating?: number;
  readonly look?: string;
  /** The player's rating, and this try's change to the rating, from the records. */
  readonly rating: number;
  readonly change?: number;
}

/** Undefined unless the deal is a rated puzzle. */
export function ladderStateOf(deal: TrackedDeal | undefined): LadderState | undefined {
  return deal?.track === LADDER ? (deal.trackState as LadderState) : undefined;
}

/** True while a first try is under way. Discarding that try lowers the rating. */
export function isAtStake(round: Round): boolean {
  return isUnfinished(round) && !round.try.replay && !round.try.ended;
}
