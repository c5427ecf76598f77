// What commands report. frontends/text/reply.ts has the wording for each.
import type { Game, Hint, MoveResult, Par, Solution } from '../games/game.ts';
import type { Mistake } from '../games/reviewer.ts';
import type { GameRecord } from '../ledger/record.ts';
import type { Stats } from '../ledger/stats.ts';
import type { Autosave } from '../store/data/format.ts';
import type { Card } from './card.ts';
import type { LogEntry } from './game-log.ts';
import type { Reason } from './reasons.ts';
import type { Round, Unfinished } from './round.ts';
import type { Place, Walkthrough } from './walkthrough.ts';

export type Refused = { kind: 'refused'; reason: Reason | CoachRefusal };

export type SessionEvent =
  | Refused
  | { kind: 'named' | 'menuShown' | 'helpShown' | 'commandsShown' | 'modesShown' }
  /** The round that is shown was chosen from the menu, with no level or mode. */
  | { kind: 'gameChosen'; game: Game }
  /** `seed` was typed before any game was chosen. */
  | { kind: 'seedChosen' }
  /** A deal was pasted at the name prompt. */
  | { kind: 'dealWaits' }
  /** The end of the run. `isKept` is true if a later run can resume its game. */
  | { kind: 'left'; isKept?: boolean }
  | { kind: 'displayChosen'; display: 'lines' | 'fullscreen' }
  | { kind: 'recordsShown'; stats: Stats; today: string }
  /** A track's page, such as a map. The track supplies the wording. */
  | { kind: 'pageShown'; track: string; page: unknown }
  | { kind: 'shared'; card: Card }
  | { kind: 'saved' | 'loaded'; path: string }
  | { kind: 'unfinishedListed'; games: readonly Unfinished[] }
  /** `others` is how many more unfinished games the player has. */
  | { kind: 'resumed'; autosave?: Autosave; others: number }
  /** A round is shown from the top. `replaced` is the round that was in play before. */
  | { kind: 'roundShown'; replaced?: Round }
  | { kind: 'moved'; result: MoveResult }
  | { kind: 'undone' | 'redone'; entry: LogEntry }
  | { kind: 'parShown'; par: Par }
  | CoachEvent
  | CountingEvent;

/** What the commands in coach/ report. coach/text.ts has the wording for each. */
export type CoachEvent =
  | { kind: 'hinted' | 'nudged'; hint: Hint }
  /** `from` is the state that the solution starts in. */
  | { kind: 'solved'; solution: Solution; from: unknown; walkthrough: Walkthrough }
  | { kind: 'reviewed'; walkthrough: Walkthrough }
  | { kind: 'placeShown'; place: Place }
  | { kind: 'retried'; number: number }
  /** With no mistake to go back to, the coach judges from where the game is. */
  | { kind: 'coachStarted'; mistake?: Mistake; par?: Par }
  | { kind: 'coachStopped'; wasOn: boolean }
  /** The coach's remark on an accepted move. */
  | { kind: 'mistakeMended' | 'tooLargeToJudge' };

export type CoachRefusal = { kind: 'byCoach' } & (
  | { cause: 'turnedDown'; mistake: Mistake }
  | { cause: 'noSuchMove'; typed: string; moves: number; of?: 'solution' }
  | { cause: 'noMistake' | 'gameHasNoCoach' | 'roundIsNotOver' | 'solutionIsNotOpen' }
);

/** What the runner adds, once the ledger has settled a command. */
type CountingEvent =
  /** An unfinished game has left the screen, and can be resumed. */
  | { kind: 'setAside'; round: Round }
  /** The deal on screen is new, but the player has an unfinished game of the same deal. */
  | { kind: 'hasUnfinished'; autosave: Autosave }
  /** Another window has begun the deal since this window showed it. */
  | { kind: 'becameReplay' }
  /** `stats` includes this game, and is absent if the game could not be recorded. */
  | {
      kind: 'roundEnded';
      seconds: number;
      isFirstEnd: boolean;
      stats?: Stats;
      today: string;
      opponentLine?: GameRecord;
    }
  /** Nobody has played at a terminal with this data folder before. */
  | { kind: 'firstStart' }
  | { kind: 'newBest'; name: string }
  | { kind: 'recordsElsewhere' | 'recordsMissing'; path: string };

/** True if the position has changed other than by a new move. */
export function hasJumped(events: readonly SessionEvent[]): boolean {
  return events.some(({ kind }) => ['undone', 'redone', 'retried', 'coachStarted'].includes(kind));
}
