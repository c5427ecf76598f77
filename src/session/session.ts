// The session, and a command's input and result.
import { runSync, type Task } from '../base/task.ts';
import type { Game } from '../games/game.ts';
import type { Progress } from '../ledger/progress.ts';
import type { Change } from '../ledger/settle.ts';
import { progressOf, type Stats } from '../ledger/stats.ts';
import type { Save } from '../store/save-format.ts';
import type { StoreReader } from '../store/store.ts';
import type { Refused, SessionEvent } from './events.ts';
import type { Home } from './home.ts';
import type { Deal, PausedRound, Round, Timestamp, TrackedDeal } from './round.ts';
import type { TrackRules, TrackTypes } from './track.ts';
import type { TrackText } from './track-text.ts';
import type { Stepping } from './walkthrough.ts';

/** What there is to play and to type. Passed in, so the session imports no game and no track. */
export interface Catalogue {
  readonly games: readonly Game[];
  /** The first track has every deal that no other track claims. */
  readonly tracks: readonly [Track, ...Track[]];
  /** In the order that `commands` lists them. */
  readonly commands: readonly Command[];
  /**
   * Accepts a legal move, or refuses a mistake. `round` is after the move. frontends/commands.ts
   * sets this to `playUnlessMistake`.
   */
  playMove(context: RoundContext, round: Round, event: SessionEvent): Task<CommandResult>;
  /** The command that shows why a finished round was lost, if there is anything to show. */
  helpAtEnd(round: Round): string | undefined;
}

/** All that the program remembers from one line to the next. */
export interface Session extends Catalogue {
  readonly player: string;
  /** Which prompt is up. `round` is kept while the name prompt or the menu is up. */
  readonly stage: 'name' | 'menu' | 'game' | 'left';
  readonly round?: Round;
  /** The game that `r` or `again` has just thrown away, which `resume` still brings back. */
  readonly discarded?: PausedRound;
  /** The player that Enter chooses at the name prompt. */
  readonly lastPlayer?: string;
  /** Present while the menu is up. */
  readonly home?: Home;
  /** The seed of the next deal. Empty while `--no-assist` waits to know the game. */
  readonly seed: string;
  /** By game, its first deal, where the command line set one. Options typed with the game replace its own. */
  readonly firstDeals?: Readonly<Record<string, Deal | undefined>>;
  /** The run's first command, such as `resume`, held until the player is named. */
  readonly opening?: string;
  readonly noAssist?: NoAssist;
  /** True when a person is typing: Enter takes a default, and the player is remembered. */
  readonly interactive?: boolean;
  /** True where the full screen can be used. */
  readonly hasFullScreen?: boolean;
  readonly stepping?: Stepping;
}

/**
 * Under `--no-assist`, each seed is a keyed hash of the earlier seeds, the game and its options.
 */
export interface NoAssist {
  readonly secret: string;
  /** A hash of the seeds dealt so far. */
  readonly history: string;
  hash(text: string): string;
}

/** What a command is given. Commands only read the store, and the runner writes. */
export interface Context {
  readonly session: Session;
  readonly time: Timestamp;
  /** Absent in the library, which uses no files. */
  readonly store?: StoreReader;
}

/** The context of a command that needs a game on screen. */
export interface RoundContext<TrackState = unknown> extends Context {
  readonly round: Round<TrackState>;
}

export interface CommandResult {
  readonly session: Session;
  /** What happened. Each front end decides how to show the events. */
  readonly events: readonly SessionEvent[];
  /** What the runner must then do, in order. */
  readonly effects?: readonly Effect[];
}

export type Effect =
  /** The round that was in play leaves the screen. */
  | { readonly kind: 'leave'; readonly how: Leaving }
  | { readonly kind: 'useRecords'; readonly path: string }
  /** Something happened to the try of the result's round, for the ledger to settle. */
  | { readonly kind: 'count'; readonly change: Change }
  | { readonly kind: 'save'; readonly path: string; readonly save: Save };

/** A round that is `left` can be resumed. A `discarded` round is thrown away. */
export type Leaving = 'left' | 'discarded';

/** Carries out a command. A handler that may search or read a file returns a task. */
export type Handler<C = Context> = (
  context: C,
  argument: string,
) => CommandResult | Task<CommandResult>;

export interface Command {
  /** The last word is the command's name. */
  readonly words: readonly string[];
  /**
   * The command's argument: one word, an optional number, the rest of the line as typed,
   * or as many words as a function of the first word says.
   */
  readonly takes?:
    | 'word'
    | 'number'
    | 'line'
    | ((first: string | undefined, games: readonly Game[]) => number | 'line');
  /**
   * Whether `--no-assist` allows the command: always, or at some points of a round. Without this it
   * is refused. Choosing a deal is never fair, nor is showing a seed, as saves and the records do.
   */
  readonly fair?: true | ((round: Round) => boolean);
  readonly run: Handler;
  /** For `help`: what the command does, and what follows it, as `[FILE]`. Without `about` it is not listed. */
  readonly about?: string;
  readonly argument?: string;
}

/** A way of choosing deals. track.ts has its rules, and track-text.ts its wording. */
export interface Track<T extends TrackTypes = TrackTypes> extends TrackRules<T> {
  readonly commands: readonly Command[];
  /** What `next`, `r` and `again` do in a round of this track. */
  next(context: RoundContext<T['state']>): CommandResult;
  reset(context: RoundContext<T['state']>): CommandResult;
  again(context: RoundContext<T['state']>): CommandResult;
  /** What `next` does before any game. The first track that has this is asked. */
  start?(context: Context): CommandResult;
  /** The track's card for `share`. `round` is its finished round, if that is on screen. */
  card?(context: Context, round?: Round<T['state']>): T['card'] | undefined;
  /** The command that shows the track's page. */
  readonly pageCommand?: string;
  readonly text: TrackText<T>;
}

export function trackOf({ tracks }: Catalogue, { track }: Pick<TrackedDeal, 'track'>): Track {
  return tracks.find(({ id }) => id === track) ?? tracks[0];
}

/**
 * The track that says what may follow a round. `--no-assist` allows only the first track's deals.
 */
export function onwardTrack(catalogue: Catalogue, round: Round): Track {
  return round.noAssist ? catalogue.tracks[0] : trackOf(catalogue, round);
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

/** The result of a command that asks the ledger to count `changes` to the round's try. */
export function counted(
  session: Session,
  event: SessionEvent,
  ...changes: Change[]
): CommandResult {
  return {
    session,
    events: [event],
    effects: changes.map((change) => ({ kind: 'count', change })),
  };
}

export function reject(session: Session, reason: Refused['reason']): CommandResult {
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

/** The round on screen. Undefined at the name prompt and the menu. */
export function visibleRound({ stage, round }: Session): Round | undefined {
  return stage === 'game' ? round : undefined;
}
