// Why a command is refused. frontends/text/refusals.ts has the wording for each.
import type { Game } from '../games/game.ts';
import type { OptionError } from '../games/options.ts';
import type { Player } from './household.ts';

export type Reason =
  | { kind: 'byGame'; game: Game; reason: unknown }
  | { kind: 'byTrack'; track: string; reason: unknown }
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
  | { kind: 'noSuchUnfinished'; typed: string; count: number }
  | { kind: 'noNameGiven'; players: readonly Player[] }
  | { kind: 'noSuchPlayer'; typed: string }
  | { kind: 'duplicateName'; name: string }
  | { kind: 'notSaved'; path: string; cause: string }
  | { kind: 'recordsUnreadable'; path: string }
  | { kind: 'badSave'; path: string; line?: number; reason: Reason }
  | { kind: 'badMove'; number: number; typed: string; reason: Reason }
  | { kind: 'solverUnavailable'; cause: string }
  | { kind: SimpleReason };

type SimpleReason =
  | 'noRound'
  | 'roundIsOver'
  | 'nothingToUndo'
  | 'nothingToRedo'
  | 'nothingToSave'
  | 'nothingToShare'
  | 'nothingToGoBackTo'
  | 'nothingNext'
  | 'alreadyInGame'
  | 'recordsAreOff'
  | 'notAMove'
  | 'viewOnlyMove'
  | 'belongsInShell'
  | 'needsTerminal'
  | 'needsProgram';
