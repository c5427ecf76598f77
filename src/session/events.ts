// What commands report. frontends/text/ has the wording for each.
import type { Game, Hint, MoveResult, Par, Solution } from '../games/game.ts';
import type { OptionError } from '../games/options.ts';
import type { NewBest, Stats } from '../store/records/stats.ts';
import type { CourseEvent, CourseReason } from './course-events.ts';
import type { LogEntry } from './game-log.ts';
import type { Round } from './round.ts';
import type { Place, Walkthrough } from './walkthrough.ts';

export type SessionEvent =
  | CourseEvent
  | { kind: 'refused'; reason: Reason }
  | { kind: 'named'; takesOverRound: boolean }
  | { kind: 'menuShown' | 'helpShown' | 'commandsShown' | 'left' | 'resumed' }
  | { kind: 'displayChosen'; display: 'lines' | 'fullscreen' }
  | { kind: 'recordsShown'; stats: Stats; today: string }
  | { kind: 'saved' | 'loaded' | 'saveNeedsConsent'; path: string }
  /** A round is shown from the top. `replaced` is the one that it took the place of. */
  | { kind: 'roundShown'; replaced?: Round }
  | { kind: 'moved'; result: MoveResult }
  | { kind: 'undone' | 'redone'; entry: LogEntry }
  | { kind: 'parShown'; par: Par }
  | { kind: 'hinted'; hint: Hint }
  /** `from` is the state that the solution starts in. */
  | { kind: 'solved'; solution: Solution; from: unknown; walkthrough: Walkthrough }
  | { kind: 'reviewed'; review: unknown; walkthrough: Walkthrough }
  | { kind: 'placeShown'; place: Place }
  | { kind: 'retried'; number: number }
  /** Only the first end of a round is recorded. */
  | { kind: 'roundEnded'; seconds: number; isFirstEnd: boolean }
  | ({ kind: 'newBest' } & NewBest);

/** Why a command was refused. */
export type Reason =
  | CourseReason
  | { kind: 'byGame'; game: Game; reason: unknown }
  | { kind: 'badValue'; error: OptionError }
  /** A line of input or a file could not be read. The reader gives the cause. */
  | { kind: 'unreadable'; cause: string }
  | { kind: 'wouldHelp'; word: string; untilEnd: boolean }
  | { kind: 'unknownWord'; word?: string }
  | { kind: 'noSuchGameNumber' | 'noSuchGame'; typed: string }
  | { kind: 'noSuchPreset'; game: Game; typed: string; near?: string }
  | { kind: 'noSuchOption'; game: Game; typed: string }
  | { kind: 'noSuchLevel'; game: Game }
  | { kind: 'nothingToResume'; isPlaying: boolean }
  | { kind: 'duplicateName'; name: string }
  | { kind: 'notSaved'; path: string; cause: string }
  | { kind: 'saveDeclined' | 'recordsUnreadable'; path: string }
  | { kind: 'badSave'; path: string; line?: number; reason: Reason }
  | { kind: 'badMove'; number: number; typed: string; reason: Reason }
  | { kind: 'noSuchMove'; typed: string; moves: number; of?: 'solution' }
  | { kind: 'solverUnavailable'; cause: string }
  | { kind: SimpleReason };

export type SimpleReason =
  | 'noRound'
  | 'roundIsOver'
  | 'roundIsNotOver'
  | 'solutionIsNotOpen'
  | 'nothingToUndo'
  | 'nothingToRedo'
  | 'nothingToSave'
  | 'nothingToGoBackTo'
  | 'alreadyInGame'
  | 'noNameGiven'
  | 'recordsAreOff'
  | 'notAMove'
  | 'viewOnlyMove'
  | 'needsTerminal'
  | 'needsProgram';
