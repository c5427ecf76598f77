// What the front ends ask a track to say. A member that is left out adds nothing.
import type { Description, Game, Reader } from '../games/game.ts';
import type { RawOptions } from '../games/options.ts';
import type { PlayerStats, Stats } from '../ledger/stats.ts';
import type { StyledLine } from '../screen/text.ts';
import type { Round, TrackedDeal } from './round.ts';
import type { TrackRules, TrackTypes } from './track.ts';

export interface TrackText<T extends TrackTypes = TrackTypes> {
  /** The lines above a round that is shown from the top. `rules` is empty if they were just said. */
  opening(
    round: Round<T['state']>,
    rules: string,
    replaced: Round | undefined,
    view: View,
  ): string[];
  /** The lines that `help` starts with. */
  help(round: Round<T['state']>, rules: string): string[];
  /** The full screen's top row. */
  heading(round: Round<T['state']>): [title: string, about: string];
  /** Where Enter leads after a finished round, such as `for the next level`, and the button. */
  wayOn(round: Round<T['state']>): { readonly purpose: string; readonly button?: string };
  /** The deal on a card: its name, and the command that deals it for a friend. */
  onCard(round: Round<T['state']>): { readonly name: string; readonly command: string[] };

  /** The commands that the prompt offers during a game, in place of a new deal. */
  otherAnswers?(round: Round<T['state']>): string;
  /** For the full screen's side panel, during a game. */
  caption?(round: Round<T['state']>): string | undefined;
  /** In place of how a finished round counts, and of its stars. */
  result?(round: Round<T['state']>): string;
  /** Where the game that was just recorded leaves the player. */
  progress?(round: Round<T['state']>, stats: Stats, today: string, view: View): string[];
  /** True if the opening depends on who plays, and so is repeated for a new player. */
  readonly isPersonal?: boolean;
  /** The keys that the track adds to JSON's reply. */
  json?(round: Round<T['state']>): object;

  /** In a list of unfinished games, in place of the deal's options. */
  dealName?(deal: TrackedDeal<T['state']>): string;
  /** Ends the question before a round is thrown away, as ` and lower your rating`. */
  costOfLeaving?(round: Round<T['state']>): string;
  /** How to get back to a round that has just been left. `resume` names the command or its key. */
  wayBack?(left: Round<T['state']>, resume: string): string | undefined;
  /** Follows the goodbye, where the round is kept. */
  goodbye?(round: Round<T['state']>): string | undefined;

  refusal?(reason: T['refusal'], games: readonly Game[]): string;
  page?(page: T['page'], view: View, reader: Reader): Description;
  card?(card: T['card'], ascii: boolean): string[];
  suggestion?(facts: T['suggestion'], isNewcomer: boolean): SuggestionText;
  /** The track's entry on a game's menu page. `facts` come from the track's suggestion. */
  menuItem?(game: Game, facts: T['suggestion'] | undefined): TrackMenuItem | undefined;
  /**
   * The full screen's keys for the track's commands. `inPlay` is the track of the round on screen.
   */
  keys?(inPlay: TrackRules | undefined): TrackKey[];
  readonly records?: RecordsText;
}

/** The part of the session that a track's wording may depend on. */
export interface View {
  readonly games: readonly Game[];
  readonly player: string;
  readonly round?: Round;
}

export interface SuggestionText {
  readonly name: string;
  readonly about: string;
  /** Follows `Press Enter`, as `to go on`. */
  readonly purpose: string;
  /** Listed after all the suggestions, in the full screen. */
  readonly extra?: { readonly name: string; readonly about: string; readonly act: string };
}

export interface TrackMenuItem {
  readonly name: string;
  readonly about: string;
  /** Typical options for the track's deals, so that the page can show the rules. */
  readonly settings: RawOptions;
  readonly act: string;
  /** True if the item is listed above the levels. */
  readonly leads?: boolean;
}

export interface TrackKey {
  readonly key: string;
  readonly word: string;
  readonly command: string;
  readonly about: string;
  /** False if the key works without being listed under More. */
  readonly isListed: boolean;
}

/** What a track adds to `records`. */
export interface RecordsText {
  /** A column in the table of players, and a column in a player's table of games. */
  readonly byPlayer?: { readonly title: string; cell(player: PlayerStats, today: string): string };
  readonly byGame?: { readonly title: string; cell(player: PlayerStats, game: Game): string };
  section?(player: PlayerStats, games: readonly Game[], isCharted: boolean): StyledLine[];
  json?(player: PlayerStats, today: string): object;
}
