import { runSync } from '../base/task.ts';
import type { Game } from '../games/game.ts';
import type { Progress } from '../ledger/progress.ts';
import type { Change } from '../ledger/settle.ts';
import { progressOf, type Stats } from '../ledger/stats.ts';
import type { Save } from '../store/save-format.ts';
import type { StoreReader } from '../store/store.ts';
import type { SessionEvent } from './events.ts';
import type { Home } from './home.ts';
import type { Reason } from './reasons.ts';
import type { PausedRound, Round, Timestamp } from './round.ts';
import type { Stepping } from './walkthrough.ts';

/** All that the program remembers from one line to the next. */
export interface Session {
  readonly games: readonly Game[];
  readonly player: string;
  /** Which prompt is up. A round waits behind the name prompt and the menu. */
  readonly stage: 'name' | 'menu' | 'game' | 'left';
  readonly round?: Round;
  /** The game that `r` or `again` has just thrown away, which `resume` still brings back. */
  readonly discarded?: PausedRound;
  /** Whom Enter means at the name prompt. */
  readonly lastPlayer?: string;
  /** While the menu is up. */
  readonly home?: Home;
  /** The seed of the next deal. Empty where `--no-assist` draws it once the game is known. */
  readonly seed: string;
  /** With `--daily`: today's date, by the id of each game that has not been dealt yet. */
  readonly firstSeeds?: Readonly<Record<string, string | undefined>>;
  /** The command that the run opens with, as `daily`. It waits for the player's name. */
  readonly opening?: string;
  readonly noAssist?: NoAssist;
  /** True when a person is typing: Enter takes a default, and the player is remembered. */
  readonly interactive?: boolean;
  /** True where the full screen can be used. */
  readonly hasFullScreen?: boolean;
  readonly stepping?: Stepping;
}

/** Under `--no-assist`, each seed is a keyed hash of the seeds before it, the game and its options. */
export interface NoAssist {
  readonly secret: string;
  /** A hash of the seeds dealt so far. */
  readonly history: string;
  hash(text: string): string;
}

/** What a command is given. It reads through the store, and only the runner writes. */
export interface Context {
  readonly session: Session;
  readonly time: Timestamp;
  /** The library has none. */
  readonly store?: StoreReader;
}

/** The context of a command that needs a game on screen. */
export interface RoundContext extends Context {
  readonly round: Round;
}

export interface CommandResult {
  readonly session: Session;
  /** What happened. Each front end shows these in its own way. */
  readonly events: readonly SessionEvent[];
  /** What became of the round that was in play, if it is no longer. */
  readonly leaves?: 'left' | 'discarded';
  /** The records to use from here on. */
  readonly useRecords?: string;
  /** What happened to the try in `session`, for the ledger to settle. */
  readonly changes?: readonly Change[];
  /** A save to write. */
  readonly save?: { readonly path: string; readonly game: Save };
  /** For a command that a replay would take otherwise: the line that does the same in a transcript. */
  readonly recordAs?: string;
  /** The file that the command named, which a transcript may have to carry. */
  readonly file?: { readonly kind: 'save' | 'load'; readonly path: string };
}

/** The totals of the records as they are now, whichever window has added to them. */
export function readStats({ store }: Context): Stats | undefined {
  return store && runSync(store.records().read());
}

export function readProgress(context: Context): Progress {
  return progressOf(readStats(context), context.session.player);
}

export function succeed(session: Session, ...events: SessionEvent[]): CommandResult {
  return { session, events };
}

export function reject(session: Session, reason: Reason): CommandResult {
  return { session, events: [{ kind: 'refused', reason }] };
}

export function isRefused({ events }: CommandResult): boolean {
  return events.some(({ kind }) => kind === 'refused');
}

export function findEvent<Kind extends SessionEvent['kind']>(
  { events }: CommandResult,
  kind: Kind,
): (SessionEvent & { kind: Kind }) | undefined {
  return events.find((event): event is SessionEvent & { kind: Kind } => event.kind === kind);
}

/** True if the position has changed other than by a new move. */
export function hasJumped({ events }: CommandResult): boolean {
  return events.some(({ kind }) => ['undone', 'redone', 'retried', 'coachStarted'].includes(kind));
}

/** The round on screen, if a game is. */
export function visibleRound({ stage, round }: Session): Round | undefined {
  return stage === 'game' ? round : undefined;
}
