// A track is a way of choosing deals. Each round is played on one, and the session and the front
// ends ask that track, as they ask the game. `Track` in session.ts adds its commands to these rules.

import type { Task } from '../base/task.ts';
import type { Game } from '../games/game.ts';
import type { Progress } from '../ledger/progress.ts';
import type { GameFacts, GameRecord } from '../ledger/record.ts';
import type { PlayerStats } from '../ledger/stats.ts';
import type { Save } from '../store/save-format.ts';
import type { Deal, Round, TrackedDeal } from './round.ts';

/** A track's own types. The session passes these values on without looking inside them. */
export interface TrackTypes {
  /** What a round remembers for its track, such as a puzzle's number. */
  readonly state: unknown;
  /** Why one of its commands was refused. */
  readonly refusal: unknown;
  /** A screen of its own, such as a map. */
  readonly page: unknown;
  readonly suggestion: unknown;
  readonly card: unknown;
}

/** A new track spreads the first one, which has every required member, and replaces what differs. */
export interface TrackRules<T extends TrackTypes = TrackTypes> {
  readonly id: string;
  /** True if its deals have a number or a date. Each keeps its most stars, and `r` leaves the track. */
  readonly hasNamedDeals: boolean;
  /** False if its deals are different tasks, so that a best among them means nothing. */
  readonly hasBests: boolean;
  /** True if everyone has this deal's seed. */
  hasSetSeed(deal: TrackedDeal<T['state']>): boolean;
  /** Whether the aim is par, which is then shown above the prompt. */
  aimsAtPar(round: Round<T['state']>): boolean;
  /** What a finished round offers. The first is the way on. */
  commandsAtEnd(round: Round<T['state']>): [string, ...string[]];
  /** What the track adds to the round's line in the records. */
  recordFacts(round: Round<T['state']>): GameFacts;

  /** The deal as this track plays it, if it is one of the track's however it was reached. */
  claim?(deal: Deal, known: Known): TrackedDeal<T['state']> | undefined;
  /** True for a deal whose day has gone by. Enter and a bare `resume` never lead with it. */
  isPast?(deal: TrackedDeal<T['state']>, today: string): boolean;
  /** These three give the round's new `trackState`: once dealt, at an end, and once counted. */
  whenDealt?(round: Round<T['state']>): T['state'];
  whenEnded?(round: Round<T['state']>): Task<T['state']>;
  whenCounted?(round: Round<T['state']>, player: PlayerStats | undefined): T['state'];
  /** Its line on the home screen. */
  suggest?(facts: HomeFacts): TrackSuggestion<T['suggestion']> | undefined;

  /**
   * For a recording, which leaves out most of the records: the command that deals this round with
   * none of them. `chosenBy` is the command that did deal it. Undefined if that one will do.
   */
  commandFor?(round: Round<T['state']>, chosenBy: string, previous?: Round): string | undefined;
  /** Picks the record lines that a recording must carry, to say the same of these rounds. */
  restsOn?(
    rounds: readonly TrackedDeal<T['state']>[],
    progress: Progress,
    today: string,
  ): (record: GameRecord) => boolean;
}

/** What is known of a deal when the tracks are asked to claim it. */
export interface Known {
  readonly today?: string;
  /** The save that it was read from. */
  readonly save?: Save;
}

export interface HomeFacts {
  readonly games: readonly Game[];
  /** Undefined until the player has a line in the records. */
  readonly player: PlayerStats | undefined;
  readonly progress: Progress;
  readonly today: string;
  readonly isNewcomer: boolean;
  /** The game that `resume` would bring back. */
  readonly unfinished?: TrackedDeal;
}

export interface TrackSuggestion<Facts = unknown> {
  /** The command that takes it up. */
  readonly line: string;
  /** Lower comes first. The tracks use 0 to 3. */
  readonly rank: number;
  readonly facts: Facts;
}
