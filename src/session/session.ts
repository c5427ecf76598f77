import type { Game, MoveResult } from '../games/game.ts';
import type { StyledLine } from '../screen/text.ts';
import type { GameRecord } from '../store/records/record.ts';
import type { Round } from './round.ts';

/** All that the program remembers from one line to the next. */
export interface Session {
  readonly games: readonly Game[];
  readonly player: string;
  /** Which prompt is up. A round waits behind the name prompt and the menu. */
  readonly stage: 'name' | 'menu' | 'game' | 'left';
  readonly round?: Round;
  /** The seed of the next deal. */
  readonly seed: string;
}

/** What a command says. It is data: each front end shows it in its own way. */
export interface Reply {
  readonly ok: boolean;
  readonly message: string;
  /** A picture or table that goes with the message. */
  readonly detail?: readonly StyledLine[];
  /** What to draw afresh: the position, a new deal from its opening, or the menu. */
  readonly draw?: 'position' | 'deal' | 'menu';
  /** The end screen's words, which go below the board. */
  readonly ending?: string;
  readonly glimpse?: unknown;
  readonly beats?: MoveResult<unknown>['beats'];
  readonly hint?: string;
}

/** What a command needs from the world, which the host carries out. */
export type Request =
  | { readonly kind: 'save' | 'load'; readonly path: string }
  | { readonly kind: 'records' | 'fullscreen' };

export interface Step {
  readonly session: Session;
  readonly reply: Reply;
  /** Lines for the records file. */
  readonly records?: readonly GameRecord[];
  readonly request?: Request;
}

export function succeed(session: Session, message: string, more: Partial<Reply> = {}): Step {
  return { session, reply: { ok: true, message, ...more } };
}

export function reject(session: Session, message: string): Step {
  return { session, reply: { ok: false, message } };
}

/** The round on screen, if a game is. */
export function visibleRound({ stage, round }: Session): Round | undefined {
  return stage === 'game' ? round : undefined;
}
