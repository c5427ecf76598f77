import type { Game } from '../games/game.ts';
import type { GameRecord } from '../store/records/record.ts';
import type { Save } from '../store/save-format.ts';
import type { Store } from '../store/store.ts';
import type { Reason, SessionEvent } from './events.ts';
import type { Home } from './home.ts';
import type { PausedRound, Round, Timestamp } from './round.ts';
import type { Stepping } from './stepping.ts';

/** All that the program remembers from one line to the next. */
export interface Session {
  readonly games: readonly Game[];
  readonly player: string;
  /** Which prompt is up. A round waits behind the name prompt and the menu. */
  readonly stage: 'name' | 'menu' | 'game' | 'left';
  readonly round?: Round;
  /** The last unfinished game that a command threw away, which `resume` brings back. */
  readonly discarded?: PausedRound;
  /** Whom Enter means at the name prompt, and their records file if it is not the one in use. */
  readonly lastPlayer?: { readonly name: string; readonly records?: string };
  /** At a terminal, while the menu is up. */
  readonly home?: Home;
  /** The seed of the next deal. */
  readonly seed: string;
  /** With `--daily`: today's date, by the id of each game that has not been dealt yet. */
  readonly firstSeeds?: Readonly<Record<string, string | undefined>>;
  /** The command that the run opens with, as `daily`. It waits for the player's name. */
  readonly opening?: string;
  readonly noAssist?: NoAssist;
  /** True when a person at a terminal is playing, who can be asked questions. */
  readonly atTerminal?: boolean;
  /** The file that this player last saved to or loaded, which `save` replaces without asking. */
  readonly ownSave?: string;
  /** The file that `save` will replace if the next answer is yes. */
  readonly pendingSave?: string;
  readonly stepping?: Stepping;
}

/** Under `--no-assist`, each seed is drawn from the one before with a secret. */
export interface NoAssist {
  readonly secret: string;
  seedAfter(seed: string): string;
}

/** What a command is given. It reads through the store, and writes by returning effects. */
export interface Context {
  readonly session: Session;
  readonly time: Timestamp;
  /** The library has none. */
  readonly store?: Store;
}

/** The context of a command that needs a game on screen. */
export interface RoundContext extends Context {
  readonly round: Round;
}

export interface CommandResult {
  readonly session: Session;
  /** What happened. Each front end shows these in its own way. */
  readonly events: readonly SessionEvent[];
  /** What is to be written. The runner does it, and adds events for how it went. */
  readonly effects?: readonly Effect[];
  /** For a command that only a terminal has: the line that does the same in a transcript. */
  readonly recordAs?: string;
  /** The file that the command named, which a transcript may have to carry. */
  readonly file?: {
    readonly kind: 'save' | 'load';
    readonly path: string;
    /** For a file that is not on the disk. */
    readonly lines?: readonly string[];
  };
}

export type Effect =
  | { readonly kind: 'record'; readonly records: readonly GameRecord[] }
  | { readonly kind: 'useRecords'; readonly path: string }
  | { readonly kind: 'save'; readonly path: string; readonly save: Save };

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

/** The round on screen, if a game is. */
export function visibleRound({ stage, round }: Session): Round | undefined {
  return stage === 'game' ? round : undefined;
}
