// A track is a way of choosing deals. Each round has a track, which the session and the front
// ends ask what to do. `Track` in session.ts adds its commands to these rules.

import type { Task } from '../base/task.ts';
import type { Game } from '../games/game.ts';
import type { Progress } from '../ledger/progress.ts';
import type { GameFacts, GameRecord } from '../ledger/record.ts';
import type { PlayerStats } from '../ledger/stats.ts';
import type { Save } from '../store/save-format.ts';
import type { Deal, Round, TrackedDeal } from './round.ts';

/** The types that differ by track. The session passes such values on unread. */
export interface TrackTypes {
  /** What a round remembers for its track, such as a puzzle's number. */
  readonly state: unknown;
  /** Why a command of the track was refused. */
  readonly refusal: unknown;
  /** The track's screen, such as a map. */
  readonly page: unknown;
  readonly suggestion: unknown;
  readonly card: unknown;
}

/** A new track spreads the first track, which has every required member, and replaces what differs. */
export interface TrackRules<T extends TrackTypes = TrackTypes> {
  readonly id: string;
  /**
   * True if deals have a number or a date. Each deal keeps its most stars, and `r` leaves the
   * track.
   */
  readonly hasNamedDeals: boolean;
  /** False if the track's deals are too different for a best result to mean anything. */
  readonly hasBests: boolean;
  /** True if everyone has this deal's seed. */
  hasSetSeed(deal: TrackedDeal<T['state']>): boolean;
  /** Whether the aim is par, which is then shown above the prompt. */
  aimsAtPar(round: Round<T['state']>): boolean;
  /** The commands that a finished round offers. Enter gives the first command. */
  commandsAtEnd(round: Round<T['state']>): [string, ...string[]];
  /** What the track adds to the round's line in the records. */
  recordFacts(round: Round<T['state']>): GameFacts;

  /** Recognises a deal of this track, however the player reached it, and adds the track's state. */
  claim?(deal: Deal, known: Known): TrackedDeal<T['state']> | undefined;
  /** True for a deal whose day has gone by. Enter and a bare `resume` put such a deal last. */
  isOfAnotherDay?(deal: TrackedDeal<T['state']>, today: string): boolean;
  /**
   * These three hooks give the round's new `trackState`: once dealt, at an end, and once counted.
   */
  whenDealt?(round: Round<T['state']>): T['state'];
  whenEnded?(round: Round<T['state']>): Task<T['state']>;
  whenCounted?(round: Round<T['state']>, player: PlayerStats | undefined): T['state'];
  /** The track's line on the home screen. */
  suggest?(facts: HomeFacts): TrackSuggestion<T['suggestion']> | undefined;

  /**
   * The command that deals this round without the records, which a recording mostly leaves out.
   * Undefined if `chosenBy`, the command that the player used, already does so.
   */
  commandFor?(round: Round<T['state']>, chosenBy: string, previous?: Round): string | undefined;
  /**
   * Picks the record lines that a recording must carry, so that these rounds print the same text.
   */
  restsOn?(
    rounds: readonly TrackedDeal<T['state']>[],
    progress: Progress,
    today: string,
  ): (record: GameRecord) => boolean;
}

/** What is known of a deal when the tracks are asked to claim it. */
export interface Known {
  readonly today?: string;
  /** The save that the deal was read from. */
  readonly save?: Save;
}

export interface HomeFacts {
  readonly games: readonly Game[];
  /** Undefined until the player has a line in the records. */
  readonly player: PlayerStats | undefined;
  /** The player's last game in the records, and whom it was against, if against a person. */
  readonly last?: GameRecord;
  readonly opponent?: string;
  readonly progress: Progress;
  readonly today: string;
  readonly isNewcomer: boolean;
  /** The game that `resume` would bring back. */
  readonly unfinished?: TrackedDeal;
}

export interface TrackSuggestion<Facts = unknown> {
  /** The command that follows the suggestion. */
  readonly line: string;
  /** Lower comes first. 0 is for more of what was played last, and 1 to 3 for the rest. */
  readonly rank: number;
  readonly facts: Facts;
}
