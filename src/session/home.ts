// The home screen's facts: what a player might do next.
import type { Player } from './household.ts';
import type { Unfinished } from './round.ts';
import type { TrackSuggestion } from './track.ts';

/** Something to do: a track's suggestion, or going on with an unfinished game. */
export type Suggestion =
  | (TrackSuggestion & { readonly track: string })
  | { readonly line: 'resume'; readonly unfinished: Unfinished };

export interface Home {
  /** The date that it holds for. */
  readonly today: string;
  /** Enter takes the first. */
  readonly suggestions: readonly Suggestion[];
  readonly isNewcomer: boolean;
  /** The player, and then the latest to play. */
  readonly players: readonly Player[];
}
