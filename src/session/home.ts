// The home screen's facts: what a player might do next.
import type { Player } from './household.ts';
import type { Unfinished } from './round.ts';
import type { TrackSuggestion } from './track.ts';

/** Something to do: a track's suggestion, or going on with an unfinished game. */
export type Suggestion =
  | (TrackSuggestion & { readonly track: string })
  | { readonly line: 'resume'; readonly unfinished: Unfinished };

export interface Home {
  /** The date of these facts, which are read again after midnight. */
  readonly today: string;
  /** Enter takes the first suggestion. */
  readonly suggestions: readonly Suggestion[];
  readonly isNewcomer: boolean;
  /** The current player, then the others, most recent first. */
  readonly players: readonly Player[];
}
